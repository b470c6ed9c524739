import { chmodSync, cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gameIds, loadGame } from '@playuniare/core/games'
import { HISTORY_REQUESTED, SIGNAL_SENT, SNAPSHOT_REQUESTED } from '@playuniare/core/protocol'
import sharp from 'sharp'
import { Manager } from 'socket.io-client'
import { describe, expect, it, onTestFinished } from 'vitest'
import { roomCommandSchema } from '../../../../packages/core/src/engine/room-commands'
import { type Api, apiAt } from '../testing/api'
import { hasNginx, startNginx } from '../testing/nginx'
import { hasPostgres } from '../testing/postgres'
import { connectRaw } from '../testing/raw-socket'
import { play, startGame } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import { CLUB_PASSWORD, clubSettings, cookiesOf, makeOwner } from '../testing/test-club'
import { startTestServer, temporaryFolder } from '../testing/test-server'

/** All that a members-only server opens to a stranger, beside the app's files. A new route belongs here only on purpose. */
const FOR_STRANGERS = [
  'GET /healthz',
  'GET /livez',
  'GET /metrics',
  'POST /api/players',
  'POST /api/sessions',
  'POST /api/sessions/cookie',
  'POST /api/recoveries',
]
const FOR_PICTURES = ['GET /api/picture-access', 'GET /api/thumbnails/*name', 'GET /card-assets{/*path}']
/** The app's one page, at any address. It is the door too. */
const PAGE_ROUTE = 'GET /^[^.]*$/,/index.html'
const PICTURE = 'UA01BT_CGH-1-001.png'
const TURNED_AWAY = ['unauthorized', 'members-only', 'owner-only', 'banned']

type Server = Awaited<ReturnType<typeof startTestServer>>

/** Express's own table, so that a route is found however it was added. */
function routesIn(router): string[] {
  return router.stack.flatMap(({ route, handle }) => {
    if (route) return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${route.path}`)
    return handle.stack ? routesIn(handle) : []
  })
}

async function everyEventName() {
  const games = await Promise.all(gameIds.map(loadGame))
  const schemas = [roomCommandSchema, ...games.map((game) => game!.schemas.command)]
  const commands = schemas.flatMap(({ options }) => options.map(({ shape }) => shape.type.value))
  return [...new Set<string>([...commands, SNAPSHOT_REQUESTED, HISTORY_REQUESTED, SIGNAL_SENT])]
}

async function siteFiles() {
  const [webDirectory, cardAssetsDirectory] = [temporaryFolder(), temporaryFolder()]
  for (const folder of [webDirectory, cardAssetsDirectory]) chmodSync(folder, 0o755)
  cpSync(new URL('../../../web/public', import.meta.url), webDirectory, { recursive: true })
  cpSync(new URL('../../../web/index.html', import.meta.url), join(webDirectory, 'index.html'))
  const picture = sharp({ create: { width: 60, height: 84, channels: 3, background: 'red' } })
  writeFileSync(join(cardAssetsDirectory, PICTURE), await picture.png().toBuffer())
  const settings = { ...clubSettings, PLAYUNIARE_CARD_ASSETS_DIR: cardAssetsDirectory }
  return {
    webDirectory,
    cardAssetsDirectory,
    start: (more = {}) => startTestServer({ ...settings, ...more }, webDirectory),
  }
}

async function siteBehindNginx() {
  const { start, ...folders } = await siteFiles()
  const server = await start()
  const nginx = await startNginx({ serverPorts: [server.running.port], ...folders, isMembersOnly: true })
  onTestFinished(nginx.stop)
  return { server, site: apiAt(nginx.url, CLUB_PASSWORD) }
}

/** A shared game, a deck and a tournament, so that each address leads to something that could leak. */
async function furnish(api: Api) {
  const { code, players, clients } = await startGame(api)
  await play(clients[1], { type: 'game-conceded' })
  for (const client of clients) client.close()
  let shareId
  for (const { token } of players)
    ({ shareId } = (
      await api.call('PUT', `/api/rooms/${code}/games/1/sharing`, { token, body: { isAgreed: true } })
    ).body)
  const post = async (path: string, body: object) => (await api.call('POST', path, { ...players[0], body })).body
  const { deckId } = await post('/api/decks', { source: '4 x UA01BT/CGH-1-001' })
  const { tournamentId } = await post('/api/tournaments', { name: 'Friday', game: 'cards', format: 'swiss' })
  const { playerId } = await api.createPlayer('Bystander')
  const parts = { code, gameNumber: 1, shareId, deckId, id: tournamentId, playerId }
  expect(Object.values(parts)).not.toContain(undefined)
  return parts
}

async function walkRoutes(server: Server, home: Api, site: Api) {
  const parts = await furnish(home)
  const owner = await makeOwner(home)
  const routes = routesIn(server.running.app.router).filter((route) => route !== PAGE_ROUTE)
  expect(routes).toEqual(expect.arrayContaining([...FOR_STRANGERS, ...FOR_PICTURES, 'GET /api/replays/:shareId']))
  const guarded = routes.filter((route) => !FOR_STRANGERS.includes(route))
  const forOwners = guarded.filter((route) => route.includes(' /api/owner/'))

  function ask(route: string, caller: { token?: string; headers?: Record<string, string> }) {
    const [method, pattern] = route.split(' ')
    const path = pattern!.replace(/\{?\/\*\w+\}?/, `/${PICTURE}`).replace(/:(\w+)/g, (_, name) => parts[name] ?? 'none')
    return site.call(method!, path, { ...caller, body: method === 'GET' ? undefined : {} })
  }
  async function openTo(caller: Parameters<typeof ask>[1]) {
    const open: string[] = []
    for (const route of guarded) {
      const { status, body } = await ask(route, caller)
      expect(status, route).toBeLessThan(500)
      if (!TURNED_AWAY.includes(body?.code)) open.push(route)
      else expect(forOwners.includes(route) ? [403] : [401, 403], route).toContain(status)
    }
    return open
  }
  async function enter(name: string) {
    const answer = await home.call('POST', '/api/players', { body: { name, clubPassword: CLUB_PASSWORD } })
    return { ...answer.body, cookie: { headers: { Cookie: cookiesOf(answer) } } }
  }

  const [member, banned] = [await enter('Member'), await enter('Banned')]
  await owner.ban(banned)
  for (const stranger of [{}, { token: 'guessed' }, banned, banned.cookie]) expect(await openTo(stranger)).toEqual([])
  expect((await openTo(member.cookie)).toSorted()).toEqual(FOR_PICTURES)
  for (const route of FOR_PICTURES.slice(1)) {
    const { status, headers } = await ask(route, member.cookie)
    expect([status, headers.get('Content-Type'), headers.get('Cache-Control')]).toEqual([
      200,
      expect.stringMatching(/^image/),
      expect.stringMatching(/^private, /),
    ])
  }

  const { text: plainPage } = await site.call('GET', '/')
  expect(plainPage).toContain('og:title')
  for (const path of [`/rooms/${parts.code}`, `/d/${parts.deckId}`, `/r/${parts.shareId}`, '/rooms/ABC234'])
    expect(await site.call('GET', path)).toMatchObject({ status: 200, text: plainPage })
  for (const path of ['/manifest.json', '/icon-192.png', '/healthz'])
    expect((await site.call('GET', path)).status).toBe(200)

  expect(await openTo(member)).toEqual(guarded.filter((route) => !forOwners.includes(route)))
  expect(await openTo(owner)).toEqual(guarded)
}

async function walkEvents(home: Api, site: Api) {
  const names = await everyEventName()
  expect(names).toEqual(expect.arrayContaining(['chat-sent', 'card-drawn']))
  const { code, clients } = await startGame(home)
  for (const client of clients) client.close()
  const [owner, member, banned] = [await makeOwner(home), await home.createPlayer(), await home.createPlayer()]
  const watch = (token?: string) => connectRaw(site.url, code, { token, role: 'spectator' })

  const beforeBan = await watch(banned.token)
  await owner.ban(banned)
  expect(await beforeBan.closed).toBe('io server disconnect')
  for (const token of [undefined, 'guessed', banned.token])
    expect(await watch(token)).toMatchObject({ code: 'unauthorized' })

  // A client that ignores its refusal, and sends the event all the same.
  for (const name of names) {
    for (const token of [undefined, banned.token]) {
      const frames: string[] = []
      const { engine } = new Manager(site.url, {
        query: { room: code },
        transports: ['websocket'],
        reconnection: false,
      })
      engine.on('data', (frame) => {
        frames.push(String(frame))
        engine.write(`21${JSON.stringify([name, { commandId: name }])}`)
      })
      engine.write(`0${JSON.stringify({ token })}`)
      await new Promise((resolve) => engine.on('close', resolve))
      expect(frames, name).toEqual([expect.stringMatching(/^4.*"unauthorized"/)])
    }
  }

  // In a room, an owner is one more spectator.
  const outcomes = []
  for (const { token } of [member, owner]) {
    const { snapshot, send } = await watch(token)
    const accepted = []
    for (const name of names) if (name !== SIGNAL_SENT && (await send(name)).ok !== false) accepted.push(name)
    outcomes.push({ view: snapshot.view, seq: snapshot.seq, accepted })
  }
  expect(outcomes[0]).toMatchObject({ accepted: [SNAPSHOT_REQUESTED], seq: clients[0].state!.seq })
  expect(outcomes[1]).toEqual(outcomes[0])
}

describe('a members-only server opens each route and event only to those whom it is for', () => {
  const postgres = usePostgres()

  it('by itself', async () => {
    const server = await (await siteFiles()).start()
    await walkRoutes(server, server, server)
    await walkEvents(server, server)
  })

  it.skipIf(!hasNginx)('through nginx', async () => {
    const { server, site } = await siteBehindNginx()
    await walkRoutes(server, site, site)
    await walkEvents(site, site)
  })

  it.skipIf(!hasPostgres)('on one PostgreSQL node, for players who came and were banned on another', async () => {
    const { start } = await siteFiles()
    const settings = { PLAYUNIARE_DATABASE_URL: await (await postgres()).createDatabase() }
    const [first, second] = await Promise.all([start(settings), start(settings)])
    await walkRoutes(second, first, second)
    await walkEvents(first, second)
  })
})

it.skipIf(!hasNginx)('has nginx serve a club’s picture itself, but to nobody while the server is down', async () => {
  const { server, site } = await siteBehindNginx()
  const answer = await site.call('POST', '/api/players', { body: { name: 'Mina', clubPassword: CLUB_PASSWORD } })
  const fetchPicture = (headers = {}) => site.call('GET', `/card-assets/${PICTURE}`, { headers })
  // Express marks its tags as weak, and nginx does not.
  expect((await fetchPicture({ Cookie: cookiesOf(answer) })).headers.get('ETag')).toMatch(/^"/)
  await server.stop()
  expect((await fetchPicture()).status).toBeGreaterThanOrEqual(500)
})
