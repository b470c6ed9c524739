import { median } from 'simple-statistics'
import { boardgame } from '../contenders/boardgame'
import { colyseus } from '../contenders/colyseus'
import type { Contender } from '../contenders/contender'
import { playuniare } from '../contenders/playuniare'
import { relay } from '../contenders/relay'
import { measureSyncMs } from '../data-folder'
import { type Aging, measureAging } from './aging'
import { type Figures, measureRound } from './figures'
import type { Scale } from './scale'

export const contenders = {
  playuniare,
  relay: () => relay,
  colyseusAtOnce: () => colyseus(true),
  colyseusDefault: () => colyseus(false),
  boardgameDelta: () => boardgame(true),
  boardgameDefault: () => boardgame(false),
} satisfies Record<string, () => Contender>

export interface Standing {
  id: string
  name: string
  /** The median of the rounds. */
  figures: Figures
  rounds: Figures[]
}

export interface Comparison {
  syncMs: number
  standings: Standing[]
  aging: Aging
}

function medianFigures(rounds: Figures[]): Figures {
  const of = (name: keyof Figures): number => median(rounds.map((figures) => figures[name]))
  return {
    cpuMicroseconds: of('cpuMicroseconds'),
    humanPaceCpuMicroseconds: of('humanPaceCpuMicroseconds'),
    medianLatencyMs: of('medianLatencyMs'),
    opponentBytes: of('opponentBytes'),
    heapKilobytes: of('heapKilobytes'),
    rssKilobytes: of('rssKilobytes'),
  }
}

export async function compare(scale: Scale, onProgress: (step: string) => void): Promise<Comparison> {
  const syncMs = measureSyncMs()
  const allRounds: Figures[][] = []
  for (let round = 1; round <= scale.rounds; round++) {
    const report = (step: string): void => onProgress(`Round ${round} of ${scale.rounds}: ${step}`)
    allRounds.push(await measureRound(Object.values(contenders), scale, report))
  }
  onProgress('Young rooms against old ones')
  const aging = await measureAging(playuniare(), scale)
  const standings = Object.entries(contenders).map(([id, create], place) => {
    const rounds = allRounds.flatMap((round) => round[place] ?? [])
    return { id, name: create().name, figures: medianFigures(rounds), rounds }
  })
  return { syncMs, standings, aging }
}
