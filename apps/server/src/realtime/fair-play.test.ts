// Faults that players of similar products have met, each tried here over real sockets and SQLite.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { connectRaw } from '../testing/raw-socket'
import { startRelay } from '../testing/relay'
import { caughtUp, deal, play, seatTwo, startGame, zoneOf } from '../testing/running-game'
import { startTestServer } from '../testing/test-server'

const numbersIn = (cards: ReturnType<typeof zoneOf>) => cards.map((card) => card!.cardNumber!)

it('lets no hidden card out by a snapshot, an undo, the history, an error, a replay or the log', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await seatTwo(server)
  const [mina, joon] = clients
  const spectator = { ...(await server.createPlayer('Sora')), role: 'spectator' }
  const onlookers = [await connectRaw(server.url, code, players[1]), await connectRaw(server.url, code, spectator)]
  const own = await connectRaw(server.url, code, players[0])
  await deal(clients)
  await play(mina, { type: 'hand-mulliganed' })
  await play(joon, { type: 'hand-kept' })
  await play(mina, { type: 'card-drawn', count: 3 })
  const { seq: requestId } = await play(mina, { type: 'undo-requested' })
  await play(joon, { type: 'request-answered', requestId, isAccepted: true })
  await play(mina, { type: 'look-started', kind: 'search' })
  const hidden = [...zoneOf(mina, 0, 'hand'), ...zoneOf(mina, 0, 'deck')]
  const secrets = hidden.flatMap((card) => [card!.instanceId, card!.cardNumber!])

  onlookers.push(await connectRaw(server.url, code, players[1]), await connectRaw(server.url, code, spectator))
  for (const { send } of [...onlookers, own]) {
    await send('card-flipped', { instanceId: hidden[0]!.instanceId, isFaceUp: 'yes' })
    await send('history-requested', { beforeSeq: 999, limit: 999 })
    await send('snapshot-requested')
  }
  for (const { send } of onlookers)
    expect(await send('card-tapped', { instanceId: hidden[0]!.instanceId, isTapped: true })).toMatchObject({
      ok: false,
    })
  const replay = await server.call('GET', `/api/rooms/${code}/games/1/replay`, players[1])
  expect(replay.status).toBe(200)
  const leaksIn = (texts: string[]) => secrets.filter((secret) => texts.some((text) => text.includes(secret)))
  expect(leaksIn([...onlookers.flatMap(({ frames }) => frames), replay.text, ...server.logLines])).toEqual([])
  expect(leaksIn(own.frames)).toEqual(secrets)
})

it('sends nothing to a refused socket when the seat’s owner comes back', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  clients[0].close()
  // The stock client would hang up on a refusal, so this one speaks the polling transport by hand.
  const path = `/socket.io/?EIO=4&transport=polling&room=${code}`
  const { sid } = JSON.parse((await server.call('GET', path)).text.slice(1))
  const refusedPoll = async () => {
    await server.call('POST', `${path}&sid=${sid}`, { body: `40${JSON.stringify({ token: stranger.token })}` })
    return (await server.call('GET', `${path}&sid=${sid}`)).text
  }
  const stranger = await server.createPlayer('Sora')
  const refusal = await refusedPoll()
  expect(refusal).toContain('room-full')
  await play(await server.join(players[0], code), { type: 'card-drawn' })
  expect(await refusedPoll()).toBe(refusal)
})

it('keeps both of two moves made at the same moment', async () => {
  const { clients } = await startGame(await startTestServer())
  const acks = await Promise.all(clients.map((client) => play(client, { type: 'card-drawn' })))
  await caughtUp(...clients)
  expect(Math.abs(acks[0]!.seq - acks[1]!.seq)).toBe(1)
  for (const client of clients) expect([0, 1].map((seat) => zoneOf(client, seat, 'hand').length)).toEqual([8, 8])
})

it('holds a move made offline as pending, then makes it for everyone', async () => {
  const server = await startTestServer()
  const { clients } = await startGame(server)
  await server.stop()
  const answer = play(clients[0], { type: 'card-drawn' })
  expect([clients[0].pending.length, zoneOf(clients[0], 0, 'hand').length]).toEqual([1, 7])
  await server.restart()
  await answer
  await caughtUp(...clients)
  for (const client of clients) expect(zoneOf(client, 0, 'hand')).toHaveLength(8)
})

it('gives the last seat to one of ten who race for it', async () => {
  const server = await startTestServer()
  const host = await server.createPlayer()
  const code = await server.createRoom(host)
  await server.join(host, code)
  const racers = await Promise.all(Array.from({ length: 10 }, () => server.createPlayer('Racer')))
  const outcomes = await Promise.all(racers.map((racer) => connectRaw(server.url, code, racer)))
  expect(outcomes.map(({ snapshot, code }) => snapshot?.seat ?? code).sort()).toEqual([
    1,
    ...Array(9).fill('room-full'),
  ])
})

it('lets a player back in beside a half-open connection, whose late close changes nothing', async () => {
  const server = await startTestServer()
  const relay = await startRelay(() => server.running.port)
  const { code, players, clients } = await startGame(server)
  await connectRaw(relay.url, code, players[0])
  clients[0].close()
  for (const line of relay.lines()) line.stall()
  const again = await connectRaw(server.url, code, players[0])
  expect(again.snapshot).toMatchObject({ seat: 0, seq: clients[1].state!.seq })
  for (const line of relay.lines()) line.cut()
  await expect
    .poll(async () => (await server.call('GET', '/metrics')).text, { timeout: 60_000 })
    .toMatch(/^playuniare_connections 2$/m)
  expect((await again.send('snapshot-requested')).presence.awaySince).toEqual([null, null])
})

it('lets two tabs spend one card once', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  const tabs = [clients[0], await server.join(players[0], code)]
  await play(clients[0], { type: 'turn-started', turnNumber: 1 })
  const payments = await Promise.all(tabs.map((tab) => tab.send({ type: 'action-point-paid' })))
  await caughtUp(...tabs)
  expect(payments.map(({ ok }) => ok).sort()).toEqual([false, true])
  expect(tabs[1]!.state!.view).toEqual(tabs[0]!.state!.view)
})

it('applies a command once when it is sent again, at once or after a restart', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  const seq = clients[0].state!.seq + 1
  const { send } = await connectRaw(server.url, code, players[0])
  const acks = await Promise.all([1, 2].map(() => send('card-drawn', { commandId: 'once' })))
  await server.restart()
  const mina = await server.join(players[0], code)
  const repeat = { ok: true, seq, events: [] }
  expect([acks[0].seq, acks[1], await mina.send({ type: 'card-drawn' }, 'once')]).toEqual([seq, repeat, repeat])
  expect(zoneOf(mina, 0, 'hand')).toHaveLength(8)
})

it('gives no seat to the same name or to a player id', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  const { playerId } = players[0]
  clients[0].close()
  expect((await connectRaw(server.url, code, { ...(await server.createPlayer('Mina')), playerId })).code).toBe(
    'room-full',
  )
  expect((await connectRaw(server.url, code, { token: playerId })).code).toBe('unauthorized')
})

it('remembers a half-made choice, and the order of the deck, across a restart', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await seatTwo(server)
  await deal(clients)
  await play(clients[0], { type: 'hand-kept' })
  await play(clients[0], { type: 'look-started', kind: 'top', count: 5 })
  const { view } = clients[0].state!
  const topFive = numbersIn(zoneOf(clients[0], 0, 'deck').slice(0, 5))
  for (const client of clients) client.close()
  await server.restart()
  const mina = await server.join(players[0], code)
  expect(mina.state!.view).toEqual(view)
  await play(mina, { type: 'look-ended' })
  await play(mina, { type: 'card-drawn', count: 5 })
  expect(numbersIn(zoneOf(mina, 0, 'hand')).slice(7)).toEqual(topFive)
})

it('undoes a draw only with the opponent’s consent, and says that a card was seen', async () => {
  const { clients } = await startGame(await startTestServer())
  const [mina, joon] = clients
  const draw = await play(mina, { type: 'card-drawn' })
  const { seq: requestId } = await play(mina, { type: 'undo-requested' })
  expect(await mina.send({ type: 'request-answered', requestId, isAccepted: true })).toMatchObject({
    code: 'not-allowed',
  })
  expect(zoneOf(mina, 0, 'hand')).toHaveLength(8)
  const { events } = await play(joon, { type: 'request-answered', requestId, isAccepted: true })
  await caughtUp(...clients)
  expect(events).toContainEqual(expect.objectContaining({ type: 'game-rewound', revealingSeqs: [draw.seq] }))
  expect(zoneOf(mina, 0, 'hand')).toHaveLength(7)
})

it('pings an idle game well within a proxy’s time-out', async () => {
  const server = await startTestServer()
  const { pingInterval, pingTimeout } = JSON.parse(
    (await server.call('GET', '/socket.io/?EIO=4&transport=polling')).text.slice(1),
  )
  const template = readFileSync(new URL('../../../../nginx/playuniare.conf.template', import.meta.url), 'utf8')
  const shippedSeconds = Number(/proxy_read_timeout (\d+)s/.exec(template)![1])
  expect(pingInterval + pingTimeout).toBeLessThan(Math.min(shippedSeconds, 60) * 1000)
})

const ORIGINS = ['http://192.168.0.7:31873', 'https://play.example.com', 'null']

it.for(ORIGINS)(
  'does not refuse a socket for its origin, %s, though that is not the public address',
  async (origin) => {
    const server = await startTestServer({ PLAYUNIARE_PUBLIC_URL: 'https://elsewhere.example.com' })
    const { body: player } = await server.call('POST', '/api/players', {
      body: { name: 'Mina' },
      headers: { Origin: origin },
    })
    const code = await server.createRoom(player)
    for (const transport of ['websocket', 'polling']) {
      const { snapshot } = await connectRaw(server.url, code, player, {
        transports: [transport],
        extraHeaders: { Origin: origin },
      })
      expect(snapshot.seat).toBe(0)
    }
  },
)

// A Node client ignores CORS, so this reads the header that a browser would go by. WebSockets are not subject to it.
it.for(ORIGINS)('does not allow a page from %s to poll or to call a route', async (origin) => {
  const server = await startTestServer()
  for (const path of ['/socket.io/?EIO=4&transport=polling', '/api/config']) {
    const answer = await server.call('GET', path, { headers: { Origin: origin } })
    const preflight = await server.call('OPTIONS', path, {
      headers: { Origin: origin, 'Access-Control-Request-Method': 'GET' },
    })
    expect(answer.status).toBe(200)
    expect([answer, preflight].map(({ headers }) => headers.get('Access-Control-Allow-Origin'))).toEqual([null, null])
  }
})

it('survives leaving and sitting down during the start, in any order', async () => {
  const server = await startTestServer()
  for (const order of [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ]) {
    const { code, clients } = await seatTwo(server)
    const newcomer = await server.createPlayer('Sora')
    await play(clients[1], { type: 'player-readied', isReady: true })
    const steps = [
      () => clients[0].send({ type: 'player-readied', isReady: true }),
      () => clients[1].send({ type: 'seat-left' }),
      () => connectRaw(server.url, code, newcomer),
    ]
    const [, leaving] = await Promise.all(
      order
        .map((step) => [step, steps[step]!()] as const)
        .sort()
        .map(([, outcome]) => outcome),
    )
    const { status, seats } = (await server.call('GET', `/api/rooms/${code}`)).body
    expect([status, seats[1]?.name === 'Joon']).toEqual(leaving.ok ? ['lobby', false] : ['playing', true])
  }
  expect(server.logLines).toEqual([])
})
