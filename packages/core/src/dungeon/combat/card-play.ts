import { cardOf } from '../content/content'
import type { Play } from '../play'
import { type Card, enemyAt, livingEnemies, type ReadonlyEnemy, type ReadonlyHero } from '../run'
import { holds, needsTarget } from './amounts'
import { discardCards, fireHook, MAX_CHAIN_LENGTH, randomEnemy, runEffect } from './effects'
import { moveCards } from './piles'
import { changeEnergy } from './units'

const PLAYED_HOOKS = {
  attack: 'attack-played',
  skill: 'skill-played',
  power: 'power-played',
  status: undefined,
  curse: undefined,
} as const

function putAway(play: Play, hero: ReadonlyHero, card: Card): void {
  const { kind, isExhausted } = cardOf(card)
  const hook = PLAYED_HOOKS[kind]
  if (hook) fireHook(play, hero, hook)
  const pile = kind === 'power' ? 'powers' : isExhausted ? 'exhaust' : 'discard'
  moveCards(play, hero, [card], 'inPlay', pile, 'resolved')
  if (pile === 'exhaust') fireHook(play, hero, 'card-exhausted')
}

/** Runs a card's effects from `first` on. It stops early, with a request, where the player has a discard to choose. */
function resolve(play: Play, hero: ReadonlyHero, card: Card, chosen: ReadonlyEnemy | undefined, first: number): void {
  const source = { actor: hero, chosen, isCard: true }
  const { effects } = cardOf(card)
  for (const [index, effect] of effects.entries()) {
    if (index < first) continue
    const isChoice =
      effect.type === 'discard' &&
      !effect.isRandom &&
      hero.piles.hand.length > effect.amount &&
      (!effect.when || holds(effect.when, hero, chosen))
    if (isChoice && hero.hp > 0 && livingEnemies(play.run).length > 0 && !play.isPreview) {
      const request = { count: effect.amount, resumeAt: index + 1, target: chosen?.unit ?? null }
      return play.emit({ type: 'discard-requested', seat: hero.unit, request })
    }
    runEffect(play, effect, source)
  }
  putAway(play, hero, card)
}

function announce(
  play: Play,
  hero: ReadonlyHero,
  card: Card,
  from: 'hand' | 'queued',
  chosen: ReadonlyEnemy | undefined,
): void {
  play.emit({ type: 'card-played', seat: hero.unit, card: { ...card }, from, target: chosen?.unit ?? null })
}

/** Plays, for free, the cards that play themselves when discarded. */
export function playQueued(play: Play, hero: ReadonlyHero): void {
  for (let count = 0; !hero.discardRequest; count++) {
    const [card] = hero.piles.queued
    if (!card) return
    if (count === MAX_CHAIN_LENGTH || hero.hp === 0 || livingEnemies(play.run).length === 0 || play.isPreview) {
      return moveCards(play, hero, hero.piles.queued, 'queued', 'discard', 'turn-end')
    }
    const chosen = needsTarget(cardOf(card).effects) ? randomEnemy(play, hero) : undefined
    announce(play, hero, card, 'queued', chosen)
    resolve(play, hero, card, chosen, 0)
  }
}

export function playCard(play: Play, hero: ReadonlyHero, card: Card, chosen: ReadonlyEnemy | undefined): void {
  changeEnergy(play, hero, -(cardOf(card).cost ?? 0))
  announce(play, hero, card, 'hand', chosen)
  resolve(play, hero, card, chosen, 0)
}

export function answerDiscard(play: Play, hero: ReadonlyHero, cards: readonly Card[]): void {
  const { discardRequest: request } = hero
  const [card] = hero.piles.inPlay
  if (!request || !card) return
  play.emit({ type: 'discard-requested', seat: hero.unit, request: null })
  discardCards(play, hero, cards)
  resolve(play, hero, card, enemyAt(play.run, request.target), request.resumeAt)
}
