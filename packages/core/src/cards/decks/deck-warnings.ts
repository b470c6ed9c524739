import { baseNumberOf, titleOf } from './card-number'
import { ACTION_POINT_CARD_COUNT, countCards, STANDARD_COPY_LIMIT, STANDARD_DECK_SIZE, type Deck } from './deck'
import type { Problem } from './problem'
import { tally } from './statistics'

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
