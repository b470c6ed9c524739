import { execFileSync } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { type Random, seededRandom, shuffled } from '@playuniare/core/engine'
import { expect } from 'vitest'
import { apiAt } from '../api'
import type { BuiltCli } from '../built-cli'
import type { Postgres } from '../postgres'
import { findProgram, hasEnded, waitUntil } from '../programs'
import { type Relay, startRelay } from '../relay'
import type { ServerProcess } from '../server-process'
import { temporaryFolder } from '../test-server'
import { openTestStore } from '../test-store'
import { startCrowd } from './crowd'

const prlimit = findProgram('prlimit', 'util-linux')
export const canFillDisk = prlimit !== undefined

interface Site {
  nodes: ServerProcess[]
  /** The nodes that new connections avoid. */
  down: Set<ServerProcess>
  relay: Relay
  random: Random
  postgres?: Postgres
}

const someNode = ({ nodes, random }: Site) => nodes[random.below(nodes.length)]!
const someLines = ({ relay, random }: Site) => relay.lines().filter(() => random.below(2) === 0)
const aMoment = ({ random }: Site, leastMs: number) => setTimeout(leastMs + random.below(500))

const faults = {
  async kill(site: Site) {
    const node = someNode(site)
    expect(hasEnded(node.child), `A server ended by itself: ${node.output.slice(-2000)}`).toBe(false)
    site.down.add(node)
    await node.stop('SIGKILL')
    await node.start()
    site.down.delete(node)
  },
  async cut(site: Site) {
    for (const line of someLines(site)) line.cut()
  },
  /** Commands get through and their answers do not. Then each line either recovers or breaks. */
  async stall(site: Site) {
    const lines = someLines(site)
    for (const line of lines) line.stall('to-client')
    await aMoment(site, 100)
    for (const line of lines) line[site.random.below(2) === 0 ? 'cut' : 'resume']()
  },
  /** Some players move to the other node, while the rest leave commands for the frozen one to find when it wakes. */
  async freeze(site: Site) {
    const node = someNode(site)
    site.down.add(node)
    node.child.kill('SIGSTOP')
    for (const line of someLines(site)) if (line.port === node.port) line.cut()
    await aMoment(site, 1000)
    node.child.kill('SIGCONT')
    site.down.delete(node)
  },
  async crashPostgres({ postgres }: Site) {
    await postgres!.crash()
    await postgres!.start()
  },
  /** The kernel refuses the server's writes, as on a full disk. A limit on file size does that with no privileges. */
  async fillDisk(site: Site) {
    const { child, url } = someNode(site)
    const limitFiles = (bytes: string) => execFileSync(prlimit!, [`--pid=${child.pid}`, `--fsize=${bytes}:`])
    const healthIs = (status: number) =>
      waitUntil(
        async () => (await apiAt(url).call('GET', '/healthz')).status === status,
        () => `/healthz never gave ${status}`,
      )
    limitFiles('0')
    await healthIs(503)
    await aMoment(site, 0)
    limitFiles('unlimited')
    await healthIs(200)
  },
}
type Fault = keyof typeof faults

export interface FaultPlan {
  seed: number
  roomCount: number
  /** A round brings each other fault once, and this many kills, in a seeded order. */
  killsPerRound: number
  roundCount: number
  commandCount: number
}

/** Plays through the faults on one SQLite node or, given a cluster, on two PostgreSQL nodes; then checks every command. */
export async function runFaults(cli: BuiltCli, plan: FaultPlan, postgres?: Postgres) {
  const settings = {
    PLAYUNIARE_DATA_DIR: temporaryFolder(),
    PLAYUNIARE_DATABASE_URL: (await postgres?.createDatabase()) ?? '',
  }
  const nodes = await Promise.all(Array.from({ length: postgres ? 2 : 1 }, () => cli.serve(settings)))
  const down = new Set<ServerProcess>()
  const relay = await startRelay((firstBytes) => {
    const up = nodes.filter((node) => nodes.length === 1 || !down.has(node))
    return up[(/room=(\w)/.exec(firstBytes)?.[1]?.charCodeAt(0) ?? 0) % up.length]!.port
  })
  const site: Site = { nodes, down, relay, postgres, random: seededRandom(plan.seed) }

  const others: Fault[] = postgres ? ['cut', 'stall', 'freeze', 'crashPostgres'] : ['cut', 'stall', 'fillDisk']
  const round = [...others, ...Array<Fault>(plan.killsPerRound).fill('kill')]
  const schedule = Array.from({ length: plan.roundCount }, () => shuffled(round, site.random)).flat()
  const crowd = await startCrowd(apiAt(relay.url), plan.roomCount, plan.seed)
  const faultCounts: Partial<Record<Fault, number>> = {}
  for (const fault of schedule) {
    await crowd.progress(plan.commandCount / schedule.length)
    await faults[fault](site)
    faultCounts[fault] = (faultCounts[fault] ?? 0) + 1
  }
  await crowd.stop()

  for (const node of nodes) {
    expect(hasEnded(node.child), `A server ended by itself: ${node.output.slice(-2000)}`).toBe(false)
    await node.stop('SIGKILL')
  }
  await crowd.checkAgainst((await openTestStore(settings)).store)
  return { ...crowd.counts(), ...faultCounts }
}
