import pMap from 'p-map'
import { mean, median } from 'simple-statistics'
import type { Contender } from '../contenders/contender'
import { startCountingProxy } from '../counting-proxy'
import { checkAndClose, direct, forMs, openRooms, playAtHumanPace, type PlayedRoom, playFlatOut } from '../crowd'
import { ServerProcess } from '../server-process'
import { cpuEach } from './cost'
import type { Scale } from './scale'

export interface Figures {
  cpuMicroseconds: number
  humanPaceCpuMicroseconds: number
  medianLatencyMs: number
  opponentBytes: number
  heapKilobytes: number
  rssKilobytes: number
}

/** The machine's speed drifts within seconds, so the servers take turns this short. */
const TURN_MS = 400
const ONE_BY_ONE = { concurrency: 1 }

interface Runner {
  contender: Contender
  server: ServerProcess
  rooms: PlayedRoom[]
  /** CPU microseconds an action, by turn. */
  turns: number[]
}

async function warmUp(contender: Contender, scale: Scale): Promise<Runner> {
  const server = await ServerProcess.start(contender)
  const rooms = await openRooms(contender, scale.rooms, () => direct(server.url))
  await playFlatOut(rooms, forMs(scale.warmUpMs))
  return { contender, server, rooms, turns: [] }
}

async function measureHumanPace(
  { server, rooms }: Runner,
  scale: Scale,
): Promise<Pick<Figures, 'humanPaceCpuMicroseconds' | 'medianLatencyMs'>> {
  // The garbage of playing flat out must not be collected at this pace's expense.
  await server.memory()
  const latencies: number[] = []
  const humanPaceCpuMicroseconds = await cpuEach(server, async () =>
    latencies.push(...(await playAtHumanPace(rooms, scale.humanPaceMs))),
  )
  return { humanPaceCpuMicroseconds, medianLatencyMs: median(latencies) }
}

async function measureBytes({ contender, server }: Runner, scale: Scale): Promise<number> {
  const proxy = await startCountingProxy(server.port)
  const rooms = await openRooms(contender, scale.rooms, () => ({ actor: server.url, opponent: proxy.url }))
  // What is still on its way from the set-up arrives before a first action does.
  await playFlatOut(rooms, (played) => played < 1)
  const before = proxy.bytesSent()
  const count = await playFlatOut(rooms, (played) => played < scale.byteActions)
  const bytes = (proxy.bytesSent() - before) / count
  await checkAndClose(rooms)
  proxy.close()
  return bytes
}

async function measureMemory(
  contender: Contender,
  server: ServerProcess,
  { rooms: warmCount, memoryRooms }: Scale,
): Promise<Pick<Figures, 'heapKilobytes' | 'rssKilobytes'>> {
  // These load and compile the code, and stay, so that no room leaves memory during the count.
  const warm = await openRooms(contender, warmCount, () => direct(server.url))
  const before = await server.memory()
  const rooms = await openRooms(contender, memoryRooms, () => direct(server.url))
  const after = await server.memory()
  await checkAndClose([...warm, ...rooms])
  const kilobytesEach = (bytes: number): number => bytes / 1024 / memoryRooms
  return {
    heapKilobytes: kilobytesEach(after.heapBytes - before.heapBytes),
    rssKilobytes: kilobytesEach(after.rssBytes - before.rssBytes),
  }
}

async function playInTurns(creators: (() => Contender)[], scale: Scale): Promise<Runner[]> {
  const runners = await pMap(creators, (create) => warmUp(create(), scale), ONE_BY_ONE)
  for (let turn = 0; turn < scale.flatOutTurns; turn++) {
    for (const { server, rooms, turns } of runners)
      turns.push(await cpuEach(server, () => playFlatOut(rooms, forMs(TURN_MS))))
  }
  return runners
}

/** Only the first figure of a round: the CPU microseconds of an action, flat out, for each contender in order. */
export async function measureCpu(creators: (() => Contender)[], scale: Scale): Promise<number[]> {
  const finish = async ({ server, rooms, turns }: Runner): Promise<number> => {
    await checkAndClose(rooms)
    await server.stop()
    return mean(turns)
  }
  return pMap(await playInTurns(creators, scale), finish, ONE_BY_ONE)
}

/** One round: the figures of each contender, in order. Only one is under load at a time. */
export async function measureRound(
  creators: (() => Contender)[],
  scale: Scale,
  onProgress: (step: string) => void,
): Promise<Figures[]> {
  onProgress('flat out')
  const runners = await playInTurns(creators, scale)
  onProgress('at a human pace')
  const paced = await pMap(
    runners,
    async (runner) => ({ runner, humanPace: await measureHumanPace(runner, scale) }),
    ONE_BY_ONE,
  )
  const finish = async ({ runner, humanPace }: (typeof paced)[number]): Promise<Figures> => {
    const { contender, server, rooms, turns } = runner
    onProgress(`bytes and memory of ${contender.name}`)
    await checkAndClose(rooms)
    const opponentBytes = await measureBytes(runner, scale)
    await server.stop()
    // In a fresh process, which the garbage of play has not grown.
    const memory = await ServerProcess.during(contender, (fresh) => measureMemory(contender, fresh, scale))
    return { cpuMicroseconds: mean(turns), ...humanPace, opponentBytes, ...memory }
  }
  return pMap(paced, finish, ONE_BY_ONE)
}
