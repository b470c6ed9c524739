import type { Refusal } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import { heroAt } from '../party'
import { hasPassive, passiveLimit } from '../passives'
import { refuseAs } from '../refusals'
import type { ReadonlyHero, ReadonlyRun } from '../run'
import { costOf } from './amounts'

export function checkFighting(run: ReadonlyRun, seat: Seat): Refusal | undefined {
  const hero = run.heroes[seat]
  if (run.stage !== 'fight' || !hero) return refuseAs('not-in-fight')
  if (hero.hp === 0) return refuseAs('fallen')
  if (hero.pickRequest) return refuseAs('pick-first')
  return hero.discardRequest ? refuseAs('discard-first') : undefined
}

function checkActing(run: ReadonlyRun, seat: Seat): Refusal | undefined {
  return checkFighting(run, seat) ?? (heroAt(run, seat).hasEndedTurn ? refuseAs('turn-ended') : undefined)
}

/** How many more cards the hero may play this turn; Infinity, unless a relic or an enemy sets a limit. */
export function playsLeft(run: ReadonlyRun, hero: ReadonlyHero): number {
  return Math.max(0, passiveLimit(run, hero, 'card-limit') - hero.tally.played)
}

/** Why the card cannot be played now, whatever its target. */
export function checkCard(run: ReadonlyRun, seat: Seat, instanceId: number): Refusal | undefined {
  const refusal = checkActing(run, seat)
  if (refusal) return refusal
  const hero = heroAt(run, seat)
  const card = hero.piles.hand.find((held) => held.instanceId === instanceId)
  if (!card) return refuseAs('not-in-hand')
  const cost = costOf(run, hero, card)
  if (cost === null) return refuseAs('unplayable')
  if (playsLeft(run, hero) === 0) return refuseAs('card-limit')
  return cost > hero.energy ? refuseAs('no-energy') : undefined
}

export function checkPotion(run: ReadonlyRun, seat: Seat, slot: number): Refusal | undefined {
  const refusal = checkActing(run, seat)
  if (refusal) return refusal
  const hero = heroAt(run, seat)
  if (!hero.potionIds[slot]) return refuseAs('no-potion')
  return hasPassive(run, hero, 'no-potions') ? refuseAs('no-potions') : undefined
}
