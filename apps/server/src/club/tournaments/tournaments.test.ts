import type { Table } from '@playuniare/core/cards'
import { decideRuling } from '@playuniare/core/tournament'
import { describe, expect, it } from 'vitest'
import { hasPostgres } from '../../testing/postgres'
import { caughtUp, deal, play } from '../../testing/running-game'
import { usePostgres } from '../../testing/shared-postgres'
import { startTestServer } from '../../testing/test-server'
import { openTournament } from '../../testing/test-tournament'
import { MAX_PLAYERS_WITHOUT_THREAD } from './pairing'

const postgres = usePostgres()
const YEAR_MS = 365 * 86_400_000
const refusalOf = ({ status, body }) => [status, body.code]
const matchOf = (client) => client.state!.room.match!

it('names what is wrong with a tournament’s settings', async () => {
  const server = await startTestServer()
  const { token } = await server.createPlayer()
  const faults = { name: ' ', game: 'island', format: 'ladder', rounds: 0, topCut: 3, bestOf: 2, minutes: 241 }
  for (const [field, value] of Object.entries(faults)) {
    const body = { name: 'Friday', game: 'cards', format: 'swiss', [field]: value }
    const answer = await server.call('POST', '/api/tournaments', { token, body })
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringMatching(`^${field}: `)])
  }
  const body = { name: 'Friday', game: 'cards', format: 'elimination', topCut: 4 }
  expect((await server.call('POST', '/api/tournaments', { token, body })).body.message).toMatch(/^topCut: Only a Swiss/)
})

it('pairs a large Swiss round in a thread', async () => {
  const tournament = await openTournament(await startTestServer(), MAX_PLAYERS_WITHOUT_THREAD + 1)
  expect((await tournament.pair(1)).status).toBe(201)
  const paired = (await tournament.read()).rounds[0]!.matches.flatMap(({ playerIds }) => playerIds)
  expect(paired.sort()).toEqual(tournament.players.map(({ playerId }) => playerId).sort())
})

it('deals the copy that was entered last, and shows it to nobody else until the end', async () => {
  const server = await startTestServer()
  const tournament = await openTournament(server, 2)
  const { organiser, players, path } = tournament
  const [mina, joon] = players as [(typeof players)[0], (typeof players)[0]]
  const source = '// Name: Secret plan\n50 x UE01BT/BLC-1-001'
  const { deckId } = (await server.call('POST', '/api/decks', { token: mina.token, body: { source } })).body
  expect(refusalOf(await tournament.enter(mina, 'nothing'))).toEqual([404, 'deck-not-found'])
  expect((await tournament.enter(mina, deckId)).status).toBe(201)
  expect((await server.call('DELETE', `/api/decks/${deckId}`, { token: mina.token })).status).toBe(204)
  await tournament.pair(1)
  expect(refusalOf(await tournament.enter(mina))).toEqual([409, 'entry-locked'])

  const [table] = await tournament.tables()
  const seat = table!.playerIds.indexOf(mina.playerId)
  const clients = await tournament.sit(table!)
  const watcher = await server.join(organiser, table!.code!, { role: 'spectator' })
  expect((await server.call('GET', `/api/rooms/${table!.code}`, organiser)).body.isHost).toBe(false)
  const casual = { ok: false, reason: 'tournament-table' }
  expect(await clients[seat]!.send({ type: 'deck-selected', deckId: 'sample-2' })).toMatchObject(casual)
  await deal(clients)
  await caughtUp(watcher, ...clients)
  expect((clients[seat]!.state!.view as Table).seats[seat]!.deck!.name).toBe('Secret plan')

  const readList = ({ token }) => server.call('GET', `${path}/lists/${mina.playerId}`, { token })
  const seen = [watcher.state, clients[1 - seat]!.state, await tournament.read(), await tournament.read(joon)]
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Secret plan|BLC-1-001|${deckId}`))
  for (const other of [organiser, joon]) expect(refusalOf(await readList(other))).toEqual([403, 'list-secret'])
  expect((await readList(mina)).body.name).toBe('Secret plan')

  await play(clients[0]!, { type: 'game-conceded' })
  const published = await readList(joon)
  expect(published.body).toMatchObject({ name: 'Secret plan', list: { cards: [{ count: 50 }] } })
  expect(published.text + JSON.stringify(await tournament.read())).not.toContain(deckId)
})

it('keeps lists secret for good if the organiser said so, and lists the replays that players share', async () => {
  const server = await startTestServer()
  const tournament = await openTournament(server, 2, { publishesLists: false })
  await tournament.pair(1)
  const [table] = await tournament.tables()
  await tournament.playOut(table!)
  expect((await tournament.read()).replays).toEqual([])
  for (const { token } of tournament.players)
    await server.call('PUT', `/api/rooms/${table!.code}/games/1/sharing`, { token, body: { isAgreed: true } })
  const { status, entrants, replays } = await tournament.read()
  expect([status, ...entrants.map(({ listName }) => listName)]).toEqual(['finished', null, null])
  expect(replays).toEqual([{ code: table!.code, gameNumber: 1, shareId: expect.any(String) }])
  const listPath = `${tournament.path}/lists/${entrants[0]!.playerId}`
  expect((await server.call('GET', listPath, { token: tournament.organiser.token })).status).toBe(403)
})

it('counts a best of three only when the match is over', async () => {
  const tournament = await openTournament(await startTestServer(), 2, { bestOf: 3 })
  await tournament.pair(1)
  const clients = await tournament.playOut((await tournament.tables())[0]!)
  expect(await tournament.tables()).toMatchObject([{ state: 'playing', wins: [1, 0], winnerId: null }])
  for (const client of clients) await play(client, { type: 'rematch-requested' })
  await deal(clients)
  await play(clients[1]!, { type: 'game-conceded' })
  expect((await tournament.read()).standings.map(({ points }) => points)).toEqual([3, 0])
})

it('carries rulings out in the rooms, and logs them for everyone', async () => {
  const server = await startTestServer()
  const tournament = await openTournament(server, 4)
  await tournament.pair(1)
  const [first, second] = await tournament.tables()
  const clients = await tournament.sit(first!)
  await deal(clients)
  const rulings = [
    { type: 'time-added', round: 1, table: 1, minutes: 5 },
    { type: 'result-ruled', round: 1, table: 1, winnerId: first!.playerIds[1], note: '<b>Slow play</b>' },
    { type: 'no-show-marked', round: 1, table: 2, playerIds: [second!.playerIds[1]] },
  ]
  const byPlayer = await server.call('POST', `${tournament.path}/rulings`, {
    ...tournament.players[0],
    body: rulings[0],
  })
  expect(refusalOf(byPlayer)).toEqual([403, 'organiser-only'])
  await tournament.rule(rulings[0]!)
  expect((await tournament.tables()).map(({ deadline }) => deadline! - second!.deadline!)).toEqual([5 * 60_000, 0])
  for (const ruling of rulings.slice(1)) expect((await tournament.rule(ruling)).status).toBe(204)

  await clients[0]!.until(({ room }) => room.status === 'finished')
  expect(matchOf(clients[0]).result).toEqual({ winner: 1, reason: 'ruled' })
  expect((await tournament.tables()).map(({ winnerId }) => winnerId)).toEqual([
    first!.playerIds[1],
    second!.playerIds[0],
  ])
  expect((await tournament.read(tournament.players[0])).log.map(({ happening }) => happening)).toEqual(rulings)
  expect(refusalOf(await tournament.rule(rulings[0]!))).toEqual([409, 'no-clock'])
})

it('tells a room of a ruling that was stored just before a crash', async () => {
  const server = await startTestServer()
  const tournament = await openTournament(server, 2)
  await tournament.pair(1)
  const [client] = await tournament.sit((await tournament.tables())[0]!)
  await server.running.store.tournaments.change(tournament.tournamentId, async (stored) => ({
    tournament: decideRuling(stored.tournament, { type: 'result-ruled', round: 1, table: 1, winnerId: null }, 0),
  }))
  await tournament.read()
  await client!.until(({ room }) => room.match!.result !== null)
  expect(matchOf(client).result).toEqual({ winner: null, reason: 'ruled' })
})

it('goes on calling its players if the last result comes in while its round is being taken back', async () => {
  const server = await startTestServer()
  const tournament = await openTournament(server, 2)
  await tournament.pair(1)
  await server.running.store.tournaments.change(tournament.tournamentId, async (stored) => {
    await tournament.playOut((await tournament.tables())[0]!)
    expect((await tournament.read()).status).toBe('finished')
    return { tournament: decideRuling(stored.tournament, { type: 'round-withdrawn', round: 1 }, 0) }
  })
  await tournament.pair(1)
  expect((await server.call('GET', '/api/me/calls', tournament.players[0])).body.calls).toHaveLength(1)
})

it('gives a corrected semifinal’s winner a new final, and closes the old one', async () => {
  const server = await startTestServer()
  const tournament = await openTournament(server, 4, { format: 'elimination' })
  await tournament.pair(1)
  const semifinals = await tournament.tables()
  for (const table of semifinals) await tournament.playOut(table)
  await tournament.pair(2)
  const [stale] = await tournament.tables()
  const winnerId = semifinals[0]!.playerIds[1]
  await tournament.rule({ type: 'result-ruled', round: 1, table: 1, winnerId })
  await expect(tournament.sit(stale!)).rejects.toThrow(/closed/)
  const [final] = await tournament.tables()
  const clients = await tournament.sit(final!)
  await deal(clients)
  expect(await clients[0]!.send({ type: 'result-proposed', winners: [] })).toMatchObject({ reason: 'needs-winner' })
  await play(clients[1]!, { type: 'game-conceded' })
  expect(await tournament.read()).toMatchObject({ status: 'finished', standings: [{ playerId: winnerId }, {}, {}, {}] })
})

describe.each([
  ['SQLite', true],
  ['PostgreSQL', hasPostgres],
])('on %s', (engine, isThere) => {
  const test = it.skipIf(!isThere)

  /** Two nodes on PostgreSQL; on SQLite, the one node twice. */
  async function startNodes() {
    if (engine === 'SQLite') return startTestServer().then((server) => [server, server] as const)
    const settings = { PLAYUNIARE_DATABASE_URL: await (await postgres()).createDatabase() }
    return [await startTestServer(settings), await startTestServer(settings)] as const
  }

  test('pairs a round once, however many ask at once, and refuses one out of turn', async () => {
    const [server, other] = await startNodes()
    const tournament = await openTournament(server, 1)
    expect(refusalOf(await tournament.pair(1))).toEqual([409, 'too-few-players'])
    const newcomers = await Promise.all(['A', 'B', 'C', 'D'].map((name) => server.createPlayer(name)))
    const body = { deckId: 'sample-2' }
    await Promise.all(
      newcomers.map(({ token }, at) =>
        [server, other][at % 2]!.call('POST', `${tournament.path}/entrants`, { token, body }),
      ),
    )

    const answers = await Promise.all([server, other, server, other].map((node) => tournament.pair(1, node)))
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201, 201])
    const { rounds, standings } = await tournament.read()
    expect(rounds).toMatchObject([
      { matches: [{ state: 'waiting' }, { state: 'waiting' }, { code: null, reason: 'bye' }] },
    ])
    expect(standings.map(({ points }) => points)).toEqual([3, 0, 0, 0, 0])
    expect(await server.running.store.database.sql.selectFrom('rooms').select('code').execute()).toHaveLength(2)
    expect(refusalOf(await tournament.pair(2))).toEqual([409, 'round-open'])
    for (const path of ['/api/tournaments/AAAAAAAA', '/api/tournaments/%00'])
      expect(refusalOf(await server.call('GET', path, tournament.organiser))).toEqual([404, 'tournament-not-found'])
  })

  test('calls each player to their table until its match is over, and lists their tournaments', async () => {
    const [server] = await startNodes()
    const tournament = await openTournament(server, 2)
    const { tournamentId, players, organiser } = tournament
    const ask = async (path: string, { token }) => (await server.call('GET', `/api/me/${path}`, { token })).body
    expect(await ask('calls', players[0]!)).toEqual({ calls: [], askAgainInMs: expect.any(Number) })
    await tournament.pair(1)
    await server.call('PATCH', '/api/me', { token: players[1]!.token, body: { name: 'Renamed' } })
    const [table] = await tournament.tables()
    expect((await ask('calls', players[0]!)).calls).toEqual([
      { tournamentId, tournamentName: 'Friday', round: 1, table: 1, code: table!.code, opponent: 'Renamed' },
    ])
    await tournament.playOut(table!)
    expect(await ask('calls', players[0]!)).toEqual({ calls: [], askAgainInMs: null })

    const [own] = (await ask('tournaments', tournament.playerOf(table!.playerIds[0]!))).tournaments
    expect(own).toMatchObject({ tournamentId, status: 'finished', isOrganiser: false, standing: { place: 1 } })
    expect((await ask('tournaments', organiser)).tournaments).toMatchObject([{ isOrganiser: true, standing: null }])
    expect((await ask(`tournaments?before=${own.createdAt}`, organiser)).tournaments).toEqual([])
  })

  test('drops and forgets a player, and ends the tournament of an organiser who is gone', async () => {
    const [server] = await startNodes()
    const { tournaments } = server.running.store
    const tournament = await openTournament(server, 4)
    const organiserId = tournament.organiser.playerId
    await tournament.pair(1)
    const [goneId, opponentId] = (await tournament.tables())[0]!.playerIds as [string, string]
    const sharing = (playerId: string) => tournaments.sharesRunningTournament(opponentId, playerId)
    const { playerId: strangerId } = await server.createPlayer()
    expect(await Promise.all([goneId, organiserId, strangerId].map(sharing))).toEqual([true, true, false])

    await tournaments.forget(goneId)
    expect((await tournament.tables())[0]).toMatchObject({ winnerId: opponentId, reason: 'dropped' })
    expect(await tournaments.lists.find(tournament.tournamentId, goneId)).toBeUndefined()
    expect(refusalOf(await tournament.rule({ type: 'player-added', playerId: goneId }))).toEqual([409, 'not-entered'])
    await tournaments.dropEverywhere(organiserId)
    expect(await tournament.read()).toMatchObject({ status: 'finished', isCutShort: true, standings: { length: 4 } })
    expect((await tournament.tables())[1]!.state).toBe('closed')
    expect(await sharing(organiserId)).toBe(false)
  })

  test('clears away a tournament that never began, and nothing of one that did', async () => {
    const [server] = await startNodes()
    const [begun, unused] = [await openTournament(server, 3), await openTournament(server, 2)]
    await begun.pair(1)
    const before = await begun.read()
    expect(await server.running.store.cleanUp(Date.now() + YEAR_MS)).toEqual({ roomCount: 0, playerCount: 3 })
    expect({ ...(await begun.read()), now: 0 }).toEqual({ ...before, now: 0 })
    expect((await server.call('GET', unused.path, begun.organiser)).status).toBe(404)
  })
})
