import { type CardName, cardOf, jobOf, relicOf } from '../content/content'
import type { Boon, Count, PickAction } from '../content/effects'
import { pickableCards } from '../rooms/gains'
import type { Card, ReadonlyHero, ReadonlyRun } from '../run'
import { hookWorths, type HookWorths, triggeredWorth } from './bonuses'
import { effectsWorth, habitsOf, type Outlook, triggersWorth } from './worth'

export const GOLD_WORTH = 0.09
const RELIC_WORTH = 13
const POTION_WORTH = 2.5

/** How the hero's deck stands, for judging what to add to it or take from it. */
export interface Appraisal {
  hero: ReadonlyHero
  outlook: Outlook
  hooks: HookWorths
  /** The worth of its average card. */
  par: number
}

function usualCounts(hero: ReadonlyHero, discards: number, exhausts: number): Record<Count, number> {
  const applied: Partial<Record<string, number>> = {}
  const jobEffects = hero.job ? jobOf(hero.job).triggers.flatMap(({ effects }) => effects) : []
  for (const effect of jobEffects) if (effect.type === 'apply') applied[effect.status] = effect.amount * 1.5
  for (const effect of hero.deck.flatMap((card) => cardOf(card).effects)) {
    if (effect.type === 'apply')
      applied[effect.status] = (applied[effect.status] ?? 0) + (effect.amount * 5) / hero.deck.length
  }
  const {
    strength = 0,
    thorns = 0,
    regeneration = 0,
    poison = 0,
    burn = 0,
    chill = 0,
    weak = 0,
    vulnerable = 0,
  } = applied
  return {
    'own-block': 10,
    'own-strength': strength,
    'own-thorns': thorns,
    'own-regeneration': regeneration,
    'cards-played': 2 + exhausts * 0.7,
    'cards-discarded': discards,
    'cards-in-hand': 3,
    'cards-exhausted': exhausts * 2,
    poison: poison * 1.5,
    burn,
    chill,
    weak,
    vulnerable: vulnerable * 0.6,
  }
}

function cardWorth({ outlook, hooks }: Omit<Appraisal, 'par'>, card: CardName): number {
  const definition = cardOf(card)
  const { cost, effects, triggers, kind, isRetained, isPlayedOnDiscard } = definition
  if (cost === null) return -4
  const gain = effectsWorth(effects, outlook) + triggersWorth(triggers, outlook) + triggeredWorth(definition, hooks)
  const paid = isPlayedOnDiscard ? cost * Math.max(0.2, 1 - outlook.habits['card-discarded'] * 0.7) : cost
  // A card costs its energy, and the draw that it takes up.
  return (gain * (isRetained ? 1.1 : 1) * (kind === 'power' ? 0.9 : 1)) / (0.4 + 0.6 * paid)
}

export function appraise(view: ReadonlyRun, hero: ReadonlyHero): Appraisal {
  const habits = habitsOf(hero)
  const counts = usualCounts(hero, habits['card-discarded'], habits['card-exhausted'])
  // A deck short of block values damage less, and the other way round.
  const damage = Math.min(0.75, Math.max(0.42, 0.25 + habits.blocks * 0.24))
  const outlook: Outlook = {
    turns: 3.5,
    enemyCount: 1.35,
    threat: 7 + 3 * view.act,
    damage,
    card: 4.5 + view.act,
    habits,
    count: (count) => counts[count],
  }
  const basis = { hero, outlook, hooks: hookWorths(hero, outlook) }
  return { ...basis, par: hero.deck.reduce((sum, card) => sum + cardWorth(basis, card), 0) / hero.deck.length }
}

export function additionWorth(appraisal: Appraisal, card: CardName): number {
  const copies = appraisal.hero.deck.filter(({ cardId }) => cardId === card.cardId).length
  return (cardWorth(appraisal, card) * 0.92 ** copies - appraisal.par * 0.75) * 2
}

function pickWorth(appraisal: Appraisal, action: PickAction, card: Card): number {
  const worth = cardWorth(appraisal, card)
  if (action === 'upgrade') return (cardWorth(appraisal, { ...card, isUpgraded: true }) - worth) * 2
  return (action === 'copy' ? worth - appraisal.par : appraisal.par - worth) * 2.5
}

export function bestPick(appraisal: Appraisal, action: PickAction): { instanceId: number | undefined; worth: number } {
  const picks = pickableCards(appraisal.hero, action).map((card) => ({
    instanceId: card.instanceId,
    worth: pickWorth(appraisal, action, card),
  }))
  return picks.sort((left, right) => right.worth - left.worth)[0] ?? { instanceId: undefined, worth: 0 }
}

/** HP matters more, the less of it there is. */
export function hpWorth({ hp, maxHp }: ReadonlyHero, change: number): number {
  return Math.min(change, maxHp - hp) * (0.15 + 0.9 * (1 - hp / maxHp))
}

export function boonWorth(appraisal: Appraisal, boon: Boon): number {
  switch (boon.type) {
    case 'gold':
      return boon.amount * GOLD_WORTH
    case 'max-hp':
      return boon.amount * 0.8
    case 'hp':
      return hpWorth(appraisal.hero, boon.amount)
    case 'card':
      return -12
    case 'rare-card':
      return 8
    case 'relic':
      return RELIC_WORTH
    case 'potion':
      return POTION_WORTH
    case 'upgrade-random':
      return boon.amount * 3.5
    case 'pick':
      return bestPick(appraisal, boon.action).worth
  }
}

export function relicWorth(appraisal: Appraisal, relicId: string): number {
  const { triggers, onPickup, onRest } = relicOf(relicId)
  return [...onPickup, ...onRest, ...onRest].reduce(
    (sum, boon) => sum + boonWorth(appraisal, boon),
    triggersWorth(triggers, appraisal.outlook) * 2.5,
  )
}
