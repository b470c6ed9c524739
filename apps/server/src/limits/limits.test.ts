import type { IncomingMessage } from 'node:http'
import { expect, it } from 'vitest'
import { connectRaw } from '../testing/raw-socket'
import { startGame } from '../testing/running-game'
import { startTestServer } from '../testing/test-server'
import { clientAddress } from './client-address'
import { TokenBuckets } from './token-buckets'

const limited = { PLAYUNIARE_RATE_LIMITS: 'on' }
const repeat = <Result>(count: number, act: () => Result) => Array.from({ length: count }, act)

it('allows a burst, then the steady rate', () => {
  const buckets = new TokenBuckets(30, 100)
  const allowedAt = (now: number, key = 'mina') => repeat(500, () => buckets.take(key, now)).filter(Boolean).length
  expect([allowedAt(0), allowedAt(1000), allowedAt(1000, 'joon'), allowedAt(3500), allowedAt(60_000)]).toEqual([
    100, 30, 100, 75, 100,
  ])
})

it.for<[number, string | undefined, string]>([
  [0, '203.0.113.9', '192.0.2.1'],
  [1, undefined, '192.0.2.1'],
  [1, 'forged, 203.0.113.1, 203.0.113.9', '203.0.113.9'],
  [2, '203.0.113.1, 203.0.113.9, 192.0.2.7', '203.0.113.9'],
  [2, '203.0.113.9', '203.0.113.9'],
  [1, 'nonsense', '192.0.2.1'],
  [1, '2001:db8:0:1::5', '8193:3512:0:1'],
])('behind %i proxies, reads "%s" as %s', ([proxyCount, header, expected]) => {
  const request = { headers: { 'x-forwarded-for': header }, socket: { remoteAddress: '::ffff:192.0.2.1' } }
  expect(clientAddress(request as unknown as IncomingMessage, proxyCount)).toBe(expected)
})

it('lets a club of 30 behind one router sign up and play at once', async () => {
  const server = await startTestServer(limited)
  const games = await Promise.all(repeat(15, () => startGame(server)))
  expect(games.map(({ clients }) => clients[1].state!.room.status)).toEqual(Array(15).fill('playing'))
})

it('stops an address that guesses room codes, but not the games already going there', async () => {
  const server = await startTestServer({ ...limited, PLAYUNIARE_PROXY_COUNT: '1' })
  const { code, players } = await startGame(server)
  const guesser = await server.createPlayer()
  const guesses = await Promise.all(repeat(150, () => server.call('GET', '/api/rooms/222222')))
  expect(guesses.filter(({ status }) => status === 404)).toHaveLength(120)

  const rightGuess = await server.call('GET', `/api/rooms/${code}`, guesser)
  expect(rightGuess.body).toEqual({
    code: 'rate-limited',
    message: 'At most 120 wrong room codes per hour from one address',
  })
  expect(Number(rightGuess.headers.get('Retry-After'))).toBeGreaterThan(3000)
  expect((await connectRaw(server.url, code, { ...guesser, role: 'spectator' })).code).toBe('rate-limited')
  expect((await connectRaw(server.url, code, players[1])).snapshot.seat).toBe(1)
  expect(
    (await server.call('GET', `/api/rooms/${code}`, { headers: { 'X-Forwarded-For': '203.0.113.9' } })).status,
  ).toBe(200)
})

it('caps the connections that one player holds, and frees a place when one closes', async () => {
  const server = await startTestServer(limited)
  const player = await server.createPlayer()
  const code = await server.createRoom(player)
  const connect = () => connectRaw(server.url, code, player)
  const tabs = await Promise.all(repeat(64, connect))
  expect(await connect()).toMatchObject({ code: 'rate-limited', message: expect.stringContaining('64') })
  tabs[0]!.socket.disconnect()
  await expect.poll(async () => (await connect()).snapshot?.seat, { timeout: 60_000 }).toBe(0)
})

it.for([
  ['/api/players', 300],
  ['/api/rooms', 300],
  ['/api/recoveries', 60],
] as const)('limits POST %s to %i an hour, whatever address the client claims', async ([path, count]) => {
  const server = await startTestServer(limited)
  const statuses = []
  for (let sent = 0; sent <= count; sent++) {
    const headers = { 'X-Forwarded-For': `203.0.113.${sent % 250}` }
    statuses.push((await server.call('POST', path, { body: {}, headers })).status)
  }
  expect(statuses.indexOf(429)).toBe(count)
})
