import type { Refusal } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import { cardOf } from '../content/content'
import { refuseAs } from '../refusals'
import { enemyAt, heroAt, livingEnemies, type ReadonlyEnemy, type ReadonlyRun, type UnitId } from '../run'

export function checkFighting(run: ReadonlyRun, seat: Seat): Refusal | undefined {
  const hero = run.heroes[seat]
  if (run.stage !== 'fight' || !hero) return refuseAs('not-in-fight')
  if (hero.hp === 0) return refuseAs('fallen')
  return hero.discardRequest ? refuseAs('discard-first') : undefined
}

function checkActing(run: ReadonlyRun, seat: Seat): Refusal | undefined {
  return checkFighting(run, seat) ?? (heroAt(run, seat).hasEndedTurn ? refuseAs('turn-ended') : undefined)
}

/** Why the card cannot be played now, whatever its target. */
export function checkCard(run: ReadonlyRun, seat: Seat, instanceId: number): Refusal | undefined {
  const refusal = checkActing(run, seat)
  if (refusal) return refusal
  const { piles, energy } = heroAt(run, seat)
  const card = piles.hand.find((held) => held.instanceId === instanceId)
  if (!card) return refuseAs('not-in-hand')
  const { cost } = cardOf(card)
  if (cost === null) return refuseAs('unplayable')
  return cost > energy ? refuseAs('no-energy') : undefined
}

export function checkPotion(run: ReadonlyRun, seat: Seat, slot: number): Refusal | undefined {
  return checkActing(run, seat) ?? (heroAt(run, seat).potionIds[slot] ? undefined : refuseAs('no-potion'))
}

/** The living enemy that is meant: the one named, or else the only one. */
export function aimAt(run: ReadonlyRun, target: UnitId | undefined): ReadonlyEnemy | undefined {
  const living = target === undefined ? livingEnemies(run) : undefined
  const enemy = living?.length === 1 ? living[0] : enemyAt(run, target)
  return enemy && enemy.hp > 0 ? enemy : undefined
}
