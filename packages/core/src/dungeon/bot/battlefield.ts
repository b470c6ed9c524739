import { baseAmount, cardBlock, countOf, hitDamage, holds, moveEffects } from '../combat/amounts'
import { cardOf } from '../content/content'
import type { Effect, StatusId } from '../content/effects'
import { livingEnemies, livingHeroes, type ReadonlyEnemy, type ReadonlyHero, type ReadonlyRun } from '../run'
import { enemyDamage } from '../scaling'
import { hookWorths, type HookWorths } from './bonuses'
import { effectsWorth, habitsOf, laterStatusWorth, type Outlook, ownStatusWorth } from './worth'

const USUAL_THREAT = { combat: 12, elite: 13, boss: 14 }

interface Foe {
  enemy: ReadonlyEnemy
  hits: number
  /** All that it is about to deal. */
  incoming: number
}

/** The fight as one hero sees it now. */
export interface Battlefield {
  view: ReadonlyRun
  hero: ReadonlyHero
  foes: Foe[]
  outlook: Outlook
  hooks: HookWorths
  /** The damage on its way that block does not cover yet. */
  exposure: number
}

/** What playing something would bring. Guard is kept apart, because only so much of it is needed. */
export interface Yield {
  worth: number
  guard: number
}

export function survey(view: ReadonlyRun, hero: ReadonlyHero): Battlefield {
  const foes = livingEnemies(view).map((enemy) => {
    const attack = moveEffects(view, enemy).find((effect) => effect.type === 'attack')
    const hits = attack && !attack.isPiercing && enemy.hp > enemy.statuses.poison ? attack.hits : 0
    return { enemy, hits, incoming: hits * hitDamage(attack?.amount ?? 0, enemy, hero) }
  })
  const pace = (9 + 8 * view.act) * livingHeroes(view).length
  const turns = Math.min(7, foes.reduce((sum, { enemy }) => sum + enemy.hp, 0) / pace)
  const threat = enemyDamage(view, USUAL_THREAT[view.fight?.kind ?? 'combat']) / Math.max(1.3, foes.length)
  const outlook: Outlook = {
    turns,
    enemyCount: foes.length,
    threat,
    damage: 0.52,
    card: 4.5 + view.act,
    habits: habitsOf(hero),
    count: (count) => (count === 'own-block' ? 12 : countOf(count, hero, foes[0]?.enemy)),
  }
  const exposure = foes.reduce((sum, { incoming }) => sum + incoming, hero.statuses.burn - hero.block)
  return { view, hero, foes, outlook, hooks: hookWorths(hero, outlook), exposure }
}

function addHarm(
  { outlook, foes }: Battlefield,
  total: Yield,
  { enemy, incoming }: Foe,
  amount: number,
  isPiercing: boolean,
): void {
  const needed = Math.max(1, enemy.hp - enemy.statuses.poison)
  const dealt = isPiercing ? amount : Math.max(amount * 0.4, amount - enemy.block)
  // The nearer an enemy is to death, the sooner damage pays off.
  total.worth += Math.min(dealt, needed) * outlook.damage * (foes.length > 1 ? 1 + 4 / (needed + 12) : 1)
  if (amount - (isPiercing ? 0 : enemy.block) < needed) return
  total.guard += incoming
  total.worth += foes.length === 1 ? 100 : outlook.threat * 0.7
}

function addStatus(field: Battlefield, total: Yield, foe: Foe, status: StatusId, amount: number): void {
  const { enemy, incoming, hits } = foe
  const { outlook, hero } = field
  const has = enemy.statuses[status]
  total.worth += Math.min(laterStatusWorth(status, amount, has, outlook), enemy.hp * outlook.damage)
  if (status === 'weak' && has === 0) total.guard += incoming / 4
  if (status === 'chill') total.guard += Math.min(incoming, amount * hits)
  if (status === 'poison' && has < enemy.hp && has + amount >= enemy.hp) total.guard += incoming
  if (status === 'vulnerable' && has === 0) {
    const attacks = hero.piles.hand.filter((card) => cardOf(card).kind === 'attack').length
    total.worth += Math.min(attacks, hero.energy - 1) * outlook.card * 0.3
  }
}

function addAimed(field: Battlefield, total: Yield, effect: Effect, foe: Foe, share: number): void {
  const { hero } = field
  const { enemy } = foe
  if (effect.when && !holds(effect.when, hero, enemy)) return
  if (effect.type === 'attack') {
    addHarm(
      field,
      total,
      foe,
      hitDamage(baseAmount(effect, hero, enemy), hero, enemy) * effect.hits * share,
      effect.isPiercing,
    )
    total.worth -= enemy.statuses.thorns * effect.hits * share * 0.8
  } else if (effect.type === 'damage') addHarm(field, total, foe, baseAmount(effect, hero, enemy) * share, false)
  else if (effect.type === 'apply') addStatus(field, total, foe, effect.status, baseAmount(effect, hero, enemy) * share)
  else if (effect.type === 'multiply')
    addStatus(field, total, foe, effect.status, enemy.statuses[effect.status] * (effect.amount - 1))
}

function addOwn(
  { hero, outlook }: Battlefield,
  total: Yield,
  effect: Effect,
  chosen: ReadonlyEnemy | undefined,
  cost: number,
): void {
  if (effect.when && !holds(effect.when, hero, chosen)) return
  if (effect.type === 'block') total.guard += cardBlock(baseAmount(effect, hero, chosen), hero)
  else if (effect.type === 'heal') total.worth += Math.min(hero.maxHp - hero.hp, baseAmount(effect, hero, chosen))
  else if (effect.type === 'lose-hp')
    total.worth -= effect.amount >= hero.hp ? 1000 : effect.amount * (hero.hp < 15 ? 2 : 1)
  else if (effect.type === 'apply') total.worth += ownStatusWorth(effect.status, effect.amount, outlook)
  else if (effect.type === 'draw') total.worth += effect.amount * outlook.card * (hero.energy > cost ? 0.35 : 0.05)
  else if (effect.type === 'discard')
    total.worth +=
      Math.min(effect.amount, hero.piles.hand.filter((card) => cardOf(card).isPlayedOnDiscard).length) *
      outlook.card *
      1.5
  else total.worth += effectsWorth([effect], outlook)
}

export function yieldOf(field: Battlefield, effects: readonly Effect[], chosen: Foe | undefined, cost: number): Yield {
  const total = { worth: 0, guard: 0 }
  for (const effect of effects) {
    const target = 'target' in effect ? effect.target : 'self'
    if (target === 'self' || target === 'allies') addOwn(field, total, effect, chosen?.enemy, cost)
    else if (target !== 'chosen')
      for (const foe of field.foes) addAimed(field, total, effect, foe, target === 'all' ? 1 : 1 / field.foes.length)
    else if (chosen) addAimed(field, total, effect, chosen, 1)
  }
  return total
}

export function totalWorth({ exposure, hero }: Battlefield, worth: number, guard: number): number {
  const isSaved = exposure >= hero.hp && exposure - guard < hero.hp
  return worth + Math.max(0, Math.min(guard, exposure)) + guard * 0.02 + (isSaved ? 60 : 0)
}
