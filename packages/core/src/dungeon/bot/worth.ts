import { allEffectsOf } from '../combat/targets'
import { cardOf } from '../content/content'
import { type Condition, type Effect, type EffectOf, isFriendly, type Passive, type StatusId } from '../content/effects'
import type { Habit, Outlook, Rules } from './outlook'

// What things are usually worth, when their moment and their target are not known yet.

const ODDS: Partial<Record<Condition, number>> = {
  poison: 0.8,
  burn: 0.7,
  chill: 0.8,
  attacking: 0.7,
  slain: 0.3,
  bloodied: 0.25,
  'first-card': 0.7,
  'has-discarded': 0.6,
  'has-aloft': 0.6,
  'empty-hand': 0.15,
  'no-attack': 0.25,
  shielded: 0.25,
}
const USUAL_ODDS = 0.45
const ENEMY_HITS = 1.2
const BLOCK_USED = 0.75
/** Of one card's worth. */
const PICK_WORTHS = { take: 0.7, top: 0.25, exhaust: 0.2, copy: 0.7, upgrade: 0.3, free: 0.8 }

/** The sum of `amount`, `amount - 1`, … over so many ticks. */
function dwindling(amount: number, ticks: number): number {
  const count = Math.min(amount, ticks)
  return count * amount - (count * (count - 1)) / 2
}

/** What a hero's having so much of a status is worth from now on. */
export function ownStatusWorth(status: StatusId, amount: number, outlook: Outlook): number {
  const { turns, habits, damage, threat, enemyCount, card } = outlook
  const span = turns + 0.5
  switch (status) {
    case 'strength':
      return amount * (habits.hits ?? 0) * span * damage
    case 'dexterity':
      return amount * (habits.blocks ?? 0) * span * BLOCK_USED
    case 'thorns':
      return amount * ENEMY_HITS * Math.sqrt(enemyCount) * span * damage * 0.8
    case 'regeneration':
      return dwindling(amount, span)
    case 'plating':
      return amount * Math.min(turns, 3) * BLOCK_USED * 0.9
    case 'aim':
      return amount * damage * 0.95
    case 'evasion':
      return amount * threat * 0.55
    case 'echo':
      return amount * card * 1.1
    case 'reserve':
      return amount * card * Math.min(0.75, turns)
    case 'immunity':
      return amount * 1.5
    case 'taunt':
    case 'stun':
      return 0
    case 'poison':
      return -dwindling(amount, turns)
    case 'vulnerable':
      return -amount * threat * 0.3
    default:
      return -amount
  }
}

/** What an enemy's having so much of a status is worth to the party, beyond what it does to this round's attack. */
export function foeStatusWorth(status: StatusId, amount: number, outlook: Outlook): number {
  const { turns, damage, threat, card, habits, partySize } = outlook
  const laterRounds = Math.max(0, Math.min(amount - 1, turns))
  const afterHalving = Math.min(0.8, turns * 0.4)
  switch (status) {
    case 'poison':
      return dwindling(amount, turns + 1) * damage
    case 'burn':
      return amount * (1 + afterHalving) * damage
    case 'snare':
      return amount * 0.9 * damage
    case 'chill':
      return amount * afterHalving
    case 'mark':
      return amount * (habits.hits ?? 0) * partySize * damage * afterHalving
    case 'weak':
      return laterRounds * threat * 0.22 * partySize
    case 'vulnerable':
      return laterRounds * card * 0.7 * partySize
    case 'strength':
      return -amount * turns * ENEMY_HITS * BLOCK_USED * partySize
    case 'thorns':
      return -amount * (habits.hits ?? 0) * 0.5
    case 'evasion':
    case 'immunity':
      return -amount * card * 0.45
    case 'plating':
      return -amount * Math.min(turns, 2) * damage
    default:
      return 0
  }
}

function debuffWorth(status: StatusId, amount: number, outlook: Outlook): number {
  const { threat, card, habits, damage, partySize } = outlook
  const thisRound: Partial<Record<StatusId, number>> = {
    weak: threat * 0.22 * partySize,
    vulnerable: card * 0.5 * partySize,
    chill: amount,
    stun: threat * 1.3 * partySize,
    mark: amount * (habits.hits ?? 0) * partySize * damage * 0.6,
  }
  const has = status === 'poison' ? outlook.count(status) : 0
  return (thisRound[status] ?? 0) + foeStatusWorth(status, has + amount, outlook) - foeStatusWorth(status, has, outlook)
}

function multiplyWorth({ status, amount, target }: EffectOf<'multiply'>, outlook: Outlook): number {
  const has = (outlook.habits[`${status}-amount`] ?? 0) * (status === 'poison' || status === 'strength' ? 2 : 1)
  const gained = has * (amount - 1)
  return isFriendly(target) ? ownStatusWorth(status, gained, outlook) : debuffWorth(status, gained, outlook)
}

/** What it does to the hero's cards, which a rehearsal shows too little of. */
export function cardCraftWorth(effect: Effect, { card, damage, turns, count }: Outlook): number {
  switch (effect.type) {
    case 'foresee':
      return effect.amount * card * 0.09
    case 'pick':
      return effect.amount * card * PICK_WORTHS[effect.action]
    case 'discount':
      return effect.amount * card * (effect.cards === 'hand' ? count('cards-in-hand') * 0.5 : 0.6)
    case 'grow':
      return effect.amount * damage * (effect.isLasting ? 6 : Math.min(1, turns * 0.15))
    default:
      return 0
  }
}

function usualWorth(effect: Effect, outlook: Outlook): number {
  const { damage, card, count, enemyCount, partySize } = outlook
  if (!('amount' in effect)) return effect.type === 'land' ? count('cards-aloft') * card * 0.25 : 0
  const per = 'per' in effect ? effect.per : undefined
  const amount = effect.amount + (per ? (per.amount * count(per.count)) / per.every : 0)
  const reach = effect.target === 'all' ? enemyCount : effect.target === 'allies' ? partySize : 1
  switch (effect.type) {
    case 'attack': {
      const hit = amount + count('own-strength') + count('mark')
      const hits = effect.times ? count(effect.times) : effect.hits
      // Aim is spent on one attack a turn, and is worth more only for its further hits.
      return (hit * hits + count('own-aim') * (hits - 1) * 0.8) * reach * damage * (effect.isPiercing ? 1.1 : 1)
    }
    case 'damage':
      return amount * reach * damage
    case 'block':
      return amount * reach * BLOCK_USED
    case 'heal':
      return amount * reach
    case 'revive':
      return amount * (partySize - 1) * 0.1
    case 'lose-hp':
      return -amount
    case 'gold':
      return amount * 0.12
    case 'draw':
      return amount * reach * card * 0.45
    case 'energy':
      return amount * reach * card * 0.8
    case 'discard':
      return amount * card * -0.1
    case 'conjure':
      return amount * card * 0.9
    case 'create': {
      const made = cardOf({ cardId: effect.cardId, isUpgraded: false })
      return amount * (made.kind === 'attack' ? effectsWorth(allEffectsOf(made), outlook) : card * -0.4)
    }
    case 'multiply':
      return multiplyWorth(effect, outlook) * reach
    case 'apply':
      return (isFriendly(effect.target) ? ownStatusWorth : debuffWorth)(effect.status, amount, outlook) * reach
    default:
      return cardCraftWorth(effect, outlook)
  }
}

export function effectsWorth(effects: readonly Effect[], outlook: Outlook): number {
  let worth = 0
  for (const effect of effects)
    worth += usualWorth(effect, outlook) * (effect.when ? (ODDS[effect.when] ?? USUAL_ODDS) : 1)
  return worth
}

/** For one turn. Those that work outside fights are valued with the relic, in `deck-building.ts`. */
function passiveWorth({ type, amount, kind, status = 'poison' }: Passive, outlook: Outlook): number {
  const { card, damage, threat } = outlook
  const often = (habit: Habit): number => outlook.habits[habit] ?? 0
  const worthOf = (gained: number): number =>
    Math.max(ownStatusWorth(status, gained, outlook), debuffWorth(status, gained, outlook))
  switch (type) {
    case 'cost':
      return (
        -amount * card * 0.8 * (kind === 'attack' || kind === 'skill' || kind === 'power' ? often(`${kind}-played`) : 0)
      )
    case 'card-limit':
      return -Math.max(0.25, often('card-played') + 1.5 - amount) * card * 0.7
    case 'hand-size':
      return amount * card * 0.45
    case 'harm-cap':
      return Math.max(0, threat - amount) * 0.3
    case 'keep-block':
      return Math.min(amount, often('blocks') * 3) * BLOCK_USED
    case 'keep-hand':
    case 'keep-energy':
      return card * 0.3
    case 'boost':
      return worthOf(amount) * often(status)
    case 'lasting':
      return worthOf(often(`${status}-amount`)) * 0.3
    case 'free-attack-bonus':
      return amount * often('free-hits') * damage
    case 'landing-bonus':
      return amount * often('landing-hits') * damage
    default:
      return 0
  }
}

/** What a relic, a job or a power is worth over the rest of a fight. */
export function rulesWorth({ triggers, passives }: Rules, outlook: Outlook): number {
  const midway = { ...outlook, turns: outlook.turns / 2 }
  let worth = 0
  for (const { on, every, isOnce, effects } of triggers) {
    const times = ((outlook.habits[on] ?? 0) * (outlook.turns + (on === 'turn-start' ? 0 : 0.7))) / every
    if (on === 'fight-start' || on === 'fight-won') worth += effectsWorth(effects, outlook)
    else worth += effectsWorth(effects, midway) * (isOnce ? Math.min(1, times) : times)
  }
  for (const passive of passives) worth += passiveWorth(passive, midway) * (outlook.turns + 0.5)
  return worth
}
