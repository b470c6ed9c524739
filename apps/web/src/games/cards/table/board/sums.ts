import { bpChangeOf, fieldCards, type ReadonlyCard, type ReadonlySide } from '@playuniare/core/cards'
import type { CardInfo } from '@playuniare/core/decks'

// Sums to look at, from the catalog and the marks. They never decide anything.

type InfoOf = (cardNumber: string) => CardInfo | undefined

function shownInfo({ isFaceUp, cardNumber }: ReadonlyCard, infoOf: InfoOf): CardInfo | undefined {
  return isFaceUp && cardNumber !== undefined ? infoOf(cardNumber) : undefined
}

/** Undefined where the catalog does not give the card's BP. */
export function bpOf(card: ReadonlyCard, infoOf: InfoOf): number | undefined {
  const printed = shownInfo(card, infoOf)?.bp
  return printed === undefined ? undefined : printed + bpChangeOf(card)
}

/** What a side's energy line generates. Undefined if it is empty, or holds a face-up card whose energy is unknown. */
export function energyOf(side: ReadonlySide, infoOf: InfoOf): number | undefined {
  const cards = fieldCards(side).filter(({ zone, isFaceUp }) => zone === 'energyLine' && isFaceUp)
  const printed = cards.flatMap((card) => shownInfo(card, infoOf)?.generatedEnergy ?? [])
  if (cards.length === 0 || printed.length < cards.length) return undefined
  const granted = cards.flatMap(({ marks }) => marks?.grants ?? []).filter(({ keyword }) => keyword === 'energy')
  return printed.reduce((sum, energy) => sum + energy, granted.length)
}
