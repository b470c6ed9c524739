import { sumBy } from 'es-toolkit'
import type { ReadonlyHero, ReadonlyRun } from './run'
import { percentOf } from './scaling'

const POINTS = { rooms: 10, elites: 25, bosses: 75, victory: 250, health: 2 }
const GOLD_A_POINT = 10
const PERCENT_PER_ASCENSION = 10
/** A run that is given up pays only from this floor on, or giving up would be the quickest way to souls. */
const PAID_FROM_FLOOR = 3
const VICTORY_SOULS = 3

export interface ScoreLine {
  kind: keyof typeof POINTS | 'gold' | 'ascension'
  count: number
  points: number
}

/** What the hero's run has come to, line by line. Lines worth nothing are left out. */
export function scoreOf(run: ReadonlyRun, hero: ReadonlyHero): { lines: ScoreLine[]; total: number } {
  const { stage, floor, act, trail, fight, ascension, map, path } = run
  const isWon = stage === 'won'
  const isPastBoss = !fight && map.nodes[path.at(-1) ?? '']?.type === 'boss'
  const line = (kind: keyof typeof POINTS, count: number): ScoreLine => ({ kind, count, points: count * POINTS[kind] })
  const earned = [
    line('rooms', fight ? floor - 1 : floor),
    line('elites', trail.filter(({ room }) => room === 'elite').length - Number(fight?.kind === 'elite')),
    line('bosses', isPastBoss ? act : act - 1),
    line('victory', Number(isWon)),
    line('health', isWon ? hero.hp : 0),
    { kind: 'gold', count: hero.gold, points: Math.floor(hero.gold / GOLD_A_POINT) } as const,
  ]
  const sum = sumBy(earned, ({ points }) => points)
  const bonus = percentOf(sum, PERCENT_PER_ASCENSION * ascension)
  const lines: ScoreLine[] = [...earned, { kind: 'ascension', count: ascension, points: bonus }]
  return { lines: lines.filter(({ points }) => points > 0), total: sum + bonus }
}

/** The souls that the end of a run pays each hero, beside the one for each boss. */
export function partingSouls({ stage, mode, floor }: ReadonlyRun): number {
  if (stage === 'won' && mode !== 'tutorial') return VICTORY_SOULS
  return stage === 'won' || stage === 'lost' || floor >= PAID_FROM_FLOOR ? 1 : 0
}
