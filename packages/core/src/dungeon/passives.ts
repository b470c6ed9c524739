import { sum } from 'es-toolkit'
import { cardOf, content, enemyOf, jobOf, relicOf } from './content/content'
import type { CardKind, Passive, StatusId } from './content/effects'
import { isHero } from './party'
import type { ReadonlyRun, ReadonlyUnit } from './run'
import { scaledPassive } from './scaling'

/** The amount of each passive of that type that the unit is under. `about` is the kind of card or the status in question. */
export function passiveAmounts(
  run: ReadonlyRun,
  unit: ReadonlyUnit,
  type: Passive['type'],
  about?: CardKind | StatusId,
): number[] {
  const amounts: number[] = []
  const gather = (passives: readonly Passive[] = []): void => {
    for (const passive of passives)
      if (passive.type === type && (passive.kind ?? passive.status) === about) amounts.push(passive.amount)
  }
  if (!isHero(unit)) {
    gather(enemyOf(unit.enemyId).rule?.passives.map((passive) => scaledPassive(run, passive)))
    return amounts
  }
  for (const relicId of unit.relicIds) gather(relicOf(relicId).passives)
  if (unit.job) gather(jobOf(unit.job).passives)
  for (const card of unit.piles.powers) gather(cardOf(card).passives)
  for (const { enemyId, hp } of run.fight?.enemies ?? []) if (hp > 0) gather(enemyOf(enemyId).rule?.burdens)
  for (let level = 0; level < run.ascension; level++) gather(content.ascensions[level]?.passives)
  return amounts
}

export function passiveSum(...question: Parameters<typeof passiveAmounts>): number {
  return sum(passiveAmounts(...question))
}

export function hasPassive(...question: Parameters<typeof passiveAmounts>): boolean {
  return passiveAmounts(...question).length > 0
}

/** The tightest of several limits, or Infinity. */
export function passiveLimit(...question: Parameters<typeof passiveAmounts>): number {
  return Math.min(...passiveAmounts(...question))
}
