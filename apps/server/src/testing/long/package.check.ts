// Installs the last commit, as a user would. It needs the npm registry.
import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import sharp from 'sharp'
import { expect, it, onTestFinished } from 'vitest'
import { MAX_SHORT_SOURCE_BYTES } from '../../games/cards/source-reader'
import { apiAt } from '../api'
import { example } from '../docs-example'
import { freePort } from '../programs'
import { ServerProcess } from '../server-process'
import { temporaryFolder } from '../test-server'

const repository = fileURLToPath(new URL('../../../../..', import.meta.url))

const TYPED_PROGRAM = `
import { joinRoom } from 'playuniare/client'
import { isTable, type TableCommandInput } from 'playuniare/core'
import { getNeighbor } from 'playuniare/hex'
export const east: number = getNeighbor({ q: 0, r: 0 }, 'E').q
const client = await joinRoom({ url: '', token: '', code: '' })
const ack = await client.send<TableCommandInput>({ type: 'card-drawn', count: 2 })
const view = client.state?.view
export const count: number | undefined = ack.ok && isTable(view) ? view.seats[0]?.zones.hand.length : undefined
// @ts-expect-error There is no such zone.
export const wrong: TableCommandInput = { type: 'card-moved', zone: 'pocket' }
`

async function run(cwd: string, program: string, ...programArguments: string[]) {
  // Without what the package manager running this check has put there.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(config_user_agent|lifecycle|package|command|execpath)/.test(name),
    ),
  )
  const { stdout } = await promisify(execFile)(program, programArguments, { cwd, env }).catch((error) => {
    throw new Error(error.message + error.stdout)
  })
  return stdout
}

async function expectPlayable(cli: string) {
  const settings = { PLAYUNIARE_DATA_DIR: temporaryFolder(), PLAYUNIARE_CARD_ASSETS_DIR: temporaryFolder() }
  const picture = sharp({ create: { width: 600, height: 838, channels: 3, background: 'red' } })
  await picture.toFile(join(settings.PLAYUNIARE_CARD_ASSETS_DIR, 'MOS-1-001.png'))
  const server = new ServerProcess(cli, await freePort(), settings)
  onTestFinished(() => server.stop())
  const { call, createPlayer } = apiAt((await server.start()).url)
  const script = /<script type="module"[^>]* src="([^"]+)"/.exec((await call('GET', '/rooms/ABC234')).text)![1]!
  expect((await call('GET', script)).headers.get('Content-Type')).toContain('javascript')
  expect((await call('GET', '/api/thumbnails/MOS-1-001.png')).text).toMatch(/^RIFF.*WEBP/s)
  // A source this long is read in a thread, which starts from a file of its own.
  const body = { source: '4 x ZZ01BT/MOS-1-001' + '\n'.repeat(MAX_SHORT_SOURCE_BYTES) }
  expect((await call('POST', '/api/decks', { ...(await createPlayer()), body })).body.cards).toMatchObject([
    { count: 4 },
  ])
  const file = Buffer.from('8c63', 'hex')
  expect((await call('POST', '/api/deck-files', { ...(await createPlayer()), body: file })).body.source).toBe('똠')
  return server.url
}

async function expectInstallable(...installArguments: string[]) {
  const folder = temporaryFolder()
  await run(folder, 'npm', 'install', '--prefix', folder, '--no-audit', ...installArguments)
  const url = await expectPlayable(join(folder, 'node_modules/.bin/playuniare'))
  writeFileSync(join(folder, 'example.mjs'), `import 'playuniare/core'\nimport 'playuniare/hex'\n${example.source}`)
  expect(await run(folder, process.execPath, 'example.mjs', url)).toBe(example.output)
  writeFileSync(join(folder, 'typed.mts'), TYPED_PROGRAM)
  await run(
    folder,
    join(repository, 'node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'typed.mts',
  )
}

it('installs from the tarball of a fresh clone, in a folder and globally as the Dockerfile does', async () => {
  const [clone, prefix] = [temporaryFolder(), temporaryFolder()]
  await run(clone, 'git', 'clone', repository, '.')
  const tarball = join(clone, (await run(clone, 'npm', 'pack')).trim().split('\n').at(-1)!)
  await expectInstallable(tarball)
  await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, tarball)
  await expectPlayable(join(prefix, 'bin/playuniare'))
})

it('installs from a git URL', async () => {
  await expectInstallable('--allow-git=root', `git+${pathToFileURL(repository).href}`)
})
