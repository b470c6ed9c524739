import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { freePort } from '../../../server/src/testing/programs'

type Settings = Record<string, string>

const entryPath = fileURLToPath(new URL('seeded-server.js', import.meta.url))
const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('PLAYUNIARE_'))

/** The built product in a process of its own, on a free loopback port and a new data folder, with seeded deals. */
export class TestServer {
  url = ''
  readonly logLines: string[] = []
  readonly #folder = mkdtempSync(join(tmpdir(), 'playuniare-browser-'))
  #settings: Settings = {
    PLAYUNIARE_HOST: '127.0.0.1',
    PLAYUNIARE_DATA_DIR: this.#folder,
    PLAYUNIARE_RATE_LIMITS: 'off',
  }
  readonly #seed: number
  #process: ChildProcess | undefined

  constructor(seed: number) {
    this.#seed = seed
  }

  /** Starts, or starts again on the same port and data, with these settings added. */
  async start(settings: Settings = {}) {
    await this.kill()
    this.#settings = { ...this.#settings, ...settings }
    this.#settings.PLAYUNIARE_PORT ??= String(await freePort())
    const env = { ...Object.fromEntries(inherited), ...this.#settings }
    const child = (this.#process = spawn(process.execPath, [entryPath, String(this.#seed)], {
      cwd: this.#folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    }))
    this.url = await new Promise<string>((resolve, reject) => {
      child.once('exit', () => reject(new Error('The server did not start. Has `npm run build` been run?')))
      createInterface(child.stdout).on('line', (line) => {
        this.logLines.push(line)
        if (line.includes('"urls"')) resolve(new URL(JSON.parse(line).urls[0]).origin)
      })
    })
  }

  /** Starts again as if this many minutes had passed since the test began. */
  async restartAfter(minutes: number) {
    await this.start({ CLOCK_AHEAD_MS: String(minutes * 60_000) })
  }

  /** SIGKILL: it gets no chance to tidy up. */
  async kill() {
    const child = this.#process
    this.#process = undefined
    if (child?.kill('SIGKILL')) await once(child, 'exit')
  }

  async dispose() {
    await this.kill()
    rmSync(this.#folder, { recursive: true, force: true })
  }
}
