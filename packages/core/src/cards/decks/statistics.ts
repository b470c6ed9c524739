import { triggers, type CardInfo, type Trigger } from './card-info'
import { baseNumberOf } from './card-number'
import { countCards, type DeckEntry } from './deck'

/** Dearer cards share the last column of the cost curve. */
export const TOP_CHARTED_COST = 7

export interface DeckStatistics {
  /** Cards by energy cost, from 0 to `TOP_CHARTED_COST`. */
  byCost: number[]
  byTrigger: { trigger: Trigger | 'none'; count: number }[]
  /** Cards that the catalog does not know. Neither chart holds them. */
  unknownCount: number
}

/** Adds up copies under a key made from each card's number. */
export function tally<Key>(entries: readonly DeckEntry[], keyOf: (cardNumber: string) => Key): Map<Key, number> {
  const counts = new Map<Key, number>()
  for (const { cardNumber, count } of entries) {
    const key = keyOf(cardNumber)
    counts.set(key, (counts.get(key) ?? 0) + count)
  }
  return counts
}

/** The copies that one list has beyond the other's. A card's set and art make no difference to a game, so none here. */
export function cardsOnlyIn(entries: readonly DeckEntry[], others: readonly DeckEntry[]): DeckEntry[] {
  const otherCounts = tally(others, baseNumberOf)
  return [...tally(entries, baseNumberOf)].flatMap(([baseNumber, total]) => {
    const count = total - (otherCounts.get(baseNumber) ?? 0)
    const entry = entries.find(({ cardNumber }) => baseNumberOf(cardNumber) === baseNumber)
    return entry && count > 0 ? [{ ...entry, count }] : []
  })
}

export function deckStatistics(
  cards: readonly DeckEntry[],
  infoOf: (cardNumber: string) => CardInfo | undefined,
): DeckStatistics {
  const known = cards.filter(({ cardNumber }) => infoOf(cardNumber))
  const costs = tally(known, (cardNumber) => {
    const cost = infoOf(cardNumber)?.energyCost
    return cost === undefined ? undefined : Math.min(cost, TOP_CHARTED_COST)
  })
  const triggerCounts = tally(known, (cardNumber) => infoOf(cardNumber)?.trigger ?? 'none')
  return {
    byCost: Array.from({ length: TOP_CHARTED_COST + 1 }, (_, cost) => costs.get(cost) ?? 0),
    byTrigger: [...triggers, 'none' as const].map((trigger) => ({ trigger, count: triggerCounts.get(trigger) ?? 0 })),
    unknownCount: countCards(cards) - countCards(known),
  }
}

export interface Draw {
  deckSize: number
  copies: number
  draws: number
}

/** The chance, from 0 to 1, that at least one of the copies is among the cards drawn. */
export function drawOdds({ deckSize, copies, draws }: Draw): number {
  let missChance = 1
  for (let drawn = 0; drawn < Math.min(draws, deckSize); drawn++) {
    missChance *= Math.max(0, deckSize - copies - drawn) / (deckSize - drawn)
  }
  return 1 - missChance
}

/**
 * The same chance for a player who takes a mulligan whenever the first hand has none of the copies. `draws` counts the
 * hand that is kept and the cards drawn after it. Life changes nothing: it is as unknown as the bottom of the deck.
 */
export function oddsWithMulligan({ deckSize, copies, draws, handSize }: Draw & { handSize: number }): number {
  // The second hand is drawn before the first goes back, so the two hands are different cards.
  const bothHandsMiss = 1 - drawOdds({ deckSize, copies, draws: 2 * handSize })
  const laterDrawsMiss = 1 - drawOdds({ deckSize: deckSize - handSize, copies, draws: draws - handSize })
  return 1 - bothHandsMiss * laterDrawsMiss
}
