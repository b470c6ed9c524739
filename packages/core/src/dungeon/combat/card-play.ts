import { cardOf } from '../content/content'
import { type EffectOf, isQuestion } from '../content/effects'
import type { CardDefinition } from '../content/schemas'
import { enemyAt, livingEnemies, unitAt } from '../party'
import type { Play } from '../play'
import type { Card, Pile, ReadonlyHero, ReadonlyUnit } from '../run'
import { costOf, holds } from './amounts'
import { carryOutPick, openPick, pickFor, questionOf } from './picks'
import { changeCard, moveCards, revealTop } from './piles'
import { aimAt, aimOf, allEffectsOf, randomFoe, type Source } from './targets'
import { fireHook, MAX_CHAIN_LENGTH, runEffect, runEffects, settle } from './triggers'
import { changeEnergy, changeStatus } from './units'

const PLAYED_HOOKS = {
  attack: ['attack-played', 'card-played'],
  skill: ['skill-played', 'card-played'],
  power: ['power-played', 'card-played'],
  status: ['card-played'],
  curse: ['card-played'],
} as const

const canFightOn = (play: Play, hero: ReadonlyHero): boolean => hero.hp > 0 && livingEnemies(play.run).length > 0

function lastPileOf({ kind, isExhausted }: CardDefinition): Pile {
  return kind === 'power' ? 'powers' : isExhausted ? 'exhaust' : 'discard'
}

/** Brings down these lofted cards, in order. One whose enemy has gone falls on the first that is left. */
export function landCards(play: Play, hero: ReadonlyHero, cards: readonly Card[]): void {
  const { run, emit } = play
  for (const card of cards) {
    if (!canFightOn(play, hero)) return
    const definition = cardOf(card)
    const aimed = enemyAt(run, card.target)
    const enemy = aimed?.hp ? aimed : livingEnemies(run)[0]
    const chosen = aimAt(run, hero, definition.landing, enemy?.unit)
    emit({ type: 'card-landed', seat: hero.unit, card: { ...card }, target: chosen?.unit ?? null })
    runEffects(play, definition.landing, { actor: hero, chosen, card, moment: 'landing' })
    moveCards(play, hero, [card], 'aloft', lastPileOf(definition), 'landed')
    fireHook(play, hero, 'card-landed')
  }
}

function putAway(play: Play, hero: ReadonlyHero, card: Card, chosen: ReadonlyUnit | undefined): void {
  const definition = cardOf(card)
  for (const hook of PLAYED_HOOKS[definition.kind]) {
    fireHook(play, hero, hook)
    for (const enemy of livingEnemies(play.run)) fireHook(play, enemy, hook, hero)
  }
  const isLofted = definition.landing.length > 0
  if (isLofted && chosen) changeCard(play, hero, card, () => ({ target: chosen.unit }))
  moveCards(play, hero, [card], 'inPlay', isLofted ? 'aloft' : lastPileOf(definition), 'resolved')
  settle(play)
}

/** Asks the player, and returns true; or, where there is nothing to decide, does it at once. */
function ask(
  play: Play,
  hero: ReadonlyHero,
  effect: EffectOf<'discard' | 'foresee' | 'pick'>,
  resume: { resumeAt: number; target: number | null },
): boolean {
  if (effect.type === 'foresee') revealTop(play, hero, effect.amount)
  const pick = pickFor(hero, questionOf(effect))
  const { action, from, count, cards, least } = pick
  const seat = hero.unit
  if (cards.length <= least) {
    carryOutPick(play, hero, pick, cards)
    settle(play)
    return false
  }
  if (action === 'discard') play.emit({ type: 'discard-requested', seat, request: { count, ...resume } })
  else play.emit({ type: 'pick-requested', seat, request: { action, from, count, ...resume } })
  return true
}

function canEcho({ kind, effects, landing }: CardDefinition): boolean {
  const givesEcho = effects.some((effect) => effect.type === 'apply' && effect.status === 'echo')
  return (kind === 'attack' || kind === 'skill') && landing.length === 0 && !givesEcho
}

/** Runs the effects of the card in play from `first` on. It stops early, with a request, where the player has cards to pick. */
function resolve(play: Play, hero: ReadonlyHero, chosen: ReadonlyUnit | undefined, first: number): void {
  const [card] = hero.piles.inPlay
  if (!card) return
  const definition = cardOf(card)
  const source: Source = { actor: hero, chosen, card, moment: 'play' }
  // An echo cannot kill what the card has already killed.
  const isTooLateToKill = first === 0 && chosen?.hp === 0
  for (const [index, effect] of definition.effects.entries()) {
    if (index < first || (isTooLateToKill && effect.when === 'slain')) continue
    if (effect.type !== 'land' && !isQuestion(effect)) runEffect(play, effect, source)
    else if (!canFightOn(play, hero) || (effect.when && !holds(play.run, effect.when, hero, chosen))) continue
    else if (effect.type === 'land') landCards(play, hero, [...hero.piles.aloft])
    else if (ask(play, hero, effect, { resumeAt: index + 1, target: chosen?.unit ?? null })) return
  }
  if (hero.statuses.echo === 0 || !canEcho(definition)) return putAway(play, hero, card, chosen)
  changeStatus(play, hero, 'echo', -1)
  resolve(play, hero, chosen, 0)
}

/** Plays, for free, the cards that play themselves when discarded. */
export function playQueued(play: Play, hero: ReadonlyHero): void {
  for (let count = 0; !openPick(hero); count++) {
    const [card] = hero.piles.queued
    if (!card) return
    if (count === MAX_CHAIN_LENGTH || !canFightOn(play, hero))
      return moveCards(play, hero, hero.piles.queued, 'queued', 'discard', 'turn-end')
    const chosen = aimOf(allEffectsOf(cardOf(card))) === 'enemy' ? randomFoe(play, hero) : undefined
    const target = chosen?.unit ?? null
    play.emit({ type: 'card-played', seat: hero.unit, card: { ...card }, from: 'queued', target, cost: 0 })
    resolve(play, hero, chosen, 0)
  }
}

export function playCard(play: Play, hero: ReadonlyHero, card: Card, chosen: ReadonlyUnit | undefined): void {
  const cost = costOf(play.run, hero, card) ?? 0
  const target = chosen?.unit ?? null
  changeEnergy(play, hero, -cost)
  play.emit({ type: 'card-played', seat: hero.unit, card: { ...card }, from: 'hand', target, cost })
  resolve(play, hero, chosen, 0)
  playQueued(play, hero)
}

export function answerPick(play: Play, hero: ReadonlyHero, cards: readonly Card[]): void {
  const pick = openPick(hero)
  const request = hero.discardRequest ?? hero.pickRequest
  if (!pick || !request) return
  play.emit({ type: hero.discardRequest ? 'discard-requested' : 'pick-requested', seat: hero.unit, request: null })
  carryOutPick(play, hero, pick, cards)
  settle(play)
  resolve(play, hero, unitAt(play.run, request.target), request.resumeAt)
  playQueued(play, hero)
}
