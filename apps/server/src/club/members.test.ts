import { COOKIE_ROUTE } from '@playuniare/core/protocol'
import { expect, it } from 'vitest'
import { runMaintenance } from '../maintenance'
import { readConfig } from '../platform/config'
import { CLUB_PASSWORD, clubSettings, cookiesOf, makeOwner, OWNER_PASSWORD } from '../testing/test-club'
import { startTestServer } from '../testing/test-server'

const signUp = (server, clubPassword?: unknown, headers = {}) =>
  server.call('POST', '/api/players', { body: { name: 'Mina', clubPassword }, headers })
const mayView = async (server, Cookie: string) =>
  (await server.call('GET', '/api/picture-access', { headers: { Cookie } })).status === 204

it('is open, and has no owner, without the settings', async () => {
  const server = await startTestServer()
  const answer = await signUp(server, 'anything')
  expect([answer.status, cookiesOf(answer)]).toEqual([201, ''])
  expect((await server.call('GET', '/api/club')).body).toMatchObject({ isMembersOnly: false, hasOwnerPassword: false })
  for (const body of [{ password: '' }, { password: 'undefined' }, {}])
    expect((await server.call('POST', '/api/me/owner', { ...answer.body, body })).status).toBe(403)
  expect((await server.call('GET', '/api/owner/players', answer.body)).status).toBe(403)
})

it('makes a player only for the club password, however a phone types it', async () => {
  const server = await startTestServer(clubSettings)
  for (const wrong of [undefined, '', 7, [CLUB_PASSWORD], CLUB_PASSWORD.slice(0, -1), OWNER_PASSWORD])
    expect(await signUp(server, wrong)).toMatchObject({ status: 403, body: { code: 'members-only' } })
  expect(await server.running.store.roster.list({}, { offset: 0, limit: 1 })).toEqual([])
  expect((await signUp(server, `${CLUB_PASSWORD.normalize('NFD')} `)).status).toBe(201)
})

it('keeps members in when the password is set or changed, and lets them sign in without it', async () => {
  const server = await startTestServer()
  const { token } = await server.createPlayer()
  const login = { login: 'mina', password: 'my own password' }
  await server.call('PUT', '/api/me/login', { token, body: login })
  await server.restart({ clubPassword: 'first' })
  const cookie = cookiesOf(await server.call('GET', '/api/club', { token }))
  await server.restart({ clubPassword: 'second' })
  expect((await server.call('GET', '/api/config', { token })).status).toBe(200)
  expect(await mayView(server, cookie)).toBe(true)
  expect(await mayView(server, cookiesOf(await server.call('POST', '/api/sessions', { body: login })))).toBe(true)
  expect((await signUp(server, 'first')).status).toBe(403)
})

it('gives a picture cookie that brings no player back, and ends with its session', async () => {
  const server = await startTestServer(clubSettings)
  const Origin = server.url
  const answer = await signUp(server, CLUB_PASSWORD, { Origin })
  const [pictures, own] = cookiesOf(answer).split('; ') as [string, string]
  expect(answer.headers.getSetCookie()[0]).toMatch(/HttpOnly; SameSite=Strict/)
  const secret = pictures.split('=')[1]
  const restore = (Cookie: string) => server.call('POST', COOKIE_ROUTE, { headers: { Origin, Cookie } })
  expect((await restore(`${own.split('=')[0]}=1.${secret}`)).status).toBe(401)
  expect((await server.call('GET', '/api/me', { token: secret })).status).toBe(401)
  expect(cookiesOf(await restore(`${own}; ${pictures}`))).toContain(pictures)

  const [{ sessionId }] = (await server.call('GET', '/api/me/sessions', answer.body)).body.sessions
  await server.call('DELETE', `/api/me/sessions/${sessionId}`, answer.body)
  expect(await mayView(server, pictures)).toBe(false)
})

it('limits wrong passwords, even if they come at once, and logs none', async () => {
  const server = await startTestServer({ ...clubSettings, PLAYUNIARE_RATE_LIMITS: 'on' })
  const [owner, member] = [await makeOwner(server), await server.createPlayer()]
  const countRefused = async (count: number, guess: () => Promise<{ status: number }>) =>
    (await Promise.all(Array.from({ length: count }, guess))).filter(({ status }) => status === 429).length
  expect(await countRefused(62, () => signUp(server, 'a guess'))).toBe(2)
  expect((await signUp(server, CLUB_PASSWORD)).status).toBe(429)
  const body = { password: 'a guess' }
  expect(await countRefused(21, () => server.call('POST', '/api/me/owner', { ...member, body }))).toBe(1)
  expect((await owner.rescue(member)).status).toBe(429)
  expect((await owner.ask('GET', 'players')).status).toBe(200)
  expect(server.logLines.join()).not.toMatch(new RegExp(`a guess|${CLUB_PASSWORD}|${OWNER_PASSWORD}`))
})

it('keeps an owner until the password changes, and does not bring one back with the old password', async () => {
  const server = await startTestServer(clubSettings)
  const [owner, member] = [await makeOwner(server), await server.createPlayer()]
  const { rescueCode: recoveryCode } = (await owner.rescue(member)).body
  const statusAfter = async (ownerPassword?: string) => {
    await server.restart({ ownerPassword })
    return (await owner.ask('GET', 'players')).status
  }
  expect([await statusAfter(OWNER_PASSWORD), await statusAfter('another'), await statusAfter(OWNER_PASSWORD)]).toEqual([
    200, 403, 403,
  ])
  expect((await server.call('POST', '/api/recoveries', { body: { recoveryCode } })).status).toBe(404)
  await makeOwner(server, owner)
  expect([await statusAfter(undefined), await statusAfter(OWNER_PASSWORD)]).toEqual([403, 403])
})

it('clears no member who stayed away, and no owner even of an open server', async () => {
  const server = await startTestServer(clubSettings)
  const players = [await makeOwner(server), await server.createPlayer()]
  const statusesAYearOn = async () => {
    await runMaintenance(server.running, Date.now() + 365 * 86_400_000)
    return Promise.all(players.map(async ({ token }) => (await server.call('GET', '/api/me', { token })).status))
  }
  expect(await statusesAYearOn()).toEqual([200, 200])
  await server.restart({ clubPassword: undefined })
  expect(await statusesAYearOn()).toEqual([200, 401])
})

it('refuses to start with one password for members and owners', () => {
  const settings = { PLAYUNIARE_CLUB_PASSWORD: 'same', PLAYUNIARE_OWNER_PASSWORD: 'same' }
  expect(() => readConfig(settings)).toThrow('PLAYUNIARE_OWNER_PASSWORD: Must differ')
})
