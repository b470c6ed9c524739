import { playuniare } from '../contenders/playuniare'
import { LOOPBACK, ServerProcess } from '../server-process'
import { measureCommands, measureLargestEntries, measureLongestGames } from './card-games'
import { measureCardSources, measureDecks, writeCardSources } from './card-sources'
import { measureClub, OWNER_PASSWORD } from './club'
import { listNeverAccepted, measureLongLists, measureOtherGames } from './other-games'
import { measurePlayers } from './players'
import { Rig, type Stall } from './rig'
import { measureTournament } from './tournaments'

export const STALL_LIMIT_MS = 100
export const HEAP_MB = 256

export interface Stalls {
  stalls: Stall[]
  /** Routes of the server that never answered with success, and so were not measured. */
  missedRoutes: string[]
  refusedCommands: string[]
}

/** Asks the built server for everything that it serves, at the largest size that its limits allow. */
export async function measureStalls(showProgress: (step: string) => void): Promise<Stalls> {
  const { images, catalog } = writeCardSources()
  const program = playuniare({
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
    PLAYUNIARE_CARD_ASSETS_DIR: images,
    PLAYUNIARE_CARD_CATALOG: catalog,
    PLAYUNIARE_METRICS_CLIENTS: LOOPBACK,
    PLAYUNIARE_OWNER_PASSWORD: OWNER_PASSWORD,
  })
  const rig = new Rig(program, await ServerProcess.start(program), ({ name, stallMs }) =>
    showProgress(`${stallMs.toFixed(0).padStart(5)} ms  ${name}`),
  )
  try {
    for (const measure of [measurePlayers, measureDecks, measureCommands, measureOtherGames, measureLongLists]) {
      await measure(rig)
      rig.hangUp()
    }
    await measureTournament(rig)
    await measureLongestGames(rig)
    await measureCardSources(rig, images)
    await measureClub(rig)
    const measureCold = await measureLargestEntries(rig)
    await rig.restart()
    await measureCold()
  } finally {
    await rig.stop()
  }
  const missedRoutes = [...rig.routes].flatMap(([route, isHit]) => (isHit ? [] : route))
  return { stalls: rig.stalls, missedRoutes, refusedCommands: await listNeverAccepted(rig) }
}
