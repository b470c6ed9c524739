import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import getPort from 'get-port'
import type { Reading } from './probe'
import type { StallReading } from './stalls/stall-probe'

export const LOOPBACK = '127.0.0.1'

export interface Program {
  script: URL
  settings(port: number): Record<string, string>
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK)
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy())
}

/** A server in a process of its own, on loopback, with the probe inside. */
export class ServerProcess {
  readonly port: number
  readonly url: string
  readonly #child: ChildProcess

  private constructor({ script, settings }: Program, port: number) {
    this.port = port
    this.url = `http://${LOOPBACK}:${port}`
    this.#child = fork(script, {
      execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
      // Neither the shell's settings nor a `.env` file may point a measured server at real data.
      env: { NODE_ENV: 'production', ...settings(port) },
      cwd: new URL('.', import.meta.url),
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    // Its clients would wait for ever.
    this.#child.once('exit', (code, signal) => {
      if (this.#child.killed) return
      console.error(`${script.pathname} ended by itself (${signal ?? `exit code ${code}`})`)
      process.exit(1)
    })
  }

  static async start(program: Program): Promise<ServerProcess> {
    const server = new ServerProcess(program, await getPort({ host: LOOPBACK }))
    while (!(await isListening(server.port))) await setTimeout(50)
    return server
  }

  static async during<Result>(program: Program, use: (server: ServerProcess) => Promise<Result>): Promise<Result> {
    const server = await ServerProcess.start(program)
    return use(server).finally(() => server.stop())
  }

  async cpuMicroseconds(): Promise<number> {
    return (await this.#ask<Reading>('usage')).cpuMicroseconds
  }

  /** As it is, garbage and all. */
  async rssBytes(): Promise<number> {
    return (await this.#ask<Reading>('usage')).rssBytes
  }

  /** After collecting garbage. */
  memory(): Promise<Reading> {
    return this.#ask('memory')
  }

  stall(): Promise<StallReading> {
    return this.#ask('stall')
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL')
    await once(this.#child, 'exit')
  }

  async #ask<Answer>(question: 'usage' | 'memory' | 'stall'): Promise<Answer> {
    this.#child.send(question)
    const [reading] = await once(this.#child, 'message')
    return reading
  }
}
