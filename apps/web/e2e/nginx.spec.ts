import { chmodSync, chownSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { CARD_OWNER, hasNginx, startNginx } from '../../server/src/testing/nginx'
import { isRoot } from '../../server/src/testing/programs'
import { expect, test as base } from './harness'
import { draw, handOf, keepHands, logOf, say } from './harness/moves'
import { concede, createRoom, getReady, joinRoom } from './harness/rooms'
import { cardNumbersOf, importInLobby, writeImages } from './table/setups'

const cardNumbers = cardNumbersOf('NAS').slice(0, 13)
const webDirectory = fileURLToPath(new URL('../../../dist/web', import.meta.url))

const test = base.extend<{ imageFolder: string }>({
  /** As on the NAS: read-only, and for its owner alone. */
  async imageFolder({ browser }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'playuniare-images-'))
    const painter = await browser.newPage()
    await writeImages(painter, folder, cardNumbers).finally(() => painter.close())
    for (const path of [...readdirSync(folder).map((name) => join(folder, name)), folder]) {
      if (isRoot) chownSync(path, CARD_OWNER.uid, CARD_OWNER.gid)
      chmodSync(path, path === folder ? 0o500 : 0o400)
    }
    await use(folder)
    chmodSync(folder, 0o700)
    rmSync(folder, { recursive: true })
  },
  async settings({ imageFolder }, use) {
    await use({
      PLAYUNIARE_CARD_ASSETS_DIR: imageFolder,
      PLAYUNIARE_RATE_LIMITS: 'on',
      PLAYUNIARE_TRUSTED_PROXIES: '127.0.0.1',
    })
  },
  /** Players come to nginx instead. */
  async server({ server, imageFolder }, use) {
    const serverPorts = [Number(new URL(server.url).port)]
    const nginx = await startNginx({ serverPorts, webDirectory, cardAssetsDirectory: imageFolder })
    server.url = nginx.url
    await use(server)
    await nginx.stop()
  },
})

/** Makes every WebSocket handshake fail, as behind a proxy that does not pass upgrades on. */
function breakWebSockets() {
  globalThis.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(String(url).replace('transport=websocket', 'transport=none'))
    }
  }
}

test.skip(!hasNginx)

for (const transport of ['websocket', 'polling']) {
  test(`two people play through nginx on a plain http name, over ${transport}`, async ({ newPlayer, server }) => {
    const [mina, joon] = [
      await newPlayer({ name: 'Mina', isOnLan: true }),
      await newPlayer({ name: 'Joon', isOnLan: true }),
    ]
    const usedTransports = new Set<string>()
    const imageSources = new Set<string>()
    for (const page of [mina, joon]) {
      if (transport === 'polling') await page.addInitScript(breakWebSockets)
      page.on('websocket', (socket) => socket.on('framereceived', () => usedTransports.add('websocket')))
      page.on('response', (response) => {
        if (response.url().includes('transport=polling')) usedTransports.add('polling')
        // Express marks its tags as weak, and nginx does not.
        if (response.url().includes('/card-assets/'))
          imageSources.add(response.headers().etag?.startsWith('"') ? 'nginx' : 'server')
      })
    }

    await joinRoom(joon, await createRoom(mina))
    expect(await mina.evaluate(() => isSecureContext)).toBe(false)
    await importInLobby(mina, cardNumbers.map((number, index) => `${index === 0 ? 2 : 4} x ${number}`).join('\n'))
    await getReady(mina, joon)
    await keepHands(mina, joon)
    await draw(mina, 0)
    for (const page of [mina, joon]) await expect(handOf(page, 0)).toHaveCount(8)
    // An image becomes a card's background only once it has loaded.
    for (const face of await handOf(mina, 0).locator('.card-shape').all())
      await expect(face).toHaveCSS('background-image', /thumbnails\/UE99BT_/)
    // The preview is the whole picture.
    await handOf(mina, 0).last().hover()
    await expect.poll(() => imageSources.size).toBe(1)
    expect([...usedTransports]).toEqual([transport])

    await server.start()
    await joon.reload()
    await say(mina, 'Still here')
    await expect(logOf(joon)).toContainText('Still here')
    await concede(joon)
    expect([...imageSources]).toEqual(['nginx'])
  })
}
