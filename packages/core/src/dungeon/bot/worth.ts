import { cardOf } from '../content/content'
import type { Condition, Count, Effect, Hook, StatusId, Trigger } from '../content/effects'
import type { ReadonlyHero } from '../run'

/** What a turn with this deck usually holds. */
export type Habits = Record<Hook | 'hits' | 'blocks', number>

/** A guess at the fight to come, by which lasting effects are valued. All worth is counted in the hero's HP. */
export interface Outlook {
  /** Turns after this one. */
  turns: number
  enemyCount: number
  /** One enemy's damage in a turn. */
  threat: number
  /** What a point of damage dealt is worth. */
  damage: number
  /** What one more card played is worth. */
  card: number
  habits: Habits
  count(count: Count): number
}

const ODDS: Record<Condition, number> = {
  weak: 0.4,
  vulnerable: 0.5,
  poison: 0.8,
  burn: 0.7,
  chill: 0.8,
  attacking: 0.7,
  slain: 0.3,
  bloodied: 0.25,
  'first-card': 0.7,
  'has-discarded': 0.6,
}
const CARDS_A_TURN = 3.6
const ENEMY_HITS = 1.2
const BLOCK_USED = 0.75

export function habitsOf({ deck, job }: ReadonlyHero): Habits {
  const habits: Habits = {
    'fight-start': 0,
    'turn-start': 1,
    'turn-end': 1,
    'attack-played': 0,
    'skill-played': 0,
    'power-played': 0,
    'card-discarded': 0,
    'card-exhausted': 0,
    'hp-lost': 0.5,
    healed: 0,
    'enemy-died': 0.2,
    'fight-won': 0,
    hits: 0,
    blocks: 0,
  }
  const share = CARDS_A_TURN / deck.length
  let knives = job?.jobId === 'blades' ? 1.5 : 0
  for (const card of deck) {
    const { kind, effects, isExhausted } = cardOf(card)
    if (kind !== 'status' && kind !== 'curse')
      habits[kind === 'attack' ? 'attack-played' : kind === 'skill' ? 'skill-played' : 'power-played'] += share
    if (isExhausted) habits['card-exhausted'] += share
    for (const effect of effects) {
      if (effect.type === 'attack') habits.hits += share * effect.hits
      else if (effect.type === 'block') habits.blocks += share
      else if (effect.type === 'discard') habits['card-discarded'] += share * effect.amount
      else if (effect.type === 'lose-hp') habits['hp-lost'] += share
      else if (effect.type === 'heal') habits.healed += share
      else if (effect.type === 'apply' && effect.status === 'regeneration') habits.healed += share * 2
      else if (effect.type === 'create' && effect.pile === 'hand') knives += share * effect.amount
    }
  }
  habits.hits += knives
  habits['attack-played'] += knives
  habits['card-exhausted'] += knives
  return habits
}

/** The sum of `amount`, `amount - 1`, … over so many ticks. */
function dwindling(amount: number, ticks: number): number {
  const count = Math.min(amount, ticks)
  return count * amount - (count * (count - 1)) / 2
}

export function ownStatusWorth(
  status: StatusId,
  amount: number,
  { turns, habits, damage, threat, enemyCount }: Outlook,
): number {
  const span = turns + 0.5
  switch (status) {
    case 'strength':
      return amount * habits.hits * span * damage
    case 'dexterity':
      return amount * habits.blocks * span * BLOCK_USED
    case 'thorns':
      return amount * ENEMY_HITS * Math.sqrt(enemyCount) * span * damage * 0.8
    case 'regeneration':
      return dwindling(amount, span)
    case 'poison':
      return -dwindling(amount, turns)
    case 'vulnerable':
      return -amount * threat * 0.4
    default:
      return -amount
  }
}

/** What adding to the status that an enemy `has` is worth after this round; this round's part is the caller's. */
export function laterStatusWorth(
  status: StatusId,
  amount: number,
  has: number,
  { turns, damage, threat, card }: Outlook,
): number {
  const laterRounds = Math.max(0, Math.min(has + amount - 1, turns) - Math.max(0, has - 1))
  switch (status) {
    case 'poison':
      return (dwindling(has + amount, turns + 1) - dwindling(has, turns + 1)) * damage
    case 'burn':
      return amount * (1 + Math.min(0.8, turns * 0.4)) * damage
    case 'chill':
      return amount * Math.min(0.8, turns * 0.4)
    case 'weak':
      return laterRounds * threat * 0.22
    case 'vulnerable':
      return laterRounds * card * 0.7
    default:
      return 0
  }
}

function usualWorth(effect: Effect, outlook: Outlook): number {
  const { damage, card, threat } = outlook
  const amount =
    effect.amount + ('per' in effect && effect.per ? effect.per.amount * outlook.count(effect.per.count) : 0)
  const reach = 'target' in effect && effect.target === 'all' ? outlook.enemyCount : 1
  switch (effect.type) {
    case 'attack':
      return (amount + outlook.count('own-strength')) * effect.hits * reach * damage * (effect.isPiercing ? 1.1 : 1)
    case 'damage':
      return amount * reach * damage
    case 'block':
      return amount * BLOCK_USED
    case 'heal':
      return amount
    case 'lose-hp':
      return -amount
    case 'draw':
      return amount * card * 0.45
    case 'energy':
      return amount * card * 0.8
    case 'discard':
      return amount * card * -0.1
    case 'create':
      return amount * (effect.pile === 'hand' ? (3 + outlook.count('own-strength')) * damage : card * -0.4)
    case 'multiply': {
      const { status } = effect
      const has = status === 'poison' || status === 'burn' ? outlook.count(status) : 0
      return laterStatusWorth(status, has * Math.max(0, amount - 1), has, outlook) * reach
    }
    case 'apply': {
      const { status, target } = effect
      if (target === 'self' || target === 'allies') return ownStatusWorth(status, amount, outlook)
      const now =
        status === 'weak' ? threat * 0.22 : status === 'vulnerable' ? card * 0.5 : status === 'chill' ? amount : 0
      return (now + laterStatusWorth(status, amount, status === 'poison' ? outlook.count(status) : 0, outlook)) * reach
    }
  }
}

/** What effects are worth when their moment and their target are not known yet. */
export function effectsWorth(effects: readonly Effect[], outlook: Outlook): number {
  let worth = 0
  for (const effect of effects) worth += usualWorth(effect, outlook) * (effect.when ? ODDS[effect.when] : 1)
  return worth
}

export function triggersWorth(triggers: readonly Trigger[], outlook: Outlook): number {
  const midway = { ...outlook, turns: outlook.turns / 2 }
  let worth = 0
  for (const { on, effects } of triggers) {
    if (on === 'fight-start' || on === 'fight-won') worth += effectsWorth(effects, outlook)
    else worth += effectsWorth(effects, midway) * outlook.habits[on] * (outlook.turns + (on === 'turn-start' ? 0 : 0.7))
  }
  return worth
}
