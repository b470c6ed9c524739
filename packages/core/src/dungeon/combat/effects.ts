import { maxBy } from 'es-toolkit'
import { shuffled } from '../../engine/random'
import { chanceFor, pickOne } from '../chance'
import { cardOf, statusOf } from '../content/content'
import { type Effect, type EffectOf, isFriendly } from '../content/effects'
import { isHero, livingEnemies, partyOf } from '../party'
import { passiveSum } from '../passives'
import type { Play } from '../play'
import { cardPool } from '../rooms/loot'
import type { Card, ReadonlyHero, ReadonlyUnit } from '../run'
import { baseAmount, cardAttackBonus, cardBlock, costOf, hitDamage } from './amounts'
import { affectAsEnemy } from './enemies'
import { changeCard, createCard, discardCards, drawCards, FREE_OF_COST } from './piles'
import type { Source } from './targets'
import { changeBlock, changeEnergy, changeGold, changeStatus, heal, restoreHp, takeHarm } from './units'

// What one effect does to one target. Its triggers are set off afterwards, in `triggers.ts`.

/** Whom a count or a condition "of the target" is asked of. */
export function subjectOf(effect: Effect, { chosen }: Source, target: ReadonlyUnit): ReadonlyUnit | undefined {
  return isFriendly(effect.target) ? chosen : target
}

function strike(play: Play, effect: EffectOf<'attack'>, source: Source, target: ReadonlyUnit): void {
  const { run, notices } = play
  const { actor, card, moment } = source
  const bonus = moment && isHero(actor) ? cardAttackBonus(run, actor, moment === 'play' ? actor.tally.paid : moment) : 0
  const amount = hitDamage(run, baseAmount(run, effect, actor, target) + bonus, actor, target)
  const { isPiercing } = effect
  const lost = takeHarm(play, target, { kind: 'attack', amount, source: actor, cardId: card?.cardId, isPiercing })
  if (lost > 0 && target.hp > 0) changeStatus(play, target, 'plating', -1)
  takeHarm(play, actor, { kind: 'thorns', amount: target.statuses.thorns, source: target })
  notices.push({ unit: target, hook: 'attacked', subject: actor })
}

function applyStatus(play: Play, effect: EffectOf<'apply'>, source: Source, target: ReadonlyUnit): void {
  const { run, notices } = play
  const { actor } = source
  const { status } = effect
  const amount = baseAmount(run, effect, actor, subjectOf(effect, source, target))
  if (amount === 0) return
  const isHostile = !isFriendly(effect.target) && (statusOf(status).isDebuff || amount < 0)
  if (isHostile && target.statuses.immunity > 0) return changeStatus(play, target, 'immunity', -1)
  // A boost never adds to what a hero does to themselves by mishap.
  const isBoosted = amount > 0 && (isHostile || !statusOf(status).isDebuff)
  const booster = isHostile ? actor : target
  changeStatus(play, target, status, amount + (isBoosted ? passiveSum(run, booster, 'boost', status) : 0))
  if (isHostile) notices.push({ unit: actor, hook: 'debuff-applied', subject: target })
}

function discounted(play: Play, { cards }: EffectOf<'discount'>, hero: ReadonlyHero, own: Card | undefined): Card[] {
  const priced = hero.piles.hand.filter((card) => typeof cardOf(card).cost === 'number')
  if (cards === 'hand') return priced
  const card = cards === 'this' ? own : maxBy(priced, (held) => costOf(play.run, hero, held) ?? 0)
  return card ? [card] : []
}

function affectCards(play: Play, effect: Effect, source: Source, hero: ReadonlyHero): void {
  const { run } = play
  const { actor, chosen, card } = source
  const roll = (): ReturnType<typeof chanceFor> => chanceFor(run, 'roll', hero.unit, hero.tally.rolls)
  switch (effect.type) {
    case 'draw':
      return drawCards(play, hero, baseAmount(run, effect, actor, chosen))
    case 'create':
      for (let left = baseAmount(run, effect, actor, chosen); left > 0; left--)
        createCard(play, hero, { cardId: effect.cardId, isUpgraded: false }, effect.pile)
      return
    case 'conjure': {
      // An X card cannot be made free.
      const pool = cardPool(hero, 'class').filter(({ kind, cost }) => kind === effect.kind && cost !== 'x')
      for (let left = effect.amount; left > 0; left--) {
        const cardId = pickOne(pool, roll())?.id
        if (cardId) createCard(play, hero, { cardId, isUpgraded: false, discount: FREE_OF_COST }, 'hand')
      }
      return
    }
    case 'discard':
      play.hasChance = true
      return discardCards(play, hero, shuffled(hero.piles.hand, roll()).slice(0, effect.amount))
    case 'discount':
      for (const cheaper of discounted(play, effect, hero, card))
        changeCard(play, hero, cheaper, ({ discount = 0 }) => ({ discount: discount + effect.amount }))
      return
    case 'grow':
      return (
        card && changeCard(play, hero, card, ({ bonus = 0 }) => ({ bonus: bonus + effect.amount }), effect.isLasting)
      )
  }
}

function affectHero(play: Play, effect: Effect, source: Source, hero: ReadonlyHero): void {
  const { run } = play
  switch (effect.type) {
    case 'energy':
      return changeEnergy(play, hero, baseAmount(run, effect, source.actor, source.chosen))
    case 'gold':
      return void changeGold(play, hero, effect.amount)
    case 'revive':
      for (const fallen of partyOf(run)) if (fallen.hp === 0) restoreHp(play, fallen, effect.amount)
      return
    default:
      return affectCards(play, effect, source, hero)
  }
}

export function affect(play: Play, effect: Effect, source: Source, target: ReadonlyUnit): void {
  const { run } = play
  const { actor, card, moment } = source
  const subject = subjectOf(effect, source, target)
  switch (effect.type) {
    case 'attack':
      return strike(play, effect, source, target)
    case 'damage': {
      const amount = baseAmount(run, effect, actor, subject)
      return void takeHarm(play, target, { kind: 'damage', amount, source: actor, cardId: card?.cardId })
    }
    case 'lose-hp':
      // A fight that is already won cannot be lost to a curse or a power.
      if (livingEnemies(run).length === 0) return
      return void takeHarm(play, target, { kind: 'hp-loss', amount: effect.amount, cardId: card?.cardId })
    case 'block': {
      const amount = baseAmount(run, effect, actor, subject)
      return changeBlock(play, target, moment ? cardBlock(amount, actor) : amount)
    }
    case 'heal':
      return heal(play, target, baseAmount(run, effect, actor, subject))
    case 'apply':
      return applyStatus(play, effect, source, target)
    case 'multiply':
      return changeStatus(play, target, effect.status, target.statuses[effect.status] * (effect.amount - 1))
    default:
      if (!isHero(actor)) affectAsEnemy(play, effect, actor, target)
      if (isHero(target)) affectHero(play, effect, source, target)
  }
}
