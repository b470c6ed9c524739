import { COOKIE_ROUTE, type Credentials } from '@playuniare/core/protocol'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { schema } from '../games'
import { hashOf } from '../storage/hash'
import { openSqlite } from '../storage/sqlite/open-sqlite'
import { type Api, apiAt } from '../testing/api'
import { hasNginx, startNginx } from '../testing/nginx'
import { hasPostgres, queryPostgres } from '../testing/postgres'
import { connectRaw } from '../testing/raw-socket'
import { startRelay } from '../testing/relay'
import { deal, seatTwo, startGame } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import { skipTime } from '../testing/skip-time'
import { startTestServer, temporaryFolder } from '../testing/test-server'
import { dumpTables, openTestStore } from '../testing/test-store'
import { COST } from './password-cost'
import { foldLogin } from './passwords'

const postgres = usePostgres()
const PAGE = 'http://nas.test:31873'
const MINA = { login: 'Mina', password: 'correct horse' }
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1'

const signIn = (api: Api, body: object, headers = {}) => api.call('POST', '/api/sessions', { body, headers })
const setLogin = (api: Api, { token }: Credentials, body: object) => api.call('PUT', '/api/me/login', { token, body })
const redeem = (api: Api, recoveryCode: string) => api.call('POST', '/api/recoveries', { body: { recoveryCode } })
const statusOf = async (api: Api, player: Credentials) => (await api.call('GET', '/api/me', player)).status
const makeShortCode = async (api: Api, player: Credentials) =>
  (await api.call('POST', '/api/me/short-code', player)).body.shortCode
const makeRecoveryCode = (api: Api, { token }: Credentials, body?: object) =>
  api.call('POST', '/api/me/recovery-code', { token, body })
const comeByShortCode = async (api: Api, player: Credentials) =>
  (await redeem(api, await makeShortCode(api, player))).body

/** A page's requests, with the cookie jar of its browser. */
function pageAt(api: Api, origin = PAGE, jar = new Map<string, string>()) {
  async function call(method: string, path: string, options = {}) {
    const Cookie = path === COOKIE_ROUTE ? [...jar].map((pair) => pair.join('=')).join('; ') : ''
    const answer = await api.call(method, path, {
      ...options,
      headers: { Origin: origin, Cookie, 'User-Agent': IPHONE },
    })
    for (const line of answer.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=')
      if (value) jar.set(name, value)
      else jar.delete(name)
    }
    return answer
  }
  return {
    jar,
    call,
    signUp: async (name = 'Mina') => (await call('POST', '/api/players', { body: { name } })).body,
    restore: () => call('POST', COOKIE_ROUTE),
  }
}

describe.for(['sqlite', 'postgres'])('players on %s', (engine) => {
  const test = it.skipIf(engine === 'postgres' && !hasPostgres)
  const start = async () =>
    startTestServer(engine === 'postgres' ? { PLAYUNIARE_DATABASE_URL: await (await postgres()).createDatabase() } : {})

  test('trades a cookie for a token, for two tabs at once', async () => {
    const server = await start()
    const page = pageAt(server)
    expect((await page.restore()).body).toEqual({ players: [] })
    const mina = await page.signUp()
    const tabs = (await Promise.all([page.restore(), page.restore()])).map(({ body }) => body.players[0])
    expect(tabs).toMatchObject(Array(2).fill({ playerId: mina.playerId, name: 'Mina' }))
    for (const tab of [mina, ...tabs]) expect(await statusOf(server, tab)).toBe(200)
    expect((await server.call('GET', '/api/me/sessions', mina)).body.sessions).toHaveLength(1)
  })

  test('signs in by a login in any case and Unicode form, which no second player can take', async () => {
    const server = await start()
    const [mina, joon] = [await server.createPlayer('Mina'), await server.createPlayer('Joon')]
    expect((await setLogin(server, mina, { login: '민아Straße', password: '비밀번호는 ａｂｃ' })).status).toBe(200)
    const respelled = { login: ' 민아ＳＴＲＡＳＳＥ'.normalize('NFD'), password: '비밀번호는 abc'.normalize('NFD') }
    const { status, body } = await signIn(server, respelled)
    expect([status, body]).toEqual([201, { playerId: mina.playerId, token: expect.any(String), name: 'Mina' }])
    expect((await server.call('GET', '/api/me/login', body)).body.login).toBe('민아Straße')
    expect(await setLogin(server, joon, respelled)).toMatchObject({ status: 409, body: { code: 'login-taken' } })
  })

  test('answers a wrong login and a wrong password alike', async () => {
    const server = await start()
    await setLogin(server, await server.createPlayer(), MINA)
    const attempts = [{ password: 'Correct horse' }, { password: '' }, { login: 'nobody' }, { login: '\0\ud800' }]
    const answers = await Promise.all(attempts.map((attempt) => signIn(server, { ...MINA, ...attempt })))
    expect(new Set(answers.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set(['401 {"code":"unauthorized","message":"The login or the password is wrong"}']),
    )
  })

  test('changes a login or a password only for the old password or the recovery code', async () => {
    const server = await start()
    const mina = await server.createPlayer()
    await setLogin(server, mina, MINA)
    expect((await makeRecoveryCode(server, mina)).body.code).toBe('password-needed')
    expect((await makeRecoveryCode(server, mina, { password: 'a guess' })).body.code).toBe('wrong-password')
    const { recoveryCode } = (await makeRecoveryCode(server, mina, MINA)).body
    const othersCode = (await makeRecoveryCode(server, await server.createPlayer('Joon'))).body.recoveryCode

    const next = { login: 'mina2', password: 'battery staple' }
    for (const [proof, code] of [
      [{}, 'password-needed'],
      [{ oldPassword: 'a guess' }, 'wrong-password'],
      [{ recoveryCode: othersCode }, 'wrong-recovery-code'],
      [{ recoveryCode: await makeShortCode(server, mina) }, 'wrong-recovery-code'],
    ] as const) {
      expect(await setLogin(server, mina, { ...next, ...proof })).toMatchObject({ status: 403, body: { code } })
    }
    expect((await setLogin(server, mina, { ...next, oldPassword: MINA.password })).status).toBe(200)
    expect([(await signIn(server, MINA)).status, (await signIn(server, next)).status]).toEqual([401, 201])
    expect((await setLogin(server, mina, { ...MINA, recoveryCode: recoveryCode.toLowerCase() })).status).toBe(200)
    expect((await signIn(server, MINA)).status).toBe(201)
  })

  test('tells when a player first has something to lose', async () => {
    const server = await start()
    const hasBelongings = async (player) => (await server.call('GET', '/api/me/login', player)).body.hasBelongings
    const collector = await server.createPlayer()
    const { players, clients } = await seatTwo(server)
    expect([await hasBelongings(collector), await hasBelongings(players[0])]).toEqual([false, false])
    await server.call('POST', '/api/decks', { ...collector, body: { source: '4 x UE99BT/AAA-1-001' } })
    await deal(clients)
    expect([await hasBelongings(collector), await hasBelongings(players[0])]).toEqual([true, true])
  })

  test('sets only one of two first passwords that arrive together', async () => {
    const server = await start()
    const mina = await server.createPlayer()
    const answers = await Promise.all(['one', 'two'].map((login) => setLogin(server, mina, { ...MINA, login })))
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403])
  })

  test('takes a short code once, however many bring it at once, and for five minutes', async () => {
    const server = await start()
    const mina = await server.createPlayer()
    const code = await makeShortCode(server, mina)
    skipTime(4 * 60_000)
    const answers = await Promise.all(Array.from({ length: 6 }, () => redeem(server, code.toLowerCase())))
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404, 404, 404])
    expect(answers.find(({ status }) => status === 201)!.body.playerId).toBe(mina.playerId)

    const late = await makeShortCode(server, mina)
    skipTime(5 * 60_000)
    expect((await redeem(server, late)).status).toBe(404)
  })

  test('gives a short code no way to a password, not by a recovery code nor by a second short code', async () => {
    const server = await start()
    const mina = await server.createPlayer()
    const guest = await comeByShortCode(server, mina)
    for (const session of [guest, await comeByShortCode(server, guest)]) {
      expect((await server.call('GET', '/api/me/login', session)).body).toMatchObject({ login: null, canSecure: false })
      expect((await setLogin(server, session, MINA)).body.code).toBe('not-allowed')
      expect((await makeRecoveryCode(server, session)).body.code).toBe('not-allowed')
    }
    await setLogin(server, mina, MINA)
    await server.call('DELETE', '/api/me/sessions', guest)
    expect((await setLogin(server, guest, { ...MINA, password: 'mine from now on' })).body.code).toBe('password-needed')
    expect((await makeRecoveryCode(server, guest)).body.code).toBe('password-needed')
    expect((await signIn(server, MINA)).status).toBe(201)
  })

  test('lets a player who moved by short code set a first password once the old browser is signed out', async () => {
    const server = await start()
    const moved = await comeByShortCode(server, await server.createPlayer())
    await server.call('DELETE', '/api/me/sessions', moved)
    expect((await setLogin(server, moved, MINA)).status).toBe(200)
  })

  test('signs out every other token, cookie, socket and code, and nobody else’s', async () => {
    const server = await start()
    const { code, players } = await startGame(server)
    const [mina, joon] = players
    const page = pageAt(server)
    await page.call('PUT', COOKIE_ROUTE, mina)
    const [restored] = (await page.restore()).body.players
    const { recoveryCode } = (await makeRecoveryCode(server, mina)).body
    const kept = (await redeem(server, recoveryCode)).body
    const codes = [recoveryCode, await makeShortCode(server, mina), await makeShortCode(server, kept)]
    const [dropped, ...others] = await Promise.all(
      [restored, kept, joon].map((auth) => connectRaw(server.url, code, auth)),
    )

    expect((await server.call('DELETE', '/api/me/sessions', kept)).status).toBe(204)
    expect(await dropped.closed).toBe('io server disconnect')
    for (const other of others) expect(await other.send('die-rolled')).toMatchObject({ ok: true })
    for (const gone of [mina, restored]) expect(await statusOf(server, gone)).toBe(401)
    expect((await connectRaw(server.url, code, mina)).code).toBe('unauthorized')
    expect((await page.restore()).status).toBe(401)
    for (const voided of codes) expect((await redeem(server, voided)).status).toBe(404)
  })

  test('leaves no code or token to a session that asks for one while it is being signed out', async () => {
    const server = await start()
    const thief = await server.createPlayer()
    await setLogin(server, thief, MINA)
    const owner = (await signIn(server, MINA)).body
    const [slow, quick] = await Promise.all([
      makeRecoveryCode(server, thief, MINA),
      server.call('POST', '/api/me/short-code', thief),
      server.call('DELETE', '/api/me/sessions', owner),
    ])
    for (const { status, body } of [slow, quick]) {
      if (status === 201) expect((await redeem(server, body.recoveryCode ?? body.shortCode)).status).toBe(404)
      else expect(status).toBe(401)
    }
  })

  test('lists a player’s browsers in words, and signs out one, but never another player’s', async () => {
    const server = await start()
    const mina = await server.createPlayer()
    const page = pageAt(server)
    const body = { recoveryCode: await makeShortCode(server, mina) }
    const phone = (await page.call('POST', '/api/recoveries', { body })).body
    const list = async (asker: Credentials) => (await server.call('GET', '/api/me/sessions', asker)).body.sessions
    const sessions = await list(mina)
    expect(sessions).toMatchObject([
      { browser: null, system: null, isCurrent: true },
      { browser: 'Safari', system: 'iOS', isCurrent: false },
    ])

    skipTime(3_600_000)
    await statusOf(server, phone)
    await expect.poll(async () => (await list(mina))[1].seenAt).toBeGreaterThanOrEqual(sessions[1].seenAt + 3_600_000)

    const path = `/api/me/sessions/${sessions[1].sessionId}`
    expect((await server.call('DELETE', path, await server.createPlayer('Joon'))).status).toBe(404)
    expect((await page.call('DELETE', path, phone)).status).toBe(204)
    expect([await statusOf(server, phone), await statusOf(server, mina), page.jar.size]).toEqual([401, 200, 0])
  })
})

describe('the cookie', () => {
  it.for([
    [PAGE, []],
    ['https://play.example', ['Secure']],
  ])('at %s is HttpOnly, strict, long-lived and for one route', async ([origin, more]) => {
    const page = pageAt(await startTestServer(), origin)
    const made = await page.call('POST', '/api/players', { body: { name: 'Mina' } })
    for (const { headers } of [made, await page.call('PUT', COOKIE_ROUTE, made.body), await page.restore()]) {
      const attributes = headers.get('Set-Cookie')!.split('; ').slice(1)
      expect(attributes.filter((attribute) => !attribute.startsWith('Expires')).sort()).toEqual(
        ['HttpOnly', 'Max-Age=34560000', `Path=${COOKIE_ROUTE}`, 'SameSite=Strict', ...more].sort(),
      )
      expect(headers.get('Access-Control-Allow-Origin')).toBeNull()
    }
  })

  it('gives no token to another port or scheme of the host, and is no token itself', async () => {
    const server = await startTestServer()
    const page = pageAt(server)
    const mina = await page.signUp()
    const [[name, value]] = page.jar
    for (const origin of ['http://nas.test:5000', 'https://nas.test:31873']) {
      const neighbour = pageAt(server, origin, new Map(page.jar))
      expect((await neighbour.restore()).body).toEqual({ players: [] })
      // Nor under the name that its own cookies have.
      neighbour.jar.clear()
      const own = await neighbour.signUp()
      const renamed = [...neighbour.jar.keys()][0].replace(own.playerId, mina.playerId)
      expect((await pageAt(server, origin, new Map([[renamed, value]])).restore()).status).toBe(401)
    }
    for (const origin of [{}, { Origin: 'null' }]) {
      const headers = { Cookie: `${name}=${value}`, ...origin }
      expect((await server.call('POST', COOKIE_ROUTE, { headers })).status).toBe(403)
      expect((await server.call('GET', '/api/me', { headers })).status).toBe(401)
    }
    for (const token of [value, value.split('.')[1]]) expect(await statusOf(server, { ...mina, token })).toBe(401)
  })

  it('keeps apart two servers on one host', async () => {
    const jar = new Map()
    const pages = [
      pageAt(await startTestServer(), PAGE, jar),
      pageAt(await startTestServer(), 'http://nas.test:8080', jar),
    ]
    for (const [index, page] of pages.entries()) await page.signUp(`Player ${index}`)
    for (const [index, page] of pages.entries()) {
      expect((await page.restore()).body.players).toMatchObject([{ name: `Player ${index}` }])
    }
  })

  it('brings back every player of a browser, the last one used first', async () => {
    const page = pageAt(await startTestServer())
    const names = async () => (await page.restore()).body.players.map(({ name }) => name)
    const mina = await page.signUp('Mina')
    skipTime(1000)
    await page.signUp('Joon')
    expect(await names()).toEqual(['Joon', 'Mina'])
    skipTime(1000)
    await page.call('PUT', COOKIE_ROUTE, mina)
    expect(await names()).toEqual(['Mina', 'Joon'])
  })

  it.skipIf(!hasNginx)('passes through nginx', async () => {
    const folder = temporaryFolder()
    const serverPorts = [(await startTestServer()).running.port]
    const nginx = await startNginx({ serverPorts, webDirectory: folder, cardAssetsDirectory: folder })
    onTestFinished(() => nginx.stop())
    const page = pageAt(apiAt(nginx.url), 'https://play.example')
    const { playerId } = await page.signUp()
    expect((await page.restore()).body.players).toMatchObject([{ playerId }])
  })

  it('is given to a token of schema 1, which is listed and signed out like any other', async () => {
    const folder = temporaryFolder()
    const old = await openSqlite(folder, schema.migrations.slice(0, 1))
    await old.commit(async (sql) => {
      await sql.insertInto('players').values({ id: 'mina', name: 'Mina', createdAt: 1, seenAt: 1 }).execute()
      const tokens = ['phone', 'laptop'].map((token) => ({ hash: hashOf(token), playerId: 'mina', createdAt: 1 }))
      await sql.insertInto('tokens').values(tokens).execute()
    })
    await old.close()
    const server = await startTestServer({ PLAYUNIARE_DATA_DIR: folder })
    const page = pageAt(server)
    await page.call('PUT', COOKIE_ROUTE, { token: 'phone' })
    const [phone] = (await page.restore()).body.players
    const { sessions } = (await server.call('GET', '/api/me/sessions', phone)).body
    expect(sessions).toMatchObject([{ browser: 'Safari', isCurrent: true }, { browser: null }])
    await server.call('DELETE', `/api/me/sessions/${sessions[1].sessionId}`, phone)
    const statuses = await Promise.all(['phone', 'laptop'].map((token) => statusOf(server, { ...phone, token })))
    expect(statuses).toEqual([200, 401])
  })

  it('is not set for a program', async () => {
    const server = await startTestServer()
    expect((await server.call('POST', '/api/players', { body: { name: 'Bot' } })).headers.getSetCookie()).toEqual([])
  })
})

describe('passwords', () => {
  it.for([
    ['Mina', 'ｍｉｎａ', 'MI\u200bNA'],
    ['straße', 'STRASSE', 'STRAẞE'],
    ['İpek', 'ipek', 'IPEK', 'I\u0307pek'],
    ['ΟΔΟΣ', 'οδοσ', 'οδος'],
    ['민아', '민아'.normalize('NFD')],
  ])('reads every spelling of %s as one login', (spellings) => {
    expect(new Set(spellings.map(foldLogin)).size).toBe(1)
    expect(foldLogin(spellings[0])).not.toBe(foldLogin(`${spellings[0]}2`))
  })

  it('names the limit that a login or a password breaks', async () => {
    const server = await startTestServer()
    const mina = await server.createPlayer()
    for (const [change, message] of [
      [{ login: ' ' }, 'login: Must not be empty'],
      [{ login: '\u200b' }, 'login: Must not be blank'],
      [{ login: 'x'.repeat(65) }, 'login: At most 64'],
      [{ password: '1234567' }, 'password: At least 8'],
      [{ password: 'x'.repeat(257) }, 'password: At most 256'],
    ] as const) {
      const { status, body } = await setLogin(server, mina, { ...MINA, ...change })
      expect([status, body.message]).toEqual([400, expect.stringContaining(message)])
    }
  })

  it('stores and logs no password, token, cookie or code', async () => {
    const server = await startTestServer()
    const page = pageAt(server)
    const mina = await page.signUp()
    await setLogin(server, mina, MINA)
    const codes = [await makeShortCode(server, mina), (await makeRecoveryCode(server, mina, MINA)).body.recoveryCode]
    await server.stop()
    const { database } = await openTestStore({ PLAYUNIARE_DATA_DIR: server.config.dataDirectory })
    const kept = JSON.stringify([await dumpTables(database.sql), server.logLines])
    expect(kept).toContain(`scrypt$${COST.N}$${COST.r}$${COST.p}$`)
    const cookie = [...page.jar.values()][0].split('.')[1]
    for (const secret of [
      MINA.password,
      mina.token,
      cookie,
      ...codes,
      ...codes.map((code) => code.replaceAll('-', '')),
    ])
      expect(kept).not.toContain(secret)
  })

  it('stops an address that guesses, and lets the right password from another pass its queue', async () => {
    // Dearer hashes, so that the guesses are still queued when the right password comes.
    const { p } = COST
    onTestFinished(() => void (COST.p = p))
    COST.p = 3
    const server = await startTestServer({ PLAYUNIARE_RATE_LIMITS: 'on', PLAYUNIARE_TRUSTED_PROXIES: '127.0.0.1' })
    const mina = await server.createPlayer()
    await setLogin(server, mina, MINA)
    const headers = { 'X-Forwarded-For': '203.0.113.1' }
    const statuses: number[] = []
    const guesses = Array.from({ length: 61 }, async (_, count) => {
      statuses.push((await signIn(server, { ...MINA, password: `guess ${count}` }, headers)).status)
    })
    await expect.poll(() => statuses, { timeout: 60_000 }).toContain(429)
    const body = { password: 'a guess' }
    expect((await server.call('POST', '/api/me/recovery-code', { ...mina, body, headers })).status).toBe(429)

    expect((await signIn(server, MINA, { 'X-Forwarded-For': '203.0.113.2' })).status).toBe(201)
    expect(statuses.length).toBeLessThan(guesses.length)
    await Promise.all(guesses)
    expect(statuses.filter((status) => status === 401)).toHaveLength(60)
  })
})

it('drops a socket whose session was signed out while it was being admitted', async () => {
  const server = await startTestServer()
  const { code, players } = await startGame(server)
  const kept = await comeByShortCode(server, players[0])
  const { rooms } = server.running
  const open = rooms.open.bind(rooms)
  vi.spyOn(rooms, 'open').mockImplementationOnce(async (...room) => {
    await server.call('DELETE', '/api/me/sessions', kept)
    return open(...room)
  })
  expect(await (await connectRaw(server.url, code, players[0])).closed).toBe('io server disconnect')
})

describe.skipIf(!hasPostgres)('two nodes', () => {
  /** Mina's socket is on the first node, which reaches the database through a relay. */
  async function twoNodes() {
    const { port, createDatabase } = await postgres()
    const url = await createDatabase()
    const relay = await startRelay(() => port)
    const first = await startTestServer({ PLAYUNIARE_DATABASE_URL: url.replace(`:${port}/`, `:${relay.port}/`) })
    const second = await startTestServer({ PLAYUNIARE_DATABASE_URL: url })
    const { code, players } = await startGame(first)
    return { url, relay, first, second, code, mina: players[0], socket: await connectRaw(first.url, code, players[0]) }
  }

  it('drops a socket on one node when the other signs its session out', async () => {
    const { first, second, code, mina, socket } = await twoNodes()
    const kept = await comeByShortCode(second, mina)
    const keptSocket = await connectRaw(first.url, code, kept)
    await second.call('DELETE', '/api/me/sessions', kept)
    expect(await socket.closed).toBe('io server disconnect')
    expect(await keptSocket.send('die-rolled')).toMatchObject({ ok: true })
  })

  it('drops it too when the node was cut off and missed the news', async () => {
    const { url, relay, mina, socket } = await twoNodes()
    await queryPostgres(url, `delete from sessions where player_id = '${mina.playerId}'`)
    for (const line of relay.lines()) line.cut()
    expect(await socket.closed).toBe('io server disconnect')
  })

  it('takes a short code on one node only', async () => {
    const { first, second, mina } = await twoNodes()
    const code = await makeShortCode(first, mina)
    const answers = await Promise.all([first, second, first, second].map((node) => redeem(node, code)))
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404])
  })
})
