import type { Refusal } from '../../protocol/refusal'
import type { CommandOf } from '../commands'
import { cardOf, potionOf } from '../content/content'
import type { Play } from '../play'
import { refuseAs } from '../refusals'
import type { ReadonlyHero } from '../run'
import { answerPick, playCard, playQueued } from './card-play'
import { checkCard, checkFighting, checkPotion } from './checks'
import { openPick } from './picks'
import { aimAt, aimOf, allEffectsOf } from './targets'
import { fireHook, runEffects } from './triggers'

export function playFromHand(
  play: Play,
  hero: ReadonlyHero,
  { instanceId, target }: Omit<CommandOf<'card-played'>, 'type'>,
): Refusal | undefined {
  const card = hero.piles.hand.find((held) => held.instanceId === instanceId)
  const refusal = checkCard(play.run, hero.unit, instanceId)
  if (refusal || !card) return refusal
  const effects = allEffectsOf(cardOf(card))
  const chosen = aimAt(play.run, hero, effects, target)
  if (aimOf(effects) && !chosen) return refuseAs('no-target')
  playCard(play, hero, card, chosen)
}

export function pickCards(
  play: Play,
  hero: ReadonlyHero,
  { type, instanceIds }: CommandOf<'cards-discarded' | 'cards-picked'>,
): Refusal | undefined {
  const pick = openPick(hero)
  const isDiscard = type === 'cards-discarded'
  if (!pick || isDiscard !== (pick.action === 'discard')) return refuseAs('too-late')
  if (hero.hp === 0) return refuseAs('fallen')
  const cards = pick.cards.filter((card) => instanceIds.includes(card.instanceId))
  if (cards.length < pick.least || cards.length > pick.most || cards.length !== instanceIds.length)
    return refuseAs(isDiscard ? 'wrong-discards' : 'wrong-picks')
  answerPick(play, hero, cards)
}

export function usePotion(
  play: Play,
  hero: ReadonlyHero,
  { slot, target }: Omit<CommandOf<'potion-used'>, 'type'>,
): Refusal | undefined {
  const potionId = hero.potionIds[slot]
  const refusal = checkPotion(play.run, hero.unit, slot)
  if (refusal || !potionId) return refusal
  const { effects } = potionOf(potionId)
  const chosen = aimAt(play.run, hero, effects, target)
  if (aimOf(effects) && !chosen) return refuseAs('no-target')
  play.emit({ type: 'potion-spent', seat: hero.unit, slot, potionId, isUsed: true })
  runEffects(play, effects, { actor: hero, chosen })
  fireHook(play, hero, 'potion-used')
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
