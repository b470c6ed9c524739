import type { Contender } from '../contenders/contender'
import type { OwnDuel } from '../contenders/playuniare'
import { checkAndClose, direct, openRooms, playAtHumanPace } from '../crowd'
import { ServerProcess } from '../server-process'

const MINUTE_MS = 60_000
const GAME_MINUTES = 5
/** Until then caches fill and code is compiled. */
export const WARM_UP_MINUTES = 20
export const RSS_RISE_LIMIT_PERCENT = 3

export interface SoakSample {
  minute: number
  actions: number
  games: number
  heapMegabytes: number
  rssMegabytes: number
}

/** How far RSS ever rose above its level at the end of the warm-up. Undefined for a soak that was no longer than that. */
export function rssRisePercent(samples: SoakSample[]): number | undefined {
  const [warm, ...later] = samples.slice(WARM_UP_MINUTES - 1).map(({ rssMegabytes }) => rssMegabytes)
  return warm && later.length > 0 ? (Math.max(...later) / warm - 1) * 100 : undefined
}

/** Plays at a human pace. Each minute the oldest games end and new players open new rooms, and a tenth reconnect. */
export function soak(
  contender: Contender<OwnDuel>,
  { minutes, roomCount }: { minutes: number; roomCount: number },
  onProgress: (step: string) => void,
): Promise<SoakSample[]> {
  return ServerProcess.during(contender, async (server) => {
    const rooms = await openRooms(contender, roomCount, () => direct(server.url))
    const samples: SoakSample[] = []
    const totals = { actions: 0, games: roomCount }
    for (let minute = 1; minute <= minutes; minute++) {
      onProgress(`Minute ${minute} of ${minutes}`)
      totals.actions += (await playAtHumanPace(rooms, MINUTE_MS)).length
      const { heapBytes, rssBytes } = await server.memory()
      samples.push({ minute, ...totals, heapMegabytes: heapBytes / 2 ** 20, rssMegabytes: rssBytes / 2 ** 20 })

      const ending = rooms.splice(0, Math.ceil(roomCount / GAME_MINUTES))
      await Promise.all(ending.map(({ duel }) => duel.concede()))
      await checkAndClose(ending)
      await Promise.all(rooms.slice(0, roomCount / 10).map(({ duel }) => duel.rejoin(server.url)))
      rooms.push(...(await openRooms(contender, ending.length, () => direct(server.url))))
      totals.games += ending.length
    }
    await checkAndClose(rooms)
    return samples
  })
}
