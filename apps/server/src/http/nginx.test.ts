import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import sharp from 'sharp'
import { describe, expect, it, onTestFinished } from 'vitest'
import { apiAt } from '../testing/api'
import { hasNginx, startNginx } from '../testing/nginx'
import { startTestServer, temporaryFolder } from '../testing/test-server'

const FILES = {
  'web/index.html': 'the page',
  'web/assets/app-1.js': 'the script',
  'web/assets/app-2.js': 'the script as it is',
  'web/assets/app-2.js.gz': gzipSync('the script as the build compressed it'),
  'web/favicon.svg': 'the icon',
  'cards/UA01BT_CGH-1-001.png': 'first card',
  'cards/UA01BT/CGH-1-002.png': 'second card',
  'cards/UA01BT_CGH-1-003.png': await sharp({ create: { width: 600, height: 838, channels: 3, background: 'red' } })
    .png()
    .toBuffer(),
  'cards/config.php': 'private',
  'cards/.cache/thumbnail.png': 'private',
  'outside.png': 'private',
}

async function startSite(settings: Record<string, string> = {}, trustedProxies?: string) {
  const folder = temporaryFolder()
  chmodSync(folder, 0o755)
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  symlinkSync('../outside.png', join(folder, 'cards/link.png'))
  const [webDirectory, cardAssetsDirectory] = [join(folder, 'web'), join(folder, 'cards')]
  const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: cardAssetsDirectory, ...settings }, webDirectory)
  const nginx = await startNginx({
    serverPorts: [server.running.port],
    webDirectory,
    cardAssetsDirectory,
    trustedProxies,
  })
  onTestFinished(nginx.stop)
  return { server, nginx, cardAssetsDirectory, site: apiAt(nginx.url) }
}

describe.skipIf(!hasNginx)('the nginx template', () => {
  it('serves files as the server itself would', async () => {
    const { server, site } = await startSite()
    const names = [
      'Content-Security-Policy',
      'Referrer-Policy',
      'X-Content-Type-Options',
      'X-Frame-Options',
      'Cache-Control',
    ]
    const paths = ['/', `/import?deck=${'x'.repeat(30_000)}`, '/api/config', '/api/cards']
    const files = ['/index.html', '/favicon.svg', '/assets/app-1.js', '/assets/app-2.js']
    const pictures = [
      '/card-assets/UA01BT_CGH-1-001.png',
      '/card-assets/UA01BT_CGH-1-002.png',
      '/api/thumbnails/UA01BT_CGH-1-003.png',
    ]
    for (const path of [...paths, ...files, ...pictures]) {
      const [direct, proxied] = [await server.call('GET', path), await site.call('GET', path)]
      expect([proxied.status, proxied.text]).toEqual([200, direct.text])
      expect(names.map((name) => proxied.headers.get(name))).toEqual(names.map((name) => direct.headers.get(name)))
    }
  })

  it('publishes neither the metrics nor anything in the image folder but its images', async () => {
    const { site } = await startSite()
    const inFolder = ['', 'config.php', '.cache/thumbnail.png', 'link.png', '..%2Fcard-assets/config.php']
    for (const path of ['/metrics', '/assets/app-0.js', ...inFolder.map((name) => `/card-assets/${name}`)]) {
      expect([path, (await site.call('GET', path)).status]).toEqual([path, 404])
    }
  })

  it('answers in JSON for the server, and serves its own files while that is down', async () => {
    const { server, site } = await startSite()
    await server.stop()
    expect(await site.call('GET', '/healthz')).toMatchObject({ status: 503, body: { code: 'unavailable' } })
    expect(await site.call('POST', '/api/decks', { body: 'x'.repeat(2_200_000) })).toMatchObject({
      status: 413,
      body: { code: 'too-large' },
    })
    expect((await site.call('GET', '/card-assets/UA01BT_CGH-1-001.png')).text).toBe('first card')
  })

  it('serves the app when it cannot read the image folder', async () => {
    const { site, cardAssetsDirectory } = await startSite()
    chmodSync(cardAssetsDirectory, 0)
    const statuses = []
    for (const path of ['/card-assets/none.png', '/', '/healthz']) statuses.push((await site.call('GET', path)).status)
    chmodSync(cardAssetsDirectory, 0o755)
    expect(statuses).toEqual([404, 200, 200])
  })

  it('logs a failure without the room code or the deck in its address', async () => {
    const { server, nginx, site } = await startSite()
    await server.stop()
    const paths = ['/api/rooms/ABC234/games/1', '/socket.io/?room=ABC234', '/api/decks/ABC234', '/assets/gone.js']
    for (const path of paths) await site.call('GET', path, { headers: { Referer: `${site.url}/rooms/ABC234` } })
    await expect.poll(nginx.readLogs).toContain('"path":"/assets/gone.js","status":404')
    expect(nginx.readLogs()).toContain('"path":"/api/rooms","status":503')
    expect(nginx.readLogs()).not.toContain('ABC234')
  })

  it('names no card in a log, when its picture or its thumbnail fails', async () => {
    const { server, nginx, site } = await startSite()
    const paths = ['/card-assets/CGH-1-404.png', '/api/thumbnails/CGH-1-404.png', '/api/thumbnails/CGH-1-001.png']
    for (const path of paths) await site.call('GET', path)
    await expect.poll(nginx.readLogs).toContain('"path":"/api/thumbnails","status":422')
    expect(nginx.readLogs()).toContain('"path":"/card-assets","status":404')
    expect(nginx.readLogs() + server.logLines.join()).not.toContain('CGH')
  })

  it.for([
    ['lets no client pick the address that its limits count against', undefined, '203.0.113.N', 1],
    ['believes no proxy but those that are listed', '192.0.2.1', '203.0.113.N', 1],
    ['counts the clients of a listed proxy apart', '192.0.2.1, 127.0.0.0/8', '203.0.113.N, 192.0.2.1', 0],
    ['lets no client pick its address through a listed proxy', '127.0.0.1', '203.0.113.N, 10.0.0.5', 1],
  ] as const)('%s', async ([, trustedProxies, forwardedFor, refusedCount]) => {
    // As under Compose, the server trusts nginx's whole network, and so the ranges of a LAN too.
    const settings = { PLAYUNIARE_RATE_LIMITS: 'on', PLAYUNIARE_TRUSTED_PROXIES: '127.0.0.1,10.0.0.0/8' }
    const { site } = await startSite(settings, trustedProxies)
    const reports = Array.from({ length: 31 }, (_, index) =>
      site.call('POST', '/api/client-errors', {
        body: { message: '' },
        headers: { 'X-Forwarded-For': forwardedFor.replace('N', String(index)) },
      }),
    )
    expect((await Promise.all(reports)).filter(({ status }) => status === 429)).toHaveLength(refusedCount)
  })
})
