import { moveOf } from '../content/content'
import type { Condition, Count, Effect, StatusId } from '../content/effects'
import { isHero, type ReadonlyEnemy, type ReadonlyRun, type ReadonlyUnit } from '../run'
import { enemyDamage, forAct } from '../scaling'

/** The one damage rule: play, previews, intents and the bot all use it. It rounds once. */
export function hitDamage(base: number, attacker: ReadonlyUnit, target: ReadonlyUnit | undefined): number {
  const { strength, chill, weak } = attacker.statuses
  const eighths = (weak > 0 ? 3 : 4) * (target && target.statuses.vulnerable > 0 ? 3 : 2)
  return Math.floor((Math.max(0, base + strength - chill) * eighths) / 8)
}

export function cardBlock(base: number, hero: ReadonlyUnit): number {
  return Math.max(0, base + hero.statuses.dexterity)
}

export function countOf(count: Count, actor: ReadonlyUnit, target: ReadonlyUnit | undefined): number {
  switch (count) {
    case 'own-block':
      return actor.block
    case 'own-strength':
      return Math.max(0, actor.statuses.strength)
    case 'own-thorns':
      return actor.statuses.thorns
    case 'own-regeneration':
      return actor.statuses.regeneration
    case 'cards-played':
      return isHero(actor) ? actor.tally.played : 0
    case 'cards-discarded':
      return isHero(actor) ? actor.tally.discarded : 0
    case 'cards-in-hand':
      return isHero(actor) ? actor.piles.hand.length : 0
    case 'cards-exhausted':
      return isHero(actor) ? actor.piles.exhaust.length : 0
    default:
      return target?.statuses[count] ?? 0
  }
}

export type GrowingEffect = Extract<Effect, { type: 'attack' | 'damage' | 'block' | 'heal' | 'apply' }>

/** An effect's amount before strength, weakness and the like. */
export function baseAmount(
  { amount, per }: GrowingEffect,
  actor: ReadonlyUnit,
  target: ReadonlyUnit | undefined,
): number {
  return per ? amount + per.amount * countOf(per.count, actor, target) : amount
}

function isAttacking(unit: ReadonlyUnit): boolean {
  return (
    !isHero(unit) &&
    unit.moveId !== null &&
    moveOf(unit.enemyId, unit.moveId).effects.some(({ type }) => type === 'attack')
  )
}

export function holds(condition: Condition, actor: ReadonlyUnit, target: ReadonlyUnit | undefined): boolean {
  switch (condition) {
    case 'bloodied':
      return actor.hp * 2 <= actor.maxHp
    case 'first-card':
      return isHero(actor) && actor.tally.played === 0
    case 'has-discarded':
      return isHero(actor) && actor.tally.discarded > 0
    case 'slain':
      return target?.hp === 0
    case 'attacking':
      return target !== undefined && isAttacking(target)
    default:
      return target !== undefined && target.statuses[condition] > 0
  }
}

const COUNTS_OF_TARGET = new Set<string>(['poison', 'burn', 'chill', 'weak', 'vulnerable', 'attacking', 'slain'])

export function isAboutTarget(countOrCondition: Count | Condition | undefined): boolean {
  return countOrCondition !== undefined && COUNTS_OF_TARGET.has(countOrCondition)
}

/** Whether a card or potion with these effects is played at one enemy. */
export function needsTarget(effects: readonly Effect[]): boolean {
  return effects.some((effect) => 'target' in effect && effect.target === 'chosen')
}

/** Weak and vulnerable count rounds, which later acts do not lengthen; the rest are sizes. */
export function statusForAct(status: StatusId, amount: number, act: number): number {
  return status === 'weak' || status === 'vulnerable' || amount < 0 ? amount : forAct(amount, act)
}

function scaled(run: ReadonlyRun, effect: Effect): Effect {
  if (effect.type === 'attack') return { ...effect, amount: enemyDamage(run, effect.amount) }
  if (effect.type === 'apply') return { ...effect, amount: statusForAct(effect.status, effect.amount, run.act) }
  if (effect.type === 'block' || effect.type === 'heal') return { ...effect, amount: forAct(effect.amount, run.act) }
  return effect
}

/** What the enemy is about to do, at this act and ascension. */
export function moveEffects(run: ReadonlyRun, { enemyId, moveId }: ReadonlyEnemy): Effect[] {
  return moveId === null ? [] : moveOf(enemyId, moveId).effects.map((effect) => scaled(run, effect))
}
