import { maxBy, sum, sumBy } from 'es-toolkit'
import { allEffectsOf } from '../combat/targets'
import { type CardName, cardOf, relicOf } from '../content/content'
import type { Boon, Count, Passive, PickAction } from '../content/effects'
import { partyOf } from '../party'
import { pickableCards } from '../rooms/gains'
import type { Card, ReadonlyHero, ReadonlyRun } from '../run'
import { type Habit, type Habits, habitsOf, noteCard, type Outlook, rulesOf } from './outlook'
import { effectsWorth, rulesWorth } from './worth'

export const GOLD_WORTH = 0.09
const RELIC_WORTH = 13
const POTION_WORTH = 2.5
const CURSE_WORTH = -12
/** A relic works in every fight, where a card must be drawn. */
const RELIC_FIGHTS = 2.5
/** For each point of their amount. */
const JOURNEY_WORTHS: Partial<Record<Passive['type'], number>> = {
  'rest-healing': 0.25,
  'rest-removal': 5,
  'no-upgrades': -14,
  'no-potions': -14,
  'no-gold': -16,
  'reward-cards': 7,
  prices: -0.3,
}

/** How the hero's deck stands, for judging what to add to it or take from it. */
export interface Appraisal {
  hero: ReadonlyHero
  outlook: Outlook
  /** What it is worth when a thing happens once, with the hero's relics, job and power cards. */
  hooks: Habits
  /** The worth of its average card. */
  par: number
}

function usualCounts(hero: ReadonlyHero, habits: Habits): Record<Count, number> {
  const often = (habit: Habit): number => habits[habit] ?? 0
  const cardsOfKind = (kind: string): number => hero.deck.filter((card) => cardOf(card).kind === kind).length
  return {
    x: 2.6,
    'own-block': 4 + often('blocks') * 4,
    'own-strength': often('strength-amount') * 2,
    'own-thorns': often('thorns-amount') * 2 + (hero.job?.jobId === 'page' ? 3 : 0),
    'own-regeneration': often('regeneration-amount') * 1.5,
    'own-aim': often('aim-amount'),
    'missing-hp': hero.maxHp * 0.3,
    gold: 100,
    rounds: 3,
    'cards-played': often('card-played') * 0.6,
    'cards-discarded': often('card-discarded'),
    'cards-in-hand': 3,
    'cards-exhausted': often('card-exhausted') * 2,
    'cards-aloft': often('card-landed') * 0.6,
    'cards-foreseen': 2,
    powers: cardsOfKind('power') * 0.5,
    curses: cardsOfKind('curse'),
    debuffs: Math.min(2.5, often('debuff-applied')),
    poison: often('poison-amount') * 2,
    burn: often('burn-amount') * 1.2,
    chill: often('chill-amount') * 1.2,
    weak: often('weak-amount'),
    vulnerable: often('vulnerable-amount') * 0.8,
    mark: often('mark-amount'),
    snare: often('snare-amount') * 0.7,
  }
}

function hookWorths(hero: ReadonlyHero, outlook: Outlook): Habits {
  const worths: Habits = {}
  const midway = { ...outlook, turns: outlook.turns / 2 }
  // A power card is in play for about half of a fight.
  const sources = [[rulesOf(hero), 1] as const, [hero.deck.map(cardOf), 0.5] as const]
  for (const [rules, share] of sources)
    for (const { on, every, effects } of rules.flatMap(({ triggers }) => triggers))
      worths[on] = (worths[on] ?? 0) + (effectsWorth(effects, midway) * share) / every
  return worths
}

function cardWorth({ outlook, hooks }: Omit<Appraisal, 'par'>, card: CardName): number {
  const definition = cardOf(card)
  const { cost, kind, cheaperPer, heldEffects, isRetained, isPlayedOnDiscard, isFading, isExhausted } = definition
  if (cost === null || kind === 'curse') return -4
  let gain = effectsWorth([...allEffectsOf(definition), ...heldEffects], outlook) + rulesWorth(definition, outlook)
  gain -= effectsWorth(definition.landing, outlook) * 0.15
  noteCard((habit, times) => void (gain += (hooks[habit] ?? 0) * times), definition, 1)
  const price = cost === 'x' ? outlook.count('x') : Math.max(0, cost - (cheaperPer ? outlook.count(cheaperPer) : 0))
  const paid = isPlayedOnDiscard ? price * Math.max(0.2, 1 - outlook.count('cards-discarded') * 0.7) : price
  const handling = (isRetained ? 1.1 : 1) * (isFading || isExhausted || kind === 'power' ? 0.9 : 1)
  // A card costs its energy, and the draw that it takes up.
  return (gain * handling) / (0.45 + 0.55 * paid)
}

export function appraise(view: ReadonlyRun, hero: ReadonlyHero): Appraisal {
  const habits = habitsOf(hero)
  const counts = usualCounts(hero, habits)
  const outlook: Outlook = {
    turns: 3.5,
    enemyCount: 1.5,
    partySize: partyOf(view).length,
    threat: 7 + 3 * view.act,
    // A deck short of block values damage less, and the other way round.
    damage: Math.min(0.75, Math.max(0.42, 0.25 + (habits.blocks ?? 0) * 0.2)),
    card: 4.5 + view.act,
    habits,
    count: (count) => counts[count],
  }
  const basis = { hero, outlook, hooks: hookWorths(hero, outlook) }
  return { ...basis, par: sumBy(hero.deck, (card) => cardWorth(basis, card)) / hero.deck.length }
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
  return maxBy(picks, ({ worth }) => worth) ?? { instanceId: undefined, worth: 0 }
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
      return CURSE_WORTH
    case 'lift-curses':
      return -CURSE_WORTH * appraisal.outlook.count('curses')
    case 'rare-card':
      return 8
    case 'card-choice':
      return boon.pool === 'rare' ? 12 : 5
    case 'relic':
      return RELIC_WORTH
    case 'boss-relic':
      return RELIC_WORTH * 1.6
    case 'potion':
      return POTION_WORTH
    case 'upgrade-random':
    case 'transform-basics':
      return boon.amount * 3.5
    case 'pick':
      return bestPick(appraisal, boon.action).worth
    case 'remember':
      return 5
  }
}

export function relicWorth(appraisal: Appraisal, relicId: string): number {
  const relic = relicOf(relicId)
  const { passives, onPickup, onRest } = relic
  return sum([
    rulesWorth(relic, appraisal.outlook) * RELIC_FIGHTS,
    ...[...onPickup, ...onRest, ...onRest].map((boon) => boonWorth(appraisal, boon)),
    ...passives.map(({ type, amount }) => (JOURNEY_WORTHS[type] ?? 0) * amount),
  ])
}
