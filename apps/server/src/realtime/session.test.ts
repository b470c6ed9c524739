import { COMMAND_BURST, MAX_SPECTATORS } from '@playuniare/core/protocol'
import { describe, expect, it } from 'vitest'
import { connectRaw } from '../testing/raw-socket'
import { startRelay } from '../testing/relay'
import { play, startGame, zoneOf } from '../testing/running-game'
import { startTestServer } from '../testing/test-server'

describe('connecting', () => {
  it('names the cause of a refusal', async () => {
    const server = await startTestServer()
    const { code, players } = await startGame(server)
    const refusalOf = async (room: unknown, auth: object) => (await connectRaw(server.url, room, auth)).code
    expect(await refusalOf(code, {})).toBe('unauthorized')
    expect(await refusalOf(code, { token: 'wrong' })).toBe('unauthorized')
    expect(await refusalOf(code, { ...players[0], role: 'judge' })).toBe('unauthorized')
    for (const room of ['222222', '', undefined, '\0']) expect(await refusalOf(room, players[0])).toBe('room-not-found')
    expect(await refusalOf(code, await server.createPlayer())).toBe('room-full')
    expect(await refusalOf(code.toLowerCase(), players[0])).toBeUndefined()
  })

  it(`takes ${MAX_SPECTATORS} spectators, and players besides`, async () => {
    const server = await startTestServer()
    const { code, players } = await startGame(server)
    const watch = () => connectRaw(server.url, code, { ...players[0], role: 'spectator' })
    const seats = await Promise.all(Array.from({ length: MAX_SPECTATORS }, async () => (await watch()).snapshot.seat))
    expect(seats).toEqual(Array(MAX_SPECTATORS).fill(null))
    expect(await watch()).toMatchObject({ code: 'room-full', message: expect.stringContaining('50') })
    expect((await connectRaw(server.url, code, players[1])).snapshot.seat).toBe(1)
  })

  it('lets go of an idle room, and loads it again as it was', async () => {
    const server = await startTestServer()
    const [idle, busy] = [await startGame(server), await startGame(server)]
    for (const client of idle.clients) client.close()
    const sweep = async () => {
      server.running.rooms.sweep()
      return (await server.call('GET', '/metrics')).text
    }
    await expect.poll(sweep, { timeout: 60_000 }).toMatch(/^playuniare_rooms 1$/m)
    expect((await server.join(idle.players[0], idle.code)).state!.view).toEqual(idle.clients[0].state!.view)
    expect(busy.clients[0].connection).toBe('online')
  })
})

describe('commands', () => {
  it('refuses bad input with its cause, and changes nothing', async () => {
    const server = await startTestServer()
    const { code, players, clients } = await startGame(server)
    const { instanceId } = zoneOf(clients[0], 0, 'hand')[0]!
    await play(clients[0], { type: 'card-moved', instanceId, zone: 'frontLine' })
    const joon = await connectRaw(server.url, code, players[1])
    const spectator = await connectRaw(server.url, code, { ...(await server.createPlayer()), role: 'spectator' })
    const refusals = [
      [await joon.send('card-tapped', { instanceId, isTapped: true }), 'not-owner', ''],
      [await spectator.send('card-drawn'), 'not-seated', 'seated'],
      [await joon.send('card-drawn', { count: -1 }), 'invalid-command', 'count'],
      [await joon.send('card-drawn', { commandId: 'x'.repeat(65) }), 'invalid-command', '64'],
      [await joon.send('chat-sent', { text: 'x'.repeat(501) }), 'invalid-command', '500'],
      [await joon.send('card-drawn', { padding: '가'.repeat(6000) }), 'invalid-command', '16 KB'],
      [await joon.send('history-requested', { limit: 'all' }), 'invalid-command', 'beforeSeq'],
      [await joon.send('error'), 'invalid-command', 'no command'],
      [await joon.socket.emitWithAck('card-drawn', null), 'invalid-command', 'object'],
      [await joon.socket.emitWithAck('card-drawn'), 'invalid-command', 'object'],
    ]
    for (const [ack, code, words] of refusals)
      expect(ack).toMatchObject({ ok: false, code, message: expect.stringContaining(words) })
    expect(await joon.send('snapshot-requested')).toMatchObject({ seq: joon.snapshot.seq, view: joon.snapshot.view })
  })

  it('sends an update to a sender who gave no callback', async () => {
    const server = await startTestServer()
    const { code, players } = await startGame(server)
    const { socket, next, snapshot } = await connectRaw(server.url, code, players[0])
    socket.emit('chat-sent', { commandId: 'a', text: 'hello' })
    expect(await next('room-updated')).toMatchObject({ seq: snapshot.seq + 1, events: [{ text: 'hello' }] })
  })

  it('relays a signal and stores nothing', async () => {
    const server = await startTestServer()
    const { code, players } = await startGame(server)
    const [mina, joon] = [
      await connectRaw(server.url, code, players[0]),
      await connectRaw(server.url, code, players[1]),
    ]
    mina.socket.emit('signal-sent', { type: 'drag-ended', extra: 'dropped' })
    expect(await joon.next('room-signal')).toEqual({ seat: 0, signal: { type: 'drag-ended' } })
    expect((await joon.send('snapshot-requested')).seq).toBe(joon.snapshot.seq)
  })

  it('limits a player across their tabs, and nobody else', async () => {
    const server = await startTestServer({ PLAYUNIARE_RATE_LIMITS: 'on' })
    const { code, players, clients } = await startGame(server)
    const tabs = await Promise.all(Array.from({ length: 10 }, () => connectRaw(server.url, code, players[0])))
    const acks = await Promise.all(
      tabs.flatMap(({ send }) => Array.from({ length: COMMAND_BURST }, () => send('chat-sent', { text: 'hi' }))),
    )
    expect(acks.filter(({ ok }) => ok).length).toBeGreaterThan(COMMAND_BURST - 10)
    expect(acks).toContainEqual({
      ok: false,
      code: 'rate-limited',
      message: 'At most 30 commands a second, in bursts of 100',
    })
    expect(await (await connectRaw(server.url, code, players[1])).send('card-drawn')).toMatchObject({ ok: true })
    expect(await clients[0].send({ type: 'card-drawn' })).toMatchObject({ ok: true })
  })
})

it('drops a client that has stopped reading, and goes on serving the room', async () => {
  const server = await startTestServer()
  const relay = await startRelay(() => server.running.port)
  const { code, players, clients } = await startGame(server)
  await Promise.all(Array.from({ length: 100 }, () => play(clients[0], { type: 'chat-sent', text: 'x'.repeat(500) })))
  const { socket } = await connectRaw(relay.url, code, players[1])
  for (const line of relay.lines()) line.stall('to-client')
  // Far more than the kernel's buffers take.
  for (let count = 0; count < 400; count++)
    socket.emit('history-requested', { beforeSeq: 999, limit: 100 }, () => undefined)
  const metrics = async () => (await server.call('GET', '/metrics')).text
  await expect.poll(metrics, { timeout: 60_000 }).toMatch(/^playuniare_slow_readers_total 1$/m)
  await expect.poll(metrics, { timeout: 60_000 }).toMatch(/^playuniare_connections 2$/m)
  expect(await clients[1].send({ type: 'card-drawn' })).toMatchObject({ ok: true })
})
