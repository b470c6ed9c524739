import { appendFileSync, chmodSync, chownSync, cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import sharp from 'sharp'
import { expect } from 'vitest'
import { type Api, apiAt } from '../api'
import { readPage } from '../docs-example'
import { CARD_OWNER } from '../nginx'
import { freePort, isRoot } from '../programs'
import { caughtUp, play, startGame, zoneOf } from '../running-game'
import { temporaryFolder } from '../test-server'
import { type Compose, type Deploy, run } from './deployment'

const repository = fileURLToPath(new URL('../../../../..', import.meta.url))
const PICTURE = 'ZZ01BT_MOS-1-001.png'
const patiently = { timeout: 120_000, interval: 500 }

/** As on a NAS, UID 1000 owns the folder and nobody else may look in. Only root can arrange that. */
async function writePictures() {
  const folder = temporaryFolder()
  await sharp({ create: { width: 600, height: 838, channels: 3, background: 'red' } }).toFile(join(folder, PICTURE))
  if (isRoot) for (const path of [folder, join(folder, PICTURE)]) chownSync(path, CARD_OWNER.uid, CARD_OWNER.gid)
  else chmodSync(folder, 0o755)
  return folder
}

/** The Compose commands in the block of docs/deploy.md that holds this text, each as its words. */
function documented(text: string) {
  const blocks = [...readPage('deploy.md').matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block!)
  const commands = blocks.find((block) => block.includes(text))!.matchAll(/docker compose ([^#&\n]+)/g)
  return [...commands].map(([, words]) => words!.trim().split(' '))
}

const healthy = (site: Api) =>
  expect.poll(async () => (await site.call('GET', '/healthz').catch(() => undefined))?.status, patiently).toBe(200)

async function checkFiles(site: Api, compose: Compose, pictures: string) {
  const script = /<script type="module"[^>]* src="([^"]+)"/.exec((await site.call('GET', '/')).text)![1]!
  expect((await site.call('GET', script)).headers.get('Content-Type')).toContain('javascript')
  expect((await site.call('GET', `/card-assets/${PICTURE}`)).text).toMatch(/^.PNG/s)
  expect((await site.call('GET', `/api/thumbnails/${PICTURE}`)).text).toMatch(/^RIFF.*WEBP/s)
  expect((await site.call('GET', '/metrics')).status).toBe(404)
  for (const service of ['web', 'server']) {
    expect((await compose('exec', service, 'id', '-u')).trim()).toBe(String(CARD_OWNER.uid))
    await expect(compose('exec', service, 'touch', '/card-assets/new')).rejects.toThrow('Read-only file system')
  }
  expect(readdirSync(pictures)).toEqual([PICTURE])
}

/** Builds the last commit's images, and does with them what docs/deploy.md tells an operator to. */
export async function checkImages(deploy: Deploy) {
  const [clone, pictures, port] = [temporaryFolder(), await writePictures(), await freePort()]
  await run(['git', 'clone', repository, clone])
  cpSync(join(clone, '.env.example'), join(clone, '.env'))
  const settings = [`PLAYUNIARE_PRODUCTION_HTTP_PORT=127.0.0.1:${port}`, `PLAYUNIARE_CARD_ASSETS_DIR=${pictures}`]
  appendFileSync(join(clone, '.env'), `\n${settings.join('\n')}\n`)
  const compose = await deploy(clone)
  const site = apiAt(`http://127.0.0.1:${port}`)

  for (const words of documented('git pull')) await compose(...words)
  await healthy(site)
  await checkFiles(site, compose, pictures)

  const games = [await startGame(site), await startGame(site, { transports: ['polling'] })]
  const drawers = games.map(({ clients }) => clients[0])
  const draw = () => Promise.all(drawers.map((client) => play(client, { type: 'card-drawn' })))
  await draw()
  await compose('restart')
  await draw()
  // New containers, so only the volume is left.
  await compose('down')
  await compose('up', '-d')
  await draw()
  for (const { clients } of games) {
    await caughtUp(...clients)
    expect(zoneOf(clients[1], 0, 'hand')).toHaveLength(10)
  }

  const [fetchBackups, backUp] = documented('playuniare backup')
  await compose(...backUp!)
  await compose(...fetchBackups!)
  const backup = backUp!.at(-1)!
  expect(readdirSync(join(clone, 'backups')).map((name) => `backups/${name}`)).toContain(backup)
  await draw()
  for (const words of documented('playuniare restore'))
    await compose(...words.map((word) => (word.endsWith('.sqlite') ? backup : word)))
  await healthy(site)
  for (const { code, players } of games) {
    const hand = zoneOf(await site.join(players[0], code), 0, 'hand')
    expect(hand, 'the draw after the backup is gone').toHaveLength(10)
  }
  expect(await compose('logs')).not.toMatch(/"level":"(warn|error|fatal)"|\[emerg\]/)
}
