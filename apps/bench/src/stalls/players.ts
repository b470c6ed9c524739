import { type Rig, times } from './rig'

const CLUB_SIZE = 30
const BROWSER_COUNT = 1000
/** What fits in a request, beside its other fields. */
const BODY_BYTES = 16_000
const HEADER_BYTES = 60_000

export async function measurePlayers(rig: Rig): Promise<void> {
  const [{ token } = await rig.newPlayer()] = await rig.measure(`${CLUB_SIZE} new players at once`, () =>
    Promise.all(times(CLUB_SIZE, () => rig.newPlayer())),
  )
  const password = 'correct horse battery'
  // A user agent is matched against long lists of patterns.
  const headers = { Origin: rig.url, 'User-Agent': 'Mozilla/5.0 (/'.padEnd(HEADER_BYTES, '1/ (') }

  await rig.measure('Reading and renaming a player', async () => {
    await rig.call('GET /api/me', { token })
    await rig.call('PATCH /api/me', { token, body: { name: 'Mina' } })
    await rig.call('PATCH /api/me', { token, body: { name: 'e\u0301'.repeat(BODY_BYTES / 4) }, status: 400 })
  })
  const recoveryCode = await rig.measure('Setting a password, and making codes', async () => {
    await rig.call('PUT /api/me/login', { token, body: { login: 'mina', password } })
    await rig.call('GET /api/me/login', { token })
    await rig.call('POST /api/me/short-code', { token })
    return rig.ask('recoveryCode', 'POST /api/me/recovery-code', { token, body: { password } })
  })
  await rig.measure(`${CLUB_SIZE} sign-ins at once, and one with the longest login and password`, async () => {
    await Promise.all(times(CLUB_SIZE, () => rig.call('POST /api/sessions', { body: { login: 'MINA', password } })))
    // This one character is eighteen in its normal form.
    const longest = '\ufdfa'.repeat(BODY_BYTES / 8)
    await rig.call('POST /api/sessions', { body: { login: longest, password: longest }, status: 401 })
  })
  await rig.measure('Setting the cookie, and trading it for a token', async () => {
    const Authorization = `Bearer ${token}`
    const answer = await fetch(`${rig.url}/api/sessions/cookie`, {
      method: 'PUT',
      headers: { ...headers, Authorization },
    })
    const [cookie] = answer.headers.getSetCookie().join().split(';')
    await rig.call('POST /api/sessions/cookie', {
      headers: { Origin: rig.url, Cookie: times(300, () => cookie).join('; ') },
    })
  })
  await rig.measure(`Signing in ${BROWSER_COUNT} browsers, listing them and signing them out`, async () => {
    for (let count = 0; count < BROWSER_COUNT; count++) {
      await rig.call('POST /api/recoveries', { body: { recoveryCode }, headers })
    }
    const { sessions } = JSON.parse(await rig.call('GET /api/me/sessions', { token }))
    await rig.call(`DELETE /api/me/sessions/${sessions[1].sessionId}`, { token })
    await rig.call('DELETE /api/me/sessions', { token })
  })
  await rig.measure('The page with the longest address, health, settings, metrics and an error report', async () => {
    for (const path of ['/import?deck='.padEnd(HEADER_BYTES, 'a'), '/healthz', '/livez', '/api/config', '/metrics']) {
      await rig.call(`GET ${path}`)
    }
    await rig.call('POST /api/client-errors', { body: { message: 'a'.repeat(BODY_BYTES) } })
  })
}
