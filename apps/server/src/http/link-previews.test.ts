import { chmodSync, cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import sharp from 'sharp'
import { describe, expect, it, onTestFinished } from 'vitest'
import { type Api, apiAt } from '../testing/api'
import { hasNginx, startNginx } from '../testing/nginx'
import { play, startGame } from '../testing/running-game'
import { startTestServer, temporaryFolder } from '../testing/test-server'
import { openTournament } from '../testing/test-tournament'

const inWeb = (path: string) => fileURLToPath(new URL(`../../../web/${path}`, import.meta.url))
const plainPage = readFileSync(inWeb('index.html'), 'utf8')

async function tagsOf(site: Api, path: string, headers = {}) {
  const { text } = await site.call('GET', path, { headers })
  const tags = [...text.matchAll(/<meta property="og:(\S+)" content="([^"]*)"/g)].map(([, name, value]) => [
    name,
    value,
  ])
  expect(new Set(tags.map(([name]) => name)).size, 'each tag stands once').toBe(tags.length)
  return Object.fromEntries(tags)
}

describe.for(hasNginx ? ['Node', 'nginx'] : ['Node'])('served by %s', (front) => {
  async function startSite(settings = {}) {
    const webDirectory = temporaryFolder()
    chmodSync(webDirectory, 0o755)
    cpSync(inWeb('public'), webDirectory, { recursive: true })
    cpSync(inWeb('index.html'), join(webDirectory, 'index.html'))
    const server = await startTestServer(settings, webDirectory)
    if (front === 'Node') return { server, site: server }
    const nginx = await startNginx({ serverPorts: [server.running.port], webDirectory })
    onTestFinished(nginx.stop)
    return { server, site: apiAt(nginx.url) }
  }

  it('previews an invite and a shared replay with no name or code, and a withdrawn replay not at all', async () => {
    const { server, site } = await startSite()
    const { code, players, clients } = await startGame(server)
    await play(clients[0], { type: 'game-conceded' })
    const agree = (player, isAgreed) =>
      server.call('PUT', `/api/rooms/${code}/games/1/sharing`, { ...player, body: { isAgreed } })
    await agree(players[0], true)
    const replayPath = `/r/${(await agree(players[1], true)).body.shareId}`
    const titles = {
      [`/rooms/${code}`]: 'Come and play · Card table',
      [`/rooms/${code}?watch`]: 'Come and watch · Card table',
      [replayPath]: 'Replay · Card table',
    }
    for (const [path, title] of Object.entries(titles)) {
      expect(await tagsOf(site, path)).toMatchObject({ title, image: `${site.url}/preview.png` })
      const { text, headers } = await site.call('GET', path)
      expect(text).not.toMatch(new RegExp(`Mina|Joon|${code}`))
      expect(headers.get('Cache-Control')).toBe('no-cache')
      expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';[^,]*$/)
    }
    for (const headers of [{ 'Accept-Language': 'ko-KR,en;q=0.5' }, { 'User-Agent': 'kakaotalk-scrap/1.0' }])
      expect((await tagsOf(site, replayPath, headers)).title).toBe('리플레이 · 카드 테이블')
    await agree(players[0], false)
    for (const path of [replayPath, '/rooms/222222', '/d/nothing', '/r/%20'])
      expect(await site.call('GET', path)).toMatchObject({ status: 200, text: plainPage })
  })

  it('previews a deck by its name, as text, and by none of its cards', async () => {
    const { server, site } = await startSite({ PLAYUNIARE_PUBLIC_URL: 'https://club.example' })
    const mina = await server.createPlayer()
    const { deckId } = (await server.call('POST', '/api/decks', { ...mina, body: { source: '4 UA01BT/CGH-1-001' } }))
      .body
    await server.call('PATCH', `/api/decks/${deckId}`, { ...mina, body: { name: `"><b>$& 덱` } })
    expect(await tagsOf(site, `/d/${deckId}`)).toMatchObject({
      title: '&quot;&gt;&lt;b&gt;$&amp; 덱',
      description: expect.stringContaining('4-card'),
      image: 'https://club.example/preview.png',
    })
    expect((await site.call('GET', `/d/${deckId}`)).text).not.toContain('CGH')
  })

  it('previews a tournament by its name, and by none of its people', async () => {
    const { server, site } = await startSite()
    const { tournamentId } = await openTournament(server, 1, { name: '<b>Friday' })
    expect((await tagsOf(site, `/tournaments/${tournamentId}`)).title).toBe('&lt;b&gt;Friday')
    expect((await site.call('GET', `/tournaments/${tournamentId}`)).text).not.toMatch(/Organiser|Player 1/)
    for (const path of ['/tournaments/AAAAAAAA', `/tournaments/${tournamentId}/tv`])
      expect(await site.call('GET', path)).toMatchObject({ status: 200, text: plainPage })
  })

  it('shows only the site’s name on a server for members', async () => {
    const { server, site } = await startSite({ PLAYUNIARE_CLUB_PASSWORD: 'open sesame' })
    const body = { name: 'Mina', clubPassword: 'open sesame' }
    const code = await server.createRoom((await server.call('POST', '/api/players', { body })).body)
    for (const path of [`/rooms/${code}`, '/d/sample-1'])
      expect(await site.call('GET', path)).toMatchObject({ status: 200, text: plainPage })
    expect((await tagsOf(site, `/rooms/${code}`)).title).toBe('Play Uniare')
  })

  it('serves the manifest, and every picture at the size that is given for it', async () => {
    const { site } = await startSite({ PLAYUNIARE_CLUB_PASSWORD: 'open sesame' })
    const linked = (kind: string) => new RegExp(`rel="${kind}" href="([^"]+)"`).exec(plainPage)![1]
    const manifest = JSON.parse((await site.call('GET', linked('manifest'))).text)
    expect(manifest).toMatchObject({ display: 'standalone', start_url: '/' })
    const others = [
      { src: linked('apple-touch-icon'), sizes: '180x180' },
      { src: '/preview.png', sizes: '1200x630' },
    ]
    for (const { src, sizes } of [...manifest.icons, ...others]) {
      const { width, height } = await sharp(await (await fetch(site.url + src)).arrayBuffer()).metadata()
      expect(`${width}x${height}`, src).toBe(sizes)
    }
  })

  it.runIf(front === 'nginx')('still opens an invite while the server is down', async () => {
    const { server, site } = await startSite()
    await server.stop()
    const page = await site.call('GET', '/rooms/ABC234')
    expect(page).toMatchObject({ status: 200, text: plainPage })
    expect(page.headers.get('Content-Security-Policy')).toContain(`default-src 'self'`)
  })

  it.runIf(front === 'Node')('tells no more of a right code to an address that has guessed too often', async () => {
    const { server, site } = await startSite({ PLAYUNIARE_RATE_LIMITS: 'on' })
    const code = await server.createRoom(await server.createPlayer())
    for (let count = 0; count < 300; count++) await site.call('GET', '/rooms/222222')
    expect((await site.call('GET', `/rooms/${code}`)).text).toBe(plainPage)
  })
})
