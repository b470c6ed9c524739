import { monitorEventLoopDelay } from 'node:perf_hooks'
import { quantile } from 'simple-statistics'
import type { Contender } from '../contenders/contender'
import { checkAndClose, direct, HUMAN_INTERVAL_MS, openRooms, playAtHumanPace, type PlayedRoom } from '../crowd'
import { ServerProcess } from '../server-process'

export const P99_LIMIT_MS = 50
const STEP_MS = 10_000
/** A step that misses is played once more, so that one hiccup of the machine does not end the climb. */
const TRIES = 2

export interface CapacityStep {
  rooms: number
  medianMs: number
  p99Ms: number
  /** Of one core, all nodes together, without the database server. */
  cpuPercent: number
  rssMegabytes: number
  /** How late the load generator's own timers ran. It shares the machine, and its delays count against the server. */
  generatorP99Ms: number
}

export interface Capacity {
  /** The most that held p99 under the limit; 0 if no step did. */
  rooms: number
  steps: CapacityStep[]
}

async function sumOver(nodes: ServerProcess[], read: (node: ServerProcess) => Promise<number>): Promise<number> {
  return (await Promise.all(nodes.map(read))).reduce((sum, value) => sum + value, 0)
}

async function playStep(nodes: ServerProcess[], rooms: PlayedRoom[]): Promise<CapacityStep> {
  await playAtHumanPace(rooms, HUMAN_INTERVAL_MS)
  const cpu = (): Promise<number> => sumOver(nodes, (node) => node.cpuMicroseconds())
  const generatorDelay = monitorEventLoopDelay({ resolution: 1 })
  const before = await cpu()
  const startedAt = performance.now()
  generatorDelay.enable()
  const latencies = await playAtHumanPace(rooms, STEP_MS)
  generatorDelay.disable()
  return {
    rooms: rooms.length,
    medianMs: quantile(latencies, 0.5),
    p99Ms: quantile(latencies, 0.99),
    cpuPercent: ((await cpu()) - before) / ((performance.now() - startedAt) * 10),
    rssMegabytes: (await sumOver(nodes, async (node) => (await node.memory()).rssBytes)) / 2 ** 20,
    generatorP99Ms: generatorDelay.percentile(99) / 1e6,
  }
}

/** Adds rooms, each acting at a human pace, until p99 passes the limit. Rooms are dealt evenly to the nodes. */
export async function measureCapacity(
  contender: Contender,
  { nodeCount, roomCounts }: { nodeCount: number; roomCounts: number[] },
  onProgress: (step: string) => void,
): Promise<Capacity> {
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => ServerProcess.start(contender)))
  const capacity: Capacity = { rooms: 0, steps: [] }
  const rooms: PlayedRoom[] = []
  for (const count of roomCounts) {
    onProgress(`${count} rooms`)
    const urlOf = (index: number): string => nodes[index % nodeCount]?.url ?? ''
    rooms.push(...(await openRooms(contender, count - rooms.length, (index) => direct(urlOf(index)))))
    for (let attempt = 0; attempt < TRIES && capacity.rooms < count; attempt++) {
      const step = await playStep(nodes, rooms)
      capacity.steps.push(step)
      if (step.p99Ms < P99_LIMIT_MS) capacity.rooms = count
    }
    if (capacity.rooms < count) break
  }
  await checkAndClose(rooms)
  await Promise.all(nodes.map((node) => node.stop()))
  return capacity
}
