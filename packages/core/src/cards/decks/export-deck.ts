import { codeOf, readPrinting } from './card-number'
import type { Deck, DeckEntry } from './deck'
import { guardFormulas } from './deck-name'

function lineOf({ cardNumber, imageFileName, count }: DeckEntry): string {
  const printing = readPrinting(imageFileName)
  return `${count} x ${printing ? codeOf(printing) : cardNumber}`
}

/** A text list that imports as the same deck. No cell of it is a formula to a spreadsheet. */
export function exportDeck({ name, cards, actionPointCards }: Deck): string {
  const lines = [`// Name: ${guardFormulas(name)}`, ...cards.map(lineOf), ...actionPointCards.map(lineOf)]
  return `${lines.join('\n')}\n`
}
