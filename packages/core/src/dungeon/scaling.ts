import { content, enemyOf, moveOf } from './content/content'
import type { Effect, Passive, StatusId, Trigger } from './content/effects'
import type { AscensionDefinition, EnemyDefinition, EnemyRule } from './content/schemas'
import { partyOf } from './party'
import type { ReadonlyEnemy, ReadonlyRun } from './run'

// How the act, the ascension and the size of the party change the numbers of the content.

const HP_PERCENT_PER_ACT = 70
const PERCENT_PER_ACT = 50
/**
 * Heroes share their debuffs and cover for one another, the more so the more of them there are and the better their decks.
 * So, by the size of the party, enemies gain these per cents of HP and of damage with each act.
 */
const PARTY_HP_PERCENTS = [0, 5, 16, 30]
const PARTY_DAMAGE_PERCENTS = [0, 2, 8, 14]
/** An attack that picks out one hero is this much harder for each hero that it spares. */
const AIMED_PERCENT = 60
const FURY_ROUND = 12

/** These count rounds or uses, which later acts do not add to; the rest are sizes. */
const COUNTED_STATUSES: StatusId[] = ['weak', 'vulnerable', 'taunt', 'immunity', 'evasion', 'stun']

/** In whole numbers throughout: 45 × 2.8 is 125.99… in floating point. */
export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100)
}

export const HARDSHIPS = [
  'enemyHp',
  'enemyDamage',
  'gold',
  'actHealing',
  'furyRound',
  'potionSlots',
  'escorts',
] as const
export type Hardship = (typeof HARDSHIPS)[number]

export function levelsUpTo(ascension: number): AscensionDefinition[] {
  return content.ascensions.slice(0, ascension)
}

/** What the levels up to this ascension add together. */
export function hardship(ascension: number, kind: Hardship): number {
  let sum = 0
  for (let level = 0; level < ascension; level++) sum += content.ascensions[level]?.[kind] ?? 0
  return sum
}

/** From this round on enemies grow stronger every round, so that no fight lasts for ever. */
export function furyRound({ ascension }: Pick<ReadonlyRun, 'ascension'>): number {
  return FURY_ROUND + hardship(ascension, 'furyRound')
}

export function forAct(value: number, act: number): number {
  return percentOf(value, 100 + PERCENT_PER_ACT * (act - 1))
}

export function statusForAct(status: StatusId, amount: number, act: number): number {
  return COUNTED_STATUSES.includes(status) || amount < 0 ? amount : forAct(amount, act)
}

function forParty(run: ReadonlyRun, value: number, percents: number[]): number {
  return percentOf(value, 100 + run.act * (percents[partyOf(run).length - 1] ?? 0))
}

export function enemyHp(run: ReadonlyRun, { hp }: EnemyDefinition): number {
  const ofAct = percentOf(hp, 100 + HP_PERCENT_PER_ACT * (run.act - 1))
  const alone = percentOf(ofAct, 100 + hardship(run.ascension, 'enemyHp'))
  return forParty(run, alone * partyOf(run).length, PARTY_HP_PERCENTS)
}

export function enemyDamage(run: ReadonlyRun, amount: number): number {
  const alone = percentOf(forAct(amount, run.act), 100 + hardship(run.ascension, 'enemyDamage'))
  return forParty(run, alone, PARTY_DAMAGE_PERCENTS)
}

export function goldReward(run: ReadonlyRun, amount: number): number {
  return percentOf(amount, 100 + hardship(run.ascension, 'gold'))
}

function scaled(run: ReadonlyRun, effect: Effect, attackPercent = 100): Effect {
  switch (effect.type) {
    case 'attack':
      return { ...effect, amount: percentOf(enemyDamage(run, effect.amount), attackPercent) }
    case 'damage':
      return { ...effect, amount: enemyDamage(run, effect.amount) }
    case 'apply':
      return { ...effect, amount: statusForAct(effect.status, effect.amount, run.act) }
    case 'block':
    case 'heal':
      return { ...effect, amount: forAct(effect.amount, run.act) * partyOf(run).length }
    default:
      return effect
  }
}

/** What the enemy is about to do. */
export function moveEffects(run: ReadonlyRun, { enemyId, moveId, target }: ReadonlyEnemy): Effect[] {
  if (moveId === null) return []
  const attackPercent = target === null ? 100 : 100 + AIMED_PERCENT * (partyOf(run).length - 1)
  return moveOf(enemyId, moveId).effects.map((effect) => scaled(run, effect, attackPercent))
}

export function scaledTrigger(run: ReadonlyRun, trigger: Trigger): Trigger {
  const { on, every, effects } = trigger
  // A party sets these off more often, so they count further, unless it is the hero in question who pays.
  const isShared = (on.endsWith('-played') || on === 'attacked') && effects.every(({ target }) => target !== 'chosen')
  return {
    ...trigger,
    every: isShared ? every * partyOf(run).length : every,
    effects: effects.map((effect) => scaled(run, effect)),
  }
}

export function scaledPassive(run: ReadonlyRun, passive: Passive): Passive {
  return passive.type === 'harm-cap' ? { ...passive, amount: forAct(passive.amount, run.act) } : passive
}

/** The enemy's own rule, with the numbers that it has in this run. */
export function ruleOf(run: ReadonlyRun, enemyId: string): EnemyRule | undefined {
  const { rule } = enemyOf(enemyId)
  return (
    rule && {
      ...rule,
      triggers: rule.triggers.map((trigger) => scaledTrigger(run, trigger)),
      passives: rule.passives.map((passive) => scaledPassive(run, passive)),
    }
  )
}
