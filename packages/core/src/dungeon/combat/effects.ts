import { shuffled } from '../../engine/random'
import { chanceFor, pickOne } from '../chance'
import { cardOf, jobOf, relicOf } from '../content/content'
import type { Effect, Hook, Target, Trigger } from '../content/effects'
import type { HarmKind } from '../events'
import type { Play } from '../play'
import {
  type Card,
  isHero,
  livingEnemies,
  livingHeroes,
  type ReadonlyEnemy,
  type ReadonlyHero,
  type ReadonlyUnit,
} from '../run'
import { baseAmount, cardBlock, hitDamage, holds, isAboutTarget } from './amounts'
import { createCards, drawCards, moveCards } from './piles'
import { changeBlock, changeEnergy, changeStatus, restoreHp, takeHarm } from './units'

// Effects set off triggers, and triggers have effects, so the two share a file.

export const MAX_CHAIN_LENGTH = 40

export interface Source {
  actor: ReadonlyUnit
  /** The enemy that it was played at. */
  chosen: ReadonlyEnemy | undefined
  /** Dexterity counts only for a card being played. */
  isCard: boolean
}

export function randomEnemy({ run, isPreview }: Play, hero: ReadonlyHero): ReadonlyEnemy | undefined {
  const enemies = livingEnemies(run)
  if (enemies.length < 2) return enemies[0]
  return isPreview ? undefined : pickOne(enemies, chanceFor(run, 'roll', hero.unit, hero.tally.rolls))
}

function targetsOf(play: Play, target: Target, { actor, chosen }: Source): ReadonlyUnit[] {
  if (target === 'self') return [actor]
  if (!isHero(actor)) return target === 'allies' ? livingEnemies(play.run) : livingHeroes(play.run)
  if (target === 'allies') return livingHeroes(play.run)
  if (target === 'all') return livingEnemies(play.run)
  const enemy = target === 'chosen' ? chosen : randomEnemy(play, actor)
  return enemy ? [enemy] : []
}

function afterHarm(play: Play, target: ReadonlyUnit, lost: number): void {
  if (lost === 0) return
  if (isHero(target)) fireHook(play, target, 'hp-lost')
  else if (target.hp === 0) for (const hero of livingHeroes(play.run)) fireHook(play, hero, 'enemy-died')
}

/** Any harm but an attack: nothing modifies it, and it never sets off thorns. */
export function harm(
  play: Play,
  target: ReadonlyUnit,
  amount: number,
  kind: Exclude<HarmKind, 'attack'>,
  source: ReadonlyUnit | null = null,
): void {
  if (amount <= 0 || target.hp === 0) return
  afterHarm(play, target, takeHarm(play, target, amount, kind, source, kind !== 'poison' && kind !== 'hp-loss'))
}

function strike(play: Play, attacker: ReadonlyUnit, target: ReadonlyUnit, base: number, isPiercing: boolean): void {
  const lost = takeHarm(play, target, hitDamage(base, attacker, target), 'attack', attacker, !isPiercing)
  harm(play, attacker, target.statuses.thorns, 'thorns', target)
  afterHarm(play, target, lost)
}

export function heal(play: Play, target: ReadonlyUnit, amount: number): void {
  if (target.hp === 0 || amount <= 0) return
  restoreHp(play, target, amount)
  // Even at full HP, or a healer would be punished for playing well.
  if (isHero(target)) fireHook(play, target, 'healed')
}

/** The one way in which an effect discards, chosen or random. */
export function discardCards(play: Play, hero: ReadonlyHero, cards: readonly Card[]): void {
  for (const card of cards)
    moveCards(play, hero, [card], 'hand', cardOf(card).isPlayedOnDiscard ? 'queued' : 'discard', 'discard')
  for (let count = cards.length; count > 0; count--) fireHook(play, hero, 'card-discarded')
}

type AimedEffect = Extract<Effect, { target: Target }>

function affect(play: Play, effect: AimedEffect, source: Source, target: ReadonlyUnit): void {
  const { actor, chosen, isCard } = source
  const subject = effect.target === 'self' || effect.target === 'allies' ? chosen : target
  if (
    target.hp === 0 ||
    actor.hp === 0 ||
    (isAboutTarget(effect.when) && effect.when && !holds(effect.when, actor, subject))
  )
    return
  if (effect.type === 'multiply')
    return changeStatus(play, target, effect.status, target.statuses[effect.status] * (effect.amount - 1))
  const amount = baseAmount(effect, actor, subject)
  switch (effect.type) {
    case 'attack':
      return strike(play, actor, target, amount, effect.isPiercing)
    case 'damage':
      return harm(play, target, amount, 'damage', actor)
    case 'block':
      return changeBlock(play, target, isCard ? cardBlock(amount, actor) : amount)
    case 'heal':
      return heal(play, target, amount)
    case 'apply':
      return changeStatus(play, target, effect.status, amount)
  }
}

function affectHero(play: Play, effect: Exclude<Effect, AimedEffect>, hero: ReadonlyHero): void {
  switch (effect.type) {
    case 'lose-hp':
      // A fight that is already won cannot be lost to a curse or a power.
      return livingEnemies(play.run).length > 0 ? harm(play, hero, effect.amount, 'hp-loss') : undefined
    case 'draw':
      return drawCards(play, hero, effect.amount)
    case 'energy':
      return changeEnergy(play, hero, effect.amount)
    case 'create':
      return createCards(play, hero, effect.cardId, effect.amount, effect.pile)
    case 'discard': {
      const random = chanceFor(play.run, 'roll', hero.unit, hero.tally.rolls)
      const { hand } = hero.piles
      return discardCards(
        play,
        hero,
        effect.amount >= hand.length ? [...hand] : shuffled(hand, random).slice(0, effect.amount),
      )
    }
  }
}

export function runEffect(play: Play, effect: Effect, source: Source): void {
  const { actor, chosen } = source
  // A condition on the target is asked of each target in turn.
  const isAskedOnce = !('target' in effect && isAboutTarget(effect.when))
  if (actor.hp === 0 || (effect.when && isAskedOnce && !holds(effect.when, actor, chosen))) return
  if ('target' in effect) {
    for (let hits = effect.type === 'attack' ? effect.hits : 1; hits > 0; hits--) {
      for (const target of targetsOf(play, effect.target, source)) affect(play, effect, source, target)
    }
  } else {
    for (const hero of isHero(actor) ? [actor] : livingHeroes(play.run)) affectHero(play, effect, hero)
  }
}

export function runEffects(play: Play, effects: readonly Effect[], actor: ReadonlyUnit, chosen?: ReadonlyEnemy): void {
  const source = { actor, chosen, isCard: false }
  for (const effect of effects) runEffect(play, effect, source)
}

function fire(
  play: Play,
  hero: ReadonlyHero,
  hook: Hook,
  triggers: readonly Trigger[],
  kind: 'relic' | 'power' | 'job',
  id: string,
): void {
  const { chain } = play
  for (const { on, effects } of triggers) {
    if (on !== hook || hero.hp === 0) continue
    if (effects.every(({ when }) => when && !isAboutTarget(when) && !holds(when, hero, undefined))) continue
    chain.length = chain.depth === 0 ? 1 : chain.length + 1
    if (chain.length > MAX_CHAIN_LENGTH) return
    play.emit({ type: 'triggered', seat: hero.unit, kind, id })
    chain.depth++
    runEffects(play, effects, hero)
    chain.depth--
  }
}

/** Relics first, then the job, then powers, each in the order in which it was gained. */
export function fireHook(play: Play, hero: ReadonlyHero, hook: Hook): void {
  for (const relicId of hero.relicIds) fire(play, hero, hook, relicOf(relicId).triggers, 'relic', relicId)
  if (hero.job) fire(play, hero, hook, jobOf(hero.job).triggers, 'job', hero.job.jobId)
  for (const card of hero.piles.powers) fire(play, hero, hook, cardOf(card).triggers, 'power', card.cardId)
}
