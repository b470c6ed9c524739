import { cardOf, content, moveOf } from '../content/content'
import type { Condition, Count, EffectOf } from '../content/effects'
import { friendsOf, isHero, livingEnemies, partyOf } from '../party'
import { hasPassive, passiveSum } from '../passives'
import type { Card, ReadonlyHero, ReadonlyRun, ReadonlyUnit } from '../run'

const DEBUFFS = [...content.statuses.values()].filter(({ isDebuff }) => isDebuff).map(({ id }) => id)

function isSheltered(run: ReadonlyRun, target: ReadonlyUnit): boolean {
  return !isHero(target) && livingEnemies(run).some((other) => other !== target && hasPassive(run, other, 'shelter'))
}

/** The one damage rule: play, previews, intents and the bot all use it. It rounds once. */
export function hitDamage(
  run: ReadonlyRun,
  base: number,
  attacker: ReadonlyUnit,
  target: ReadonlyUnit | undefined,
): number {
  const { strength, aim, chill, weak } = attacker.statuses
  // A party shares an enemy's chill, or one hero's cards would shield four.
  const numbness = chill > 0 && !isHero(attacker) ? Math.ceil(chill / partyOf(run).length) : chill
  const raw = Math.max(0, base + strength + aim + (target?.statuses.mark ?? 0) - numbness)
  const eighths = (weak > 0 ? 3 : 4) * (target && target.statuses.vulnerable > 0 ? 3 : 2)
  return Math.floor((raw * eighths) / (target && isSheltered(run, target) ? 16 : 8))
}

export function cardBlock(base: number, hero: ReadonlyUnit): number {
  return Math.max(0, base + hero.statuses.dexterity)
}

/** What the hero's passives add to each hit of a card, by what it costs, or by its landing. */
export function cardAttackBonus(run: ReadonlyRun, hero: ReadonlyUnit, cost: number | 'landing' | null): number {
  if (cost === 'landing') return passiveSum(run, hero, 'landing-bonus')
  return cost === 0 ? passiveSum(run, hero, 'free-attack-bonus') : 0
}

function debuffCount(unit: ReadonlyUnit | undefined): number {
  return DEBUFFS.filter((status) => unit && unit.statuses[status] > 0).length
}

const HERO_COUNTS: Partial<Record<Count, (hero: ReadonlyHero) => number>> = {
  x: ({ tally }) => tally.paid,
  gold: ({ gold }) => gold,
  'cards-played': ({ tally }) => tally.played,
  'cards-discarded': ({ tally }) => tally.discarded,
  'cards-in-hand': ({ piles }) => piles.hand.length,
  'cards-exhausted': ({ piles }) => piles.exhaust.length,
  'cards-aloft': ({ piles }) => piles.aloft.length,
  'cards-foreseen': ({ piles }) => piles.top.length,
  powers: ({ piles }) => piles.powers.length,
  curses: ({ deck }) => deck.filter((card) => cardOf(card).kind === 'curse').length,
}

export function countOf(run: ReadonlyRun, count: Count, actor: ReadonlyUnit, target?: ReadonlyUnit): number {
  switch (count) {
    case 'own-block':
      return actor.block
    case 'own-strength':
      return Math.max(0, actor.statuses.strength)
    case 'own-thorns':
      return actor.statuses.thorns
    case 'own-regeneration':
      return actor.statuses.regeneration
    case 'own-aim':
      return actor.statuses.aim
    case 'missing-hp':
      return actor.maxHp - actor.hp
    case 'rounds':
      return run.fight?.round ?? 0
    case 'debuffs':
      return debuffCount(target)
    case 'poison':
    case 'burn':
    case 'chill':
    case 'weak':
    case 'vulnerable':
    case 'mark':
    case 'snare':
      return target?.statuses[count] ?? 0
    default:
      return (isHero(actor) && HERO_COUNTS[count]?.(actor)) || 0
  }
}

export type GrowingEffect = EffectOf<'attack' | 'damage' | 'block' | 'heal' | 'apply' | 'draw' | 'energy' | 'create'>

/** An effect's amount before strength, weakness and the like. */
export function baseAmount(
  run: ReadonlyRun,
  { amount, per }: GrowingEffect,
  actor: ReadonlyUnit,
  target: ReadonlyUnit | undefined,
): number {
  return per ? amount + per.amount * Math.floor(countOf(run, per.count, actor, target) / per.every) : amount
}

/** What playing the card would take now; null if it cannot be played. */
export function costOf(run: ReadonlyRun, hero: ReadonlyHero, card: Card): number | null {
  const { cost, kind, cheaperPer } = cardOf(card)
  if (cost === null) return null
  if (cost === 'x') return hero.energy
  const saving = (card.discount ?? 0) + (cheaperPer ? countOf(run, cheaperPer, hero) : 0)
  return Math.max(0, cost + passiveSum(run, hero, 'cost', kind) - saving)
}

function isAttacking(unit: ReadonlyUnit): boolean {
  if (isHero(unit) || unit.moveId === null || unit.statuses.stun > 0) return false
  return moveOf(unit.enemyId, unit.moveId).effects.some(({ type }) => type === 'attack')
}

export const isBloodied = ({ hp, maxHp }: ReadonlyUnit): boolean => hp * 2 <= maxHp

export function holds(run: ReadonlyRun, condition: Condition, actor: ReadonlyUnit, target?: ReadonlyUnit): boolean {
  switch (condition) {
    case 'bloodied':
      return isBloodied(actor)
    case 'alone':
      return friendsOf(run, actor).length === 1
    case 'untroubled':
      return debuffCount(actor) === 0
    case 'first-card':
      return isHero(actor) && actor.tally.played === 0
    case 'no-attack':
      return isHero(actor) && actor.tally.attacks === 0
    case 'empty-hand':
      return isHero(actor) && actor.piles.hand.length === 0
    case 'has-discarded':
      return isHero(actor) && actor.tally.discarded > 0
    case 'has-aloft':
      return isHero(actor) && actor.piles.aloft.length > 0
    case 'slain':
      return target?.hp === 0 && !isHero(target) && !target.hasLeft
    case 'attacking':
      return target !== undefined && isAttacking(target)
    case 'wounded':
      return target !== undefined && isBloodied(target)
    case 'shielded':
      return target !== undefined && target.block > 0
    default:
      return target !== undefined && target.statuses[condition] > 0
  }
}
