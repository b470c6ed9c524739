import { ReplayPlayer, type RoomClient } from '@playuniare/client'
import { clone, readReplay, seededRandom } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { describe, expect, it } from 'vitest'
import type { Api } from '../testing/api'
import { nextMove } from '../testing/next-move'
import { hasPostgres } from '../testing/postgres'
import { caughtUp, deal, play, startGame, zoneOf } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import { startTestServer } from '../testing/test-server'

const agree = (api: Api, code: string, player: { token: string }, isAgreed = true) =>
  api.call('PUT', `/api/rooms/${code}/games/1/sharing`, { ...player, body: { isAgreed } })
const open = (api: Api, shareId: string) => api.call('GET', `/api/replays/${shareId}`)

/** All agree, and someone with no player opens the link. */
async function share(api: Api, code: string, players: readonly { token: string }[]) {
  let shareId
  for (const player of players) shareId = (await agree(api, code, player)).body.shareId
  const { text } = await open(api, shareId)
  const { game, replay } = await readReplay(text, loadGame)
  return { shareId, text, replay, end: new ReplayPlayer(game, replay).frameAt(Infinity) }
}

async function finishedGame(api: Api) {
  const game = await startGame(api)
  await play(game.clients[0], { type: 'game-conceded' })
  return game
}

async function playOn(clients: RoomClient[], moveCount: number) {
  const random = seededRandom(1)
  for (let count = 0; count < moveCount; count++) {
    const client = clients.find((other) => nextMove(other, random))!
    await play(client, nextMove(client, random)!)
    await caughtUp(...clients)
  }
}

const OPENINGS = {
  cards: [{ type: 'deck-selected', deckId: 'sample-1' }],
  island: [],
  dungeon: [{ type: 'class-chosen', classId: 'warrior' }],
}

it.for(Object.keys(OPENINGS))('shares only what all the players saw of a game: %s', async (gameId) => {
  const server = await startTestServer()
  const players = [await server.createPlayer('Mina'), await server.createPlayer('Joon')]
  const { code } = (await server.call('POST', '/api/rooms', { ...players[0], body: { game: gameId } })).body
  const clients = [await server.join(players[0], code), await server.join(players[1], code)]
  const onlookers = [await server.createPlayer('Sora the guest'), await server.createPlayer('Rude Ben')]
  const watching = await server.join(onlookers[0], code, { role: 'spectator' })
  await server.join(onlookers[1], code, { role: 'spectator' })
  await play(clients[0], { type: 'player-blocked', playerId: onlookers[1].playerId })
  for (const client of clients) for (const command of OPENINGS[gameId]) await play(client, command)
  await deal(clients)
  await play(clients[1], { type: 'chat-sent', text: 'between you and me' })
  await play(clients[0], { type: 'door-changed', isLocked: true })
  await playOn(clients, 40)
  await play(clients[0], { type: 'game-conceded' })
  await caughtUp(...clients, watching)
  // Opening their sides to each other is another matter.
  for (const player of players)
    await server.call('PUT', `/api/rooms/${code}/games/1/consent`, { ...player, body: { isGiven: true } })

  const { text, replay, end } = await share(server, code, players)
  for (const secret of [code, 'between you and me', ...onlookers.flatMap(({ playerId, name }) => [playerId, name])])
    expect(text).not.toContain(secret)
  expect(end.view).toEqual(watching.state!.view)
  expect(end.room).toMatchObject({ result: watching.state!.room.result, seats: watching.state!.room.seats })
  expect(replay.entries).toHaveLength(41)
  // Event for event, it is what a spectator was sent.
  const sent = await watching.history({ beforeSeq: 1e9, limit: 41 })
  expect(replay.entries.map(({ events }) => events)).toEqual(sent.map(({ events }) => events))
  expect(replay.start.view).toEqual(watching.game.view(replay.start.view, 'spectator'))
})

it('shares neither a hand that was opened to a spectator, nor that spectator’s name', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  const sora = await server.createPlayer('Sora the guest')
  const guest = await server.join(sora, code, { role: 'spectator' })
  await play(clients[0], { type: 'hand-opened', isOpen: true })
  await play(clients[0], { type: 'card-drawn' })
  await play(clients[0], { type: 'die-rolled' })
  // An undo carries the whole table, guests and all.
  const [played] = clone(zoneOf(clients[0], 0, 'hand'))
  await play(clients[0], { type: 'card-moved', instanceId: played!.instanceId, zone: 'sideline' })
  await play(clients[0], { type: 'chat-sent', text: 'oops' })
  await play(clients[0], { type: 'card-drawn' })
  const { seq: requestId } = await play(clients[0], { type: 'undo-requested' })
  await play(clients[1], { type: 'request-answered', requestId, isAccepted: true })
  await play(clients[0], { type: 'game-conceded' })
  await caughtUp(...clients, guest)

  const { text, replay } = await share(server, code, players)
  const hand = zoneOf(guest, 0, 'hand').map((card) => card!.instanceId)
  expect(hand).toHaveLength(7)
  for (const secret of [...hand, sora.name, sora.playerId]) expect(text).not.toContain(secret)
  expect([...new Set(text.match(/"cardNumber":"[^"]+"/g))]).toEqual([`"cardNumber":"${played!.cardNumber}"`])
  const [drawn, undone] = replay.entries.slice(-3)
  expect(undone.events).toMatchObject([{ type: 'game-rewound', fromSeq: drawn.seq, revealingSeqs: [drawn.seq] }])
})

it('names the players as their records do', async () => {
  const server = await startTestServer()
  const { code, players } = await finishedGame(server)
  await server.running.store.database.commit((sql) =>
    sql.updateTable('gamePlayers').set({ name: 'Former player' }).where('seat', '=', 1).execute(),
  )
  const { text, end } = await share(server, code, players)
  expect(end.room.seats).toMatchObject([{ name: 'Mina' }, { name: 'Former player' }])
  expect(text).not.toContain('Joon')
})

it('gives no link to a running game, nor at the word of a spectator', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  expect(await agree(server, code, players[0])).toMatchObject({ status: 403, body: { code: 'not-allowed' } })
  await play(clients[0], { type: 'game-conceded' })
  expect((await agree(server, code, await server.createPlayer('Sora'))).status).toBe(404)
})

it('asks no bot to agree', async () => {
  const server = await startTestServer()
  const mina = await server.createPlayer()
  const { code } = (await server.call('POST', '/api/rooms', { ...mina, body: { game: 'island' } })).body
  const host = await server.join(mina, code)
  await play(host, { type: 'bot-seated', seat: 1, level: 'easy' })
  await deal([host])
  await play(host, { type: 'game-conceded' })
  expect((await share(server, code, [mina])).end.room.result).toMatchObject({ winners: [1] })
})

describe.for(hasPostgres ? ['SQLite', 'two PostgreSQL nodes'] : ['SQLite'])('on %s', (engine) => {
  const postgres = usePostgres()

  async function startNodes() {
    if (engine === 'SQLite') return Array(2).fill(await startTestServer())
    const settings = { PLAYUNIARE_DATABASE_URL: await (await postgres()).createDatabase() }
    return [await startTestServer(settings), await startTestServer(settings)]
  }

  it('has a link only while all agree, and never the same one again', async () => {
    const [first, second] = await startNodes()
    const { code, players } = await finishedGame(first)
    const listed = () => second.running.store.shares.listIn([code, '222222'])
    expect((await agree(first, code, players[0])).body).toMatchObject({
      shareId: null,
      canSeeAll: false,
      players: [{ isSharing: true, hasConsented: false }, { isSharing: false }],
    })
    const { shareId } = (await agree(second, code, players[1])).body
    expect((await agree(second, code, players[1])).body.shareId).toBe(shareId)
    expect((await open(first, shareId)).status).toBe(200)
    expect(await listed()).toEqual([{ roomCode: code, gameNumber: 1, shareId }])

    expect((await agree(first, code, players[0], false)).body.shareId).toBeNull()
    expect(await listed()).toEqual([])
    const again = (await agree(first, code, players[0])).body.shareId
    expect((await open(second, again)).status).toBe(200)
    for (const dead of [shareId, '%00', 'null'])
      expect(await open(second, dead)).toMatchObject({ status: 404, body: { code: 'not-shared' } })
  })

  it('counts both answers when the players give them at once', async () => {
    const nodes = await startNodes()
    const { code, players } = await finishedGame(nodes[0])
    for (let round = 0; round < 10; round++) {
      for (const isAgreed of [true, false]) {
        await Promise.all(players.map((player, seat) => agree(nodes[seat], code, player, isAgreed)))
        expect(await nodes[0].running.store.shares.listIn([code])).toHaveLength(Number(isAgreed))
      }
    }
  })
})
