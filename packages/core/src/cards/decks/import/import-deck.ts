import { entryOf, isActionPoint, titleOf } from '../card-number'
import {
  countCards,
  MAX_DECK_CARDS,
  MAX_DECK_SOURCE_BYTES,
  mergeEntries,
  type BuiltDeck,
  type Deck,
  type DeckEntry,
} from '../deck'
import { deckWarnings } from '../deck-warnings'
import type { Problem } from '../problem'
import { withoutPackaging } from '../spreadsheet'
import { asGuessed, hasCards, type CardFinding, type Finding } from './finding'
import { readSource } from './read-source'

const MAX_LISTED_PROBLEMS = 500

export interface DeckRefusal {
  code: 'source-too-large' | 'too-many-cards'
  message: string
}

export const sourceTooLarge: DeckRefusal = {
  code: 'source-too-large',
  message: `A deck source may be at most ${MAX_DECK_SOURCE_BYTES / 1024} KB`,
}
export const tooManyCards: DeckRefusal = {
  code: 'too-many-cards',
  message: `A deck may hold at most ${MAX_DECK_CARDS} cards`,
}

/** `deck` is undefined when no card was read, and then `errors` says why. */
export interface ImportedDeck {
  deck: BuiltDeck | undefined
  errors: Problem[]
  warnings: Problem[]
}

function isTooLarge(source: string): boolean {
  if (source.length > MAX_DECK_SOURCE_BYTES) return true
  let bytes = 0
  for (const character of source) {
    bytes += character < '\u0080' ? 1 : character < '\u0800' ? 2 : 2 + character.length
  }
  return bytes > MAX_DECK_SOURCE_BYTES
}

/** Makes a deck of entries in any order: one entry an image, AP cards apart. */
export function assembleDeck(name: string | undefined, entries: readonly DeckEntry[]): Deck {
  const merged = mergeEntries(entries)
  const cards = merged.filter(({ cardNumber }) => !isActionPoint(cardNumber))
  const actionPointCards = merged.filter(({ cardNumber }) => isActionPoint(cardNumber))
  return { name: name ?? titleOf((cards[0] ?? merged[0])?.cardNumber ?? ''), cards, actionPointCards }
}

function problemsOf(findings: readonly Finding[], type: 'error' | 'warning'): Problem[] {
  const problems = findings.flatMap((finding) => (finding.type === type ? [finding.problem] : []))
  const count = problems.length - MAX_LISTED_PROBLEMS
  if (count <= 0) return problems
  return [...problems.slice(0, MAX_LISTED_PROBLEMS), { code: 'more-problems', message: `And ${count} more`, count }]
}

function entriesOf(findings: readonly Finding[], type: CardFinding['type']): DeckEntry[] {
  return findings.flatMap((found) => (found.type === type ? [entryOf(found.printing, found.count)] : []))
}

/** One of each, from a source that holds other numbers, likely means that its counts were not understood. */
function markMissedCounts(findings: Finding[]): Finding[] {
  const entries = entriesOf(findings, 'card')
  const isOneOfEach = mergeEntries(entries).length === entries.length
  const isExplained = findings.some((found) =>
    found.type === 'card' ? found.hasCount : found.type === 'warning' && found.problem.code === 'unclear-count',
  )
  return isOneOfEach && !isExplained && findings.some(({ type }) => type === 'stray-number')
    ? asGuessed(findings)
    : findings
}

/** Finds the cards in whatever was pasted: a link, text, JSON, CSV or TSV. Only a limit refuses it. */
export function importDeck(source: string): ImportedDeck | { refusal: DeckRefusal } {
  if (isTooLarge(source)) return { refusal: sourceTooLarge }
  const findings = markMissedCounts(readSource(withoutPackaging(source)))
  const errors = problemsOf(findings, 'error')
  const warnings = problemsOf(findings, 'warning')
  if (!hasCards(findings)) {
    const noCards: Problem = { code: 'no-cards', message: 'No card was found. Paste a deck list or a link to one' }
    return { deck: undefined, errors: errors.length > 0 ? errors : [noCards], warnings }
  }
  const [entries, spares] = [entriesOf(findings, 'card'), entriesOf(findings, 'spare')]
  if (Math.max(countCards(entries), countCards(spares)) > MAX_DECK_CARDS) return { refusal: tooManyCards }
  const name = findings.flatMap((found) => (found.type === 'name' ? [found.name] : [])).find(Boolean)
  const deck = { ...assembleDeck(name, entries), spareCards: mergeEntries(spares) }
  return {
    deck,
    // Beside a list, a link only says where the list came from.
    errors: errors.filter(({ code }) => code !== 'id-only-link'),
    warnings: [...warnings, ...deckWarnings(deck)],
  }
}
