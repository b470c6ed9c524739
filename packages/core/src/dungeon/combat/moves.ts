import type { Refusal } from '../../protocol/refusal'
import type { CommandOf } from '../commands'
import { cardOf, potionOf } from '../content/content'
import type { Play } from '../play'
import { refuseAs } from '../refusals'
import type { ReadonlyHero } from '../run'
import { needsTarget } from './amounts'
import { answerDiscard, playCard, playQueued } from './card-play'
import { aimAt, checkCard, checkFighting, checkPotion } from './checks'
import { runEffects } from './effects'

export function playFromHand(
  play: Play,
  hero: ReadonlyHero,
  { instanceId, target }: CommandOf<'card-played'>,
): Refusal | undefined {
  const card = hero.piles.hand.find((held) => held.instanceId === instanceId)
  const refusal = checkCard(play.run, hero.unit, instanceId)
  if (refusal || !card) return refusal
  const isAimed = needsTarget(cardOf(card).effects)
  const chosen = isAimed ? aimAt(play.run, target) : undefined
  if (isAimed && !chosen) return refuseAs('no-target')
  playCard(play, hero, card, chosen)
  playQueued(play, hero)
}

export function discardChosen(
  play: Play,
  hero: ReadonlyHero,
  { instanceIds }: CommandOf<'cards-discarded'>,
): Refusal | undefined {
  if (!hero.discardRequest) return refuseAs('too-late')
  const cards = hero.piles.hand.filter((card) => instanceIds.includes(card.instanceId))
  if (cards.length !== hero.discardRequest.count || cards.length !== instanceIds.length)
    return refuseAs('wrong-discards')
  answerDiscard(play, hero, cards)
  playQueued(play, hero)
}

export function usePotion(
  play: Play,
  hero: ReadonlyHero,
  { slot, target }: CommandOf<'potion-used'>,
): Refusal | undefined {
  const potionId = hero.potionIds[slot]
  const refusal = checkPotion(play.run, hero.unit, slot)
  if (refusal || !potionId) return refusal
  const { effects } = potionOf(potionId)
  const chosen = aimAt(play.run, target)
  if (needsTarget(effects) && !chosen) return refuseAs('no-target')
  play.emit({ type: 'potion-spent', seat: hero.unit, slot, potionId, isUsed: true })
  runEffects(play, effects, hero, chosen)
  playQueued(play, hero)
}

export function dropPotion(
  { emit }: Play,
  hero: ReadonlyHero,
  { slot }: CommandOf<'potion-dropped'>,
): Refusal | undefined {
  const potionId = hero.potionIds[slot]
  if (!potionId) return refuseAs('no-potion')
  emit({ type: 'potion-spent', seat: hero.unit, slot, potionId, isUsed: false })
}

export function endTurn(
  { run, emit }: Play,
  hero: ReadonlyHero,
  { round, isEnded }: CommandOf<'turn-ended'>,
): Refusal | undefined {
  const refusal = checkFighting(run, hero.unit)
  if (refusal) return refusal
  if (round !== run.fight?.round) return refuseAs('too-late')
  emit({ type: 'turn-ended', seat: hero.unit, isEnded })
}
