import type { CardInfo } from '../card-info'
import { baseNumberOf } from '../card-number'

export interface CardIndex {
  /** A number with no set, or a reprint in another set, finds the same card. */
  find(cardNumber: string): CardInfo | undefined
}

export function indexCards(cards: readonly CardInfo[]): CardIndex {
  const byNumber = new Map(cards.map((card) => [card.cardNumber, card]))
  const byBaseNumber = new Map(cards.toReversed().map((card) => [baseNumberOf(card.cardNumber), card]))
  return { find: (cardNumber) => byNumber.get(cardNumber) ?? byBaseNumber.get(baseNumberOf(cardNumber)) }
}
