import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { roomListSchema, roomSummarySchema, serverConfigSchema } from '@playuniare/core/protocol'
import { describe, expect, it } from 'vitest'
import { version } from './platform/version'
import { play, startGame } from './testing/running-game'
import { startTestServer, temporaryFolder } from './testing/test-server'

describe('players', () => {
  it('signs a player up and renames them', async () => {
    const server = await startTestServer()
    const { status, body: player } = await server.call('POST', '/api/players', { body: { name: '  <b>미나</b>\n' } })
    expect([status, player.name]).toEqual([201, '<b>미나</b>'])
    await server.call('PATCH', '/api/me', { ...player, body: { name: '🃏'.repeat(24) } })
    expect((await server.call('GET', '/api/me', player)).body).toEqual({
      playerId: player.playerId,
      name: '🃏'.repeat(24),
      hasRecoveryCode: false,
    })
  })

  it('brings a player’s seat to another browser by a recovery code, however it is typed', async () => {
    const server = await startTestServer()
    const { code, players, clients } = await startGame(server)
    const newCode = async () => (await server.call('POST', '/api/me/recovery-code', players[0])).body.recoveryCode
    const [replaced, recoveryCode] = [await newCode(), await newCode()]
    const recover = (typed: string) => server.call('POST', '/api/recoveries', { body: { recoveryCode: typed } })
    for (const wrong of [replaced, '', '---']) expect((await recover(wrong)).body.code).toBe('recovery-code-not-found')

    const { body: recovered } = await recover(` ${recoveryCode.toLowerCase().replaceAll('-', ' ')}\n`)
    expect(recovered).toMatchObject({ playerId: players[0].playerId, name: 'Mina' })
    expect((await server.join(recovered, code)).state!.view).toEqual(clients[0].state!.view)
    expect((await server.call('GET', '/api/me', players[0])).body.hasRecoveryCode).toBe(true)
    expect(server.logLines).toEqual([])
  })
})

it('describes a room to a stranger without its players’ ids, and lists it for its players until it ends', async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  const summary = await server.call('GET', `/api/rooms/${code.toLowerCase()}`)
  const seats = [{ name: 'Mina' }, { name: 'Joon' }]
  expect(summary.body).toEqual({
    code,
    game: 'cards',
    status: 'playing',
    seats,
    seat: null,
    isHost: false,
    doorRefusal: null,
    updatedAt: expect.any(Number),
  })
  expect(roomSummarySchema.parse((await server.call('GET', `/api/rooms/${code}`, players[0])).body)).toMatchObject({
    seat: 0,
    isHost: true,
  })
  const roomsOfJoon = async () =>
    roomListSchema.parse((await server.call('GET', '/api/me/rooms', players[1])).body).rooms
  expect(await roomsOfJoon()).toMatchObject([{ code, seat: 1 }])
  await play(clients[0], { type: 'game-conceded' })
  expect(await roomsOfJoon()).toEqual([])
})

it('answers bad requests with a code and the cause', async () => {
  const server = await startTestServer()
  const { token } = await server.createPlayer()
  const cases: [string, string, unknown, number, string, string][] = [
    ['POST', '/api/players', { name: 'x'.repeat(25) }, 400, 'invalid-request', 'name: At most 24'],
    ['POST', '/api/players', { name: 'a\0b' }, 400, 'invalid-request', 'control'],
    ['POST', '/api/players', undefined, 400, 'invalid-request', 'expected'],
    ['POST', '/api/players', '{"name":', 400, 'invalid-request', 'JSON'],
    ['POST', '/api/players', { name: 'x'.repeat(20_000) }, 413, 'too-large', '16 KB'],
    ['POST', '/api/rooms', { game: 'constructor' }, 400, 'unknown-game', 'cards'],
    [
      'POST',
      '/api/rooms',
      { game: 'cards', options: { turnSeconds: 1 } },
      400,
      'invalid-request',
      'options.turnSeconds',
    ],
    ['GET', '/api/rooms/222222', undefined, 404, 'room-not-found', 'No room'],
    ['GET', '/api/rooms/%E0%A4', undefined, 400, 'invalid-request', 'Bad Request'],
    ['GET', '/api/me/games?before=soon', undefined, 400, 'invalid-request', 'before'],
    ['GET', '/api/nothing', undefined, 404, 'not-found', 'nothing'],
  ]
  for (const [method, path, body, status, code, words] of cases) {
    expect(await server.call(method, path, { token, body })).toMatchObject({
      status,
      body: { code, message: expect.stringContaining(words) },
    })
  }
  for (const path of ['/api/me', '/api/me/rooms', '/api/me/games']) {
    expect(await server.call('GET', path, { token: 'wrong' })).toMatchObject({
      status: 401,
      body: { code: 'unauthorized' },
    })
  }
})

describe('operation', () => {
  it('reports its health, settings and counts', async () => {
    const server = await startTestServer({ PLAYUNIARE_CARD_IMAGE_ORIGIN: 'http://nas.test:8080/images/' })
    const { clients } = await startGame(server)
    expect((await server.call('GET', '/healthz')).body).toEqual({ status: 'ok', version })
    expect(serverConfigSchema.parse((await server.call('GET', '/api/config')).body).cardImageOrigin).toBe(
      'http://nas.test:8080/images',
    )
    expect((await server.call('GET', '/metrics')).text).toContain(
      `\nplayuniare_log_entries_total ${clients[0].state!.seq}\n`,
    )
  })

  it('logs a browser’s error as one line of JSON, without the page’s code or query', async () => {
    const server = await startTestServer()
    const body = {
      message: 'one\n{"level":"fatal"}',
      stack: 'x'.repeat(9000),
      path: '/rooms/ABC234?deck=secret',
      token: 'secret',
    }
    expect((await server.call('POST', '/api/client-errors', { body })).status).toBe(204)
    const lines = server.logLines.join('').trim().split('\n')
    expect(lines.map((line) => JSON.parse(line).report)).toEqual([
      { message: body.message, stack: 'x'.repeat(4000), path: '/rooms' },
    ])
  })

  it('serves the web app: pages fresh, assets for good, and headers that work on http', async () => {
    const web = join(temporaryFolder(), '.hidden', 'web')
    mkdirSync(join(web, 'assets'), { recursive: true })
    writeFileSync(join(web, 'index.html'), '<title>app</title>')
    writeFileSync(join(web, 'assets', 'app-1.js'), 'play()\n'.repeat(999))
    writeFileSync(join(web, 'assets', 'app-2.js'), 'play()')
    writeFileSync(join(web, 'assets', 'app-2.js.gz'), gzipSync('compressedByTheBuild()'))
    const server = await startTestServer({}, web)
    const [page, asset] = [await server.call('GET', '/rooms/ABC234'), await server.call('GET', '/assets/app-1.js')]
    expect([page.text, page.headers.get('Cache-Control')]).toEqual(['<title>app</title>', 'no-cache'])
    expect(asset.headers.get('Cache-Control')).toContain('immutable')
    expect(asset.headers.get('Content-Encoding')).toBe('gzip')
    const compressed = await server.call('GET', '/assets/app-2.js')
    expect(compressed.text).toBe('compressedByTheBuild()')
    expect(compressed.headers.get('Content-Type')).toContain('javascript')
    expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'self'(?!.*upgrade-insecure)/)
    expect(page.headers.has('Strict-Transport-Security')).toBe(false)
    for (const path of ['/assets/app-0.js', '/card-assets/none', '/favicon.ico'])
      expect((await server.call('GET', path)).status).toBe(404)
  })
})
