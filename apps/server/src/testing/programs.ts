import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'

export const isRoot = process.getuid?.() === 0

// Debian keeps these off an ordinary user's PATH.
const POSTGRES_FOLDER = '/usr/lib/postgresql'
const extraFolders = [
  '/usr/sbin',
  ...(existsSync(POSTGRES_FOLDER)
    ? readdirSync(POSTGRES_FOLDER).map((version) => join(POSTGRES_FOLDER, version, 'bin'))
    : []),
]

/** A program's path. If it is missing this says so and how to get it; under CI it throws, since nothing may be skipped. */
export function findProgram(name: string, debianPackage: string) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders]
  const path = folders.map((folder) => join(folder, name)).find(existsSync)
  if (path) return path
  const message = `${name} was not found. To get it: apt-get install ${debianPackage}`
  if (process.env.CI === 'true') throw new Error(message)
  process.stderr.write(`Skipping the tests that need it: ${message}\n`)
}

/** Below the range that the system hands out, so that no client takes it while its server is down. */
export async function freePort() {
  for (;;) {
    const server = createServer().listen(20_000 + Math.floor(Math.random() * 10_000), '127.0.0.1')
    if (!(await once(server, 'listening').catch(() => false))) continue
    const { port } = server.address() as AddressInfo
    await new Promise((resolve) => server.close(resolve))
    return port
  }
}

export async function waitUntil(isMet: () => unknown, describeFailure: () => string, timeoutMs = 90_000) {
  const deadline = Date.now() + timeoutMs
  while (!(await isMet())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting: ${describeFailure()}`)
    await setTimeout(20)
  }
}

export const hasEnded = (child: ChildProcess) => child.exitCode !== null || child.signalCode !== null

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals) {
  if (hasEnded(child)) return
  child.kill(signal)
  await once(child, 'exit')
}
