import type { IncomingMessage } from 'node:http'
import { expect, it, onTestFinished, vi } from 'vitest'
import { clientAddress, isOneOf } from '../platform/client-address'
import { connectRaw } from '../testing/raw-socket'
import { startGame } from '../testing/running-game'
import { startTestServer } from '../testing/test-server'
import { TokenBuckets } from './token-buckets'

const limited = { PLAYUNIARE_RATE_LIMITS: 'on' }
const repeat = <Result>(count: number, act: () => Result) => Array.from({ length: count }, act)

/** Allowances refill only when the test moves the clock on. */
function holdClock() {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
}

it('allows a burst, then the steady rate', () => {
  const buckets = new TokenBuckets(30, 100)
  const allowedAt = (now: number, key = 'mina') => repeat(500, () => buckets.take(key, now)).filter(Boolean).length
  expect([allowedAt(0), allowedAt(1000), allowedAt(1000, 'joon'), allowedAt(3500), allowedAt(60_000)]).toEqual([
    100, 30, 100, 75, 100,
  ])
})

it.for<[string[], string | undefined, string]>([
  [[], '203.0.113.9', '192.0.2.1'],
  [['192.0.2.2'], '203.0.113.9', '192.0.2.1'],
  [['192.0.2.1'], undefined, '192.0.2.1'],
  [['192.0.2.1'], 'forged, 203.0.113.1, 203.0.113.9', '203.0.113.9'],
  [['192.0.2.0/24'], '203.0.113.1, 203.0.113.9, 192.0.2.7', '203.0.113.9'],
  [['192.0.2.0/24'], '203.0.113.1, 203.0.113.9', '203.0.113.9'],
  [['192.0.2.1'], 'nonsense', '192.0.2.1'],
  [['192.0.2.1'], '2001:db8:0:1::5', '8193:3512:0:1'],
])('trusting %j, reads "%s" from 192.0.2.1 as %s', ([proxies, header, expected]) => {
  const request = { headers: { 'x-forwarded-for': header }, socket: { remoteAddress: '::ffff:192.0.2.1' } }
  expect(clientAddress(request as unknown as IncomingMessage, isOneOf(proxies))).toBe(expected)
})

it('lets a club of 30 behind one router sign up and play at once', async () => {
  const server = await startTestServer(limited)
  const games = await Promise.all(repeat(15, () => startGame(server)))
  expect(games.map(({ clients }) => clients[1].state!.room.status)).toEqual(Array(15).fill('playing'))
})

it('lets newcomers in after a club of 30 has mistyped the code nine times each', async () => {
  const server = await startTestServer(limited)
  const code = await server.createRoom(await server.createPlayer())
  for (const slip of ['222222', '22222O'])
    await Promise.all(repeat(270, () => server.call('GET', `/api/rooms/${slip}`)))
  expect((await server.join(await server.createPlayer(), code)).state!.seat).toBe(0)
})

it('gives a guesser 120 tries an hour, and keeps a newcomer beside them waiting half a minute at most', async () => {
  holdClock()
  const server = await startTestServer(limited)
  const code = await server.createRoom(await server.createPlayer())
  async function countTries() {
    let count = 0
    while ((await server.call('GET', '/api/rooms/222222')).status === 404) count++
    return count
  }
  await countTries()
  vi.advanceTimersByTime(3_600_000)
  expect(await countTries()).toBe(120)
  vi.advanceTimersByTime(30_000)
  for (let count = 0; count < 30; count++) expect((await server.call('GET', `/api/rooms/${code}`)).status).toBe(200)
})

it('stops an address that guesses room codes, but not the games already going there', async () => {
  holdClock()
  const server = await startTestServer({ ...limited, PLAYUNIARE_TRUSTED_PROXIES: '127.0.0.1' })
  const { code, players } = await startGame(server)
  const guesser = await server.createPlayer()
  const guesses = await Promise.all(repeat(330, () => server.call('GET', '/api/rooms/222222')))
  expect(guesses.filter(({ status }) => status === 404)).toHaveLength(300)

  const rightGuess = await server.call('GET', `/api/rooms/${code}`, guesser)
  expect(rightGuess.body).toEqual({
    code: 'rate-limited',
    message: 'At most 300 wrong room codes, then 2 per minute, from one address',
  })
  expect(Number(rightGuess.headers.get('Retry-After'))).toBe(30)
  expect((await connectRaw(server.url, code, { ...guesser, role: 'spectator' })).code).toBe('rate-limited')
  expect((await connectRaw(server.url, code, players[1])).snapshot.seat).toBe(1)
  expect(
    (await server.call('GET', `/api/rooms/${code}`, { headers: { 'X-Forwarded-For': '203.0.113.9' } })).status,
  ).toBe(200)
})

it('still counts apart the clients of a local proxy that is only counted, and names the setting to use', async () => {
  const server = await startTestServer({ ...limited, PLAYUNIARE_PROXY_COUNT: '1' })
  expect(server.logLines).toEqual([expect.stringContaining('PLAYUNIARE_TRUSTED_PROXIES')])
  const reportFrom = async (address: string) => {
    const headers = { 'X-Forwarded-For': address }
    return (await server.call('POST', '/api/client-errors', { body: { message: '' }, headers })).status
  }
  await Promise.all(repeat(30, () => reportFrom('203.0.113.1')))
  expect([await reportFrom('203.0.113.1'), await reportFrom('203.0.113.2')]).toEqual([429, 204])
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

it('holds that cap for connections that arrive together, while their room is loading', async () => {
  const server = await startTestServer(limited)
  const player = await server.createPlayer()
  const code = await server.createRoom(player)
  const tabs = await Promise.all(repeat(100, () => connectRaw(server.url, code, player)))
  expect(tabs.filter(({ snapshot }) => snapshot).length).toBe(64)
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
