import { type ChildProcess, spawn } from 'node:child_process'
import { tmpdir } from 'node:os'
import { endProcess, hasEnded, waitUntil } from './programs'

export type Settings = Record<string, string>

/** The test's settings alone, whatever the developer's shell holds. */
export function environmentWith(settings: Settings) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('PLAYUNIARE_'))
  return {
    ...Object.fromEntries(inherited),
    PLAYUNIARE_HOST: '127.0.0.1',
    PLAYUNIARE_RATE_LIMITS: 'off',
    PLAYUNIARE_METRICS_CLIENTS: '127.0.0.1',
    ...settings,
  }
}

/** The built server as a process of its own, which can be killed and started again on its port. */
export class ServerProcess {
  readonly port: number
  readonly url: string
  child!: ChildProcess
  /** All that it has printed, across restarts. */
  output = ''
  readonly #cli: string
  readonly #settings: Settings

  constructor(cli: string, port: number, settings: Settings) {
    this.#cli = cli
    this.port = port
    this.url = `http://127.0.0.1:${port}`
    this.#settings = { ...settings, PLAYUNIARE_PORT: String(port) }
  }

  async start() {
    const from = this.output.length
    const child = (this.child = spawn(process.execPath, [this.#cli], {
      env: environmentWith(this.#settings),
      cwd: tmpdir(),
    }))
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (this.output += chunk))
    await waitUntil(
      () => hasEnded(child) || this.output.includes('"urls"', from),
      () => this.output.slice(from),
    )
    if (hasEnded(child)) throw new Error(`The server did not start: ${this.output.slice(from)}`)
    return this
  }

  stop(signal: NodeJS.Signals = 'SIGKILL') {
    return endProcess(this.child, signal)
  }
}
