import type { CardInfo, Trigger } from './card-info'
import { baseNumberOf, titleOf } from './card-number'
import {
  ACTION_POINT_CARD_COUNT,
  countCards,
  type Deck,
  STANDARD_COPY_LIMIT,
  STANDARD_DECK_SIZE,
  STANDARD_TRIGGER_LIMIT,
} from './deck'
import type { Problem } from './problem'
import { tally } from './statistics'

const LIMITED_TRIGGERS: readonly Trigger[] = ['special', 'color', 'final']

/** Where a deck departs from the usual rules. Some cards allow that, so none of it stops a game. */
export function deckWarnings({ cards, actionPointCards }: Deck): Problem[] {
  const warnings: Problem[] = []
  const size = countCards(cards)
  if (size !== STANDARD_DECK_SIZE) {
    const message = `The deck has ${size} cards; the rules ask for ${STANDARD_DECK_SIZE}`
    warnings.push({ code: 'deck-size', message, count: size })
  }
  for (const [text, count] of tally(cards, baseNumberOf)) {
    const message = `${count} copies of ${text}; most cards allow ${STANDARD_COPY_LIMIT}`
    if (count > STANDARD_COPY_LIMIT) warnings.push({ code: 'too-many-copies', message, text, count })
  }
  const titles = [...tally(cards, titleOf).keys()]
  if (titles.length > 1) {
    const text = titles.join(', ')
    warnings.push({ code: 'mixed-titles', message: `The deck mixes titles: ${text}`, text })
  }
  const count = countCards(actionPointCards)
  if (count > ACTION_POINT_CARD_COUNT) {
    const message = `${count} AP cards; a game uses the first ${ACTION_POINT_CARD_COUNT}`
    warnings.push({ code: 'extra-action-points', message, count })
  }
  return warnings
}

/** The triggers of which a deck has more than the rules allow. Only a catalog can tell. */
export function triggerWarnings({ cards }: Deck, infoOf: (cardNumber: string) => CardInfo | undefined): Problem[] {
  const counts = tally(cards, (cardNumber) => infoOf(cardNumber)?.trigger)
  return LIMITED_TRIGGERS.flatMap((text): Problem[] => {
    const count = counts.get(text) ?? 0
    const message = `${count} cards have the ${text} trigger; the rules allow ${STANDARD_TRIGGER_LIMIT}`
    return count > STANDARD_TRIGGER_LIMIT ? [{ code: 'too-many-triggers', message, text, count }] : []
  })
}
