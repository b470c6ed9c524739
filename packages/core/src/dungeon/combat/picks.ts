import type { RunCommand } from '../commands'
import { cardOf } from '../content/content'
import type { EffectOf } from '../content/effects'
import { pileOf } from '../party'
import type { Play } from '../play'
import type { Card, PickRequest, ReadonlyHero } from '../run'
import { changeCard, createCard, discardCards, FREE_OF_COST, moveCards, pileWithRoom } from './piles'

/** What a card in play asks its player to pick. */
export interface Question {
  action: PickRequest['action'] | 'discard'
  from: PickRequest['from']
  count: number
}

/** A question, with the cards that can answer it as things stand. */
export interface CardPick extends Question {
  cards: readonly Card[]
  least: number
  most: number
}

export function questionOf(effect: EffectOf<'discard' | 'foresee' | 'pick'>): Question {
  const count = effect.amount
  if (effect.type === 'pick') return { action: effect.action, from: effect.from, count }
  return { action: effect.type, from: effect.type === 'foresee' ? 'top' : 'hand', count }
}

function candidates({ piles }: ReadonlyHero, { action, from, count }: Question): readonly Card[] {
  if (from === 'top') return piles.top.slice(0, count)
  const cards = from === 'draw' ? [...piles.top, ...piles.draw] : piles[from]
  if (action === 'upgrade') return cards.filter((card) => !card.isUpgraded && cardOf(card).cost !== null)
  return action === 'free' ? cards.filter((card) => typeof cardOf(card).cost === 'number') : [...cards]
}

export function pickFor(hero: ReadonlyHero, { action, from, count }: Question): CardPick {
  const cards = candidates(hero, { action, from, count })
  const most = Math.min(count, cards.length)
  return { action, from, count, cards, least: action === 'foresee' ? 0 : most, most }
}

/** What the hero must pick before doing anything else, a discard or any other pick. */
export function openPick(hero: ReadonlyHero): CardPick | undefined {
  const { discardRequest, pickRequest } = hero
  if (discardRequest) return pickFor(hero, { action: 'discard', from: 'hand', count: discardRequest.count })
  return pickRequest ? pickFor(hero, pickRequest) : undefined
}

export function answerTo({ action }: Question, instanceIds: number[]): RunCommand {
  return { type: action === 'discard' ? 'cards-discarded' : 'cards-picked', instanceIds }
}

export function carryOutPick(play: Play, hero: ReadonlyHero, { action }: Question, cards: readonly Card[]): void {
  if (action === 'foresee') play.notices.push({ unit: hero, hook: 'foreseen' })
  if (action === 'discard' || action === 'foresee') return discardCards(play, hero, cards)
  for (const card of cards) {
    if (action === 'copy') createCard(play, hero, card, 'hand')
    else if (action === 'upgrade') changeCard(play, hero, card, () => ({ isUpgraded: true }))
    else if (action === 'free') changeCard(play, hero, card, () => ({ discount: FREE_OF_COST }))
    else
      moveCards(play, hero, [card], pileOf(hero, card), action === 'take' ? pileWithRoom(hero, 'hand') : action, 'pick')
  }
}
