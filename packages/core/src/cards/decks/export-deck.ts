import { codeOf, readPrinting } from './card-number'
import { type BuiltDeck, dealtEntriesOf, type Deck, type DeckEntry } from './deck'
import { guardFormulas } from './deck-name'

function lineOf({ cardNumber, imageFileName, count }: DeckEntry): string {
  const printing = readPrinting(imageFileName)
  return `${count} x ${printing ? codeOf(printing) : cardNumber}`
}

/** A text list that imports as the same deck. No cell of it is a formula to a spreadsheet. */
export function exportDeck({ name, spareCards = [], ...lists }: Deck & Partial<BuiltDeck>): string {
  const spareLines = spareCards.length > 0 ? ['', 'Side deck:', ...spareCards.map(lineOf)] : []
  const lines = [`// Name: ${guardFormulas(name)}`, ...dealtEntriesOf(lists).map(lineOf), ...spareLines]
  return `${lines.join('\n')}\n`
}
