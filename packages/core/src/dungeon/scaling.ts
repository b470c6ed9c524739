import { content } from './content/content'
import type { AscensionDefinition, EnemyDefinition } from './content/schemas'
import { partyOf, type ReadonlyRun } from './run'

const PERCENT_PER_ACT = 45
const PERCENT_PER_PLAYER = 110

/** In whole numbers throughout: 45 × 2.8 is 125.99… in floating point. */
export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100)
}

type Hardship = Exclude<keyof AscensionDefinition, 'id'>

/** What the levels up to this ascension add together, in per cent. */
export function hardship(ascension: number, kind: Hardship): number {
  let sum = 0
  for (let level = 0; level < ascension; level++) sum += content.ascensions[level]?.[kind] ?? 0
  return sum
}

export function forAct(value: number, act: number): number {
  return percentOf(value, 100 + PERCENT_PER_ACT * (act - 1))
}

export function enemyHp(run: ReadonlyRun, { hp, tier }: EnemyDefinition): number {
  const forTier = tier === 'normal' ? 0 : hardship(run.ascension, tier === 'elite' ? 'eliteHp' : 'bossHp')
  const alone = percentOf(forAct(hp, run.act), 100 + hardship(run.ascension, 'enemyHp') + forTier)
  const partySize = partyOf(run).length
  return partySize > 1 ? percentOf(alone, partySize * PERCENT_PER_PLAYER) : alone
}

export function enemyDamage(run: ReadonlyRun, amount: number): number {
  return percentOf(forAct(amount, run.act), 100 + hardship(run.ascension, 'enemyDamage'))
}

export function goldReward(run: ReadonlyRun, amount: number): number {
  return percentOf(amount, 100 + hardship(run.ascension, 'gold'))
}
