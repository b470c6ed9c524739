import { ReplayPlayer } from '@playuniare/client'
import { cardsGame } from '@playuniare/core/cards'
import { readReplay } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { gameListSchema, MAX_REPLAY_BYTES } from '@playuniare/core/protocol'
import { expect, it } from 'vitest'
import { caughtUp, deal, play, startGame, zoneOf } from '../testing/running-game'
import { startTestServer } from '../testing/test-server'

async function recordedGame() {
  const server = await startTestServer()
  const game = await startGame(server)
  const path = `/api/rooms/${game.code}/games/1`
  return {
    ...game,
    server,
    path,
    replayFor: (player: { token: string }, viewer = 'seat') =>
      server.call('GET', `${path}/replay?viewer=${viewer}`, player),
    consent: (player: { token: string }, isGiven: boolean) =>
      server.call('PUT', `${path}/consent`, { ...player, body: { isGiven } }),
  }
}

it('replays a running game to exactly what its player sees', async () => {
  const { players, clients, replayFor } = await recordedGame()
  // Past a snapshot.
  for (let count = 0; count < 60; count++)
    await Promise.all(clients.map((client) => play(client, { type: 'deck-shuffled' })))
  await play(clients[0], { type: 'card-drawn' })
  await caughtUp(...clients)
  for (const seat of [0, 1]) {
    const { text, body } = await replayFor(players[seat]!)
    expect(await readReplay(text, loadGame)).toHaveProperty('replay')
    expect(new ReplayPlayer(cardsGame, body).frameAt(Infinity).view).toEqual(clients[seat]!.state!.view)
  }
})

it('opens all cards only once the game is over and the other player consents', async () => {
  const { players, clients, replayFor, consent } = await recordedGame()
  const [mina, joon] = players
  const secret = zoneOf(clients[1], 1, 'hand')[0]!.instanceId
  const access = async () => [(await replayFor(mina, 'all')).status, (await replayFor(joon, 'all')).status]
  for (const player of players) expect((await consent(player, true)).body.canSeeAll).toBe(false)
  expect(await access()).toEqual([403, 403])

  await consent(mina, false)
  await play(clients[0], { type: 'game-conceded' })
  expect(await access()).toEqual([200, 403])
  expect((await replayFor(mina, 'all')).text).toContain(secret)
  expect((await replayFor(mina)).text).not.toContain(secret)
  await consent(joon, false)
  expect(await access()).toEqual([403, 403])
})

it('keeps the rematch out of the first game’s open replay', async () => {
  const { server, code, players, clients, replayFor, consent } = await recordedGame()
  const { seq: endSeq } = await play(clients[0], { type: 'game-conceded' })
  await consent(players[1], true)
  for (const client of clients) await play(client, { type: 'rematch-requested' })
  await deal(clients)
  expect((await replayFor(players[0], 'all')).body.entries.at(-1).seq).toBe(endSeq)
  expect((await server.call('GET', `/api/rooms/${code}/games/2/replay?viewer=all`, players[0])).status).toBe(403)
  expect(gameListSchema.parse((await server.call('GET', '/api/me/games', players[1])).body)).toMatchObject({
    games: [
      { code, gameNumber: 2, seat: 1, result: null, endedAt: null },
      { code, gameNumber: 1, seat: 1, result: { winners: [1], reason: 'conceded' } },
    ],
    hasMore: false,
  })
})

it('shows a spectator no record, and no sign that there is one', async () => {
  const { server, code, path, replayFor, consent } = await recordedGame()
  const spectator = await server.createPlayer('Sora')
  await server.join(spectator, code, { role: 'spectator' })
  const noSuchGame = await server.call('GET', '/api/rooms/222222/games/1', spectator)
  const answers = [
    server.call('GET', path, spectator),
    replayFor(spectator),
    replayFor(spectator, 'all'),
    consent(spectator, true),
  ]
  for (const answer of answers) expect(await answer).toMatchObject({ status: 404, body: noSuchGame.body })
  expect((await server.call('GET', `${path}/replay`)).status).toBe(401)
})

it('leaves a game and its record with a player who is away, whoever asks for their seat', async () => {
  const { server, code, players, clients, replayFor } = await recordedGame()
  const thief = await server.createPlayer('Joon again')
  clients[1].close()
  await clients[0].until(({ presence }) => presence.awaySince[1] !== null)
  const watching = await server.join(thief, code, { role: 'spectator' })
  expect(await watching.send({ type: 'seat-claim-requested', seat: 1 })).toMatchObject({ reason: 'seat-of-person' })
  expect([(await replayFor(thief)).status, (await replayFor(players[1])).body.viewer]).toEqual([404, 1])
})

it('gives the running game to whoever takes over from a bot, as a spectator saw it until then', async () => {
  const server = await startTestServer()
  const [mina, sora] = [await server.createPlayer('Mina'), await server.createPlayer('Sora')]
  const { code } = (await server.call('POST', '/api/rooms', { ...mina, body: { game: 'island' } })).body
  const host = await server.join(mina, code)
  await play(host, { type: 'bot-seated', seat: 1, level: 'easy' })
  await play(host, { type: 'player-readied', isReady: true })
  const claimant = await server.join(sora, code, { role: 'spectator' })
  const { seq: requestId } = await play(claimant, { type: 'seat-claim-requested', seat: 1 })
  const { seq } = await play(host, { type: 'request-answered', requestId, isAccepted: true })
  const { view } = await claimant.until(({ seat }) => seat === 1)
  const { game, replay } = await readReplay(
    (await server.call('GET', `/api/rooms/${code}/games/1/replay`, sora)).text,
    loadGame,
  )
  expect(replay.start.view).toEqual(game.view(replay.start.view, 'spectator'))
  expect(new ReplayPlayer(game, replay).frameAt(seq - replay.start.seq).view).toEqual(view)
  expect(view).not.toEqual(game.view(view, 'spectator'))
})

it('refuses a replay past the limit, and still serves its room and history', async () => {
  const { clients, players, replayFor } = await recordedGame()
  const [mina] = clients
  await play(mina, { type: 'card-drawn', count: 36 })
  const cards = zoneOf(mina, 0, 'hand').map(({ instanceId }) => ({ instanceId }))
  for (let bytes = 0, count = 0; bytes <= MAX_REPLAY_BYTES; count++) {
    const { events } = await play(mina, { type: 'cards-moved', cards, zone: count % 2 ? 'sideline' : 'removal' })
    bytes += JSON.stringify(events).length
  }
  expect(await replayFor(players[0])).toMatchObject({ status: 413, body: { code: 'replay-too-large' } })
  const page = await mina.history({ beforeSeq: 1e9, limit: 500 })
  expect(page.at(-1).seq).toBe(mina.state.seq)
  expect(JSON.stringify(page).length).toBeLessThan(1024 ** 2)
})

it('pages through a long list of games', async () => {
  const { server, players, clients } = await recordedGame()
  for (let gameNumber = 1; gameNumber < 32; gameNumber++) {
    await play(clients[0], { type: 'game-conceded' })
    for (const client of clients) await play(client, { type: 'rematch-requested' })
    await deal(clients)
  }
  const first = (await server.call('GET', '/api/me/games', players[0])).body
  const second = (await server.call('GET', `/api/me/games?before=${first.games.at(-1).startedAt}`, players[0])).body
  expect([first.games.length, first.hasMore]).toEqual([30, true])
  expect(second).toMatchObject({ games: [{ gameNumber: 2 }, { gameNumber: 1 }], hasMore: false })
})
