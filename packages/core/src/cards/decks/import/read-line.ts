import { STANDARD_COPY_LIMIT } from '../deck'
import { counted, errorAt, warningAt, type Finding, type Place } from './finding'
import { pairCounts, type Entry } from './pair-counts'
import { foldLine, tokenize, type Token } from './tokens'
import { afterSideDeckLabel } from './vocabulary'

export interface ScannedLine {
  place: Place
  folded: string
  tokens: Token[]
  entries: Entry[]
  /** Stretches that were meant as an entry and hold no card number. */
  strays: Token[][]
  /** Whether a label such as `SB:` stood in front. */
  isSpare: boolean
  /** Whether its count, which came from another line, may be the wrong one. */
  isGuess?: boolean
}

/** Drops a closing comment, and the address of a card's page or image after its number. */
export function withoutRemarks(line: string): string {
  const text = line.split(/\s(?:\/\/|#\s)/, 1).join('')
  const [lead = ''] = text.split(/https?:\/\//, 1)
  return /-\d{3}/.test(lead) ? lead : text
}

const has = (item: Token[], type: Token['type']): boolean => item.some((token) => token.type === type)

function splitAtSeparators(tokens: Token[]): Token[][] {
  const items: Token[][] = [[]]
  for (const token of tokens) {
    if (token.type === 'separator') items.push([])
    else items.at(-1)?.push(token)
  }
  return items
}

/** In a list of bare numbers, such as `A:4,oops:2,B`, the items that are none. Among names, nothing can be told. */
function findBadItems(tokens: Token[]): Token[][] {
  const items = splitAtSeparators(tokens)
  const cardItems = items.filter((item) => has(item, 'card'))
  if (cardItems.length === 0 || cardItems.some((item) => has(item, 'word'))) return []
  const hasColonCount = (item: Token[]): boolean => item.some((token) => /^:\d/.test(token.text))
  return items.filter((item) => has(item, 'word') && (cardItems.length > 1 || hasColonCount(item)))
}

export function scanLine(place: Place): ScannedLine {
  const afterLabel = afterSideDeckLabel(place.text)
  const folded = foldLine(withoutRemarks(afterLabel ?? place.text))
  const tokens = tokenize(folded)
  const badItems = findBadItems(tokens)
  const badTokens = new Set(badItems.flat())
  const { entries, spareCounts } = pairCounts(tokens.filter((token) => !badTokens.has(token)))
  const spares = tokens.flatMap((token, index) => {
    if (token.type !== 'count' || !spareCounts.has(token)) return []
    return [token.mark === 'next' ? tokens.slice(index, index + 2) : tokens.slice(Math.max(0, index - 1), index + 1)]
  })
  return { place, folded, tokens, entries, strays: badItems.concat(spares), isSpare: afterLabel !== undefined }
}

/** What a whole list tells about numbers that one line leaves unclear. */
interface ListHabits {
  /** One "NUMBER Name 8" may be a name; a whole list of them is counts. */
  hasLooseCounts: boolean
  /** The lines begin 1, 2, 3, and each has its count further on. */
  hasRowNumbers: boolean
  isMostlyCounted: boolean
}

export function habitsOf(entries: readonly Entry[]): ListHabits {
  const isList = entries.length > 1
  return {
    hasLooseCounts: isList && entries.every(({ claims }) => claims[0]?.certainty === 'loose'),
    hasRowNumbers:
      entries.length > 2 &&
      entries.every(({ claims: [first, second] }, row) => second && first?.count.text === String(row + 1)),
    isMostlyCounted: entries.filter(({ claims }) => claims.length > 0).length * 2 >= entries.length,
  }
}

/** The stretch of a line that these tokens cover. */
function excerpt({ place, folded }: ScannedLine, tokens: (Token | undefined)[]): Place {
  const present = tokens.filter((token) => token !== undefined)
  const start = present.reduce((least, token) => Math.min(least, token.start), Infinity)
  const end = present.reduce((most, token) => Math.max(most, token.start + token.text.length), 0)
  // Folding that kept the length kept the offsets, so the user's own spelling can be quoted.
  const source = place.text.length === folded.length ? place.text : folded
  return { line: place.line, text: source.slice(start, end) }
}

function readEntry(
  { card, claims, hasWordForCount }: Entry,
  line: ScannedLine,
  place: Place,
  habits: ListHabits,
): Finding[] {
  if (!card.printing) return [errorAt(place, 'unreadable-card')]
  const [best, rival] = habits.hasRowNumbers ? claims.slice(1) : claims
  if (!best && hasWordForCount) return [errorAt(place, 'bad-count')]
  const isLoose = best?.certainty === 'loose'
  const finding = counted(card.printing, isLoose && !habits.hasLooseCounts ? undefined : best?.count.number, place)
  let isUnclear = best?.certainty === 'bare' && rival?.certainty === 'bare'
  if (isLoose) isUnclear = !habits.hasLooseCounts || Number(best.count.number) > STANDARD_COPY_LIMIT
  if (!best) {
    isUnclear =
      (line.entries.length === 1 && hasOtherNumber(line)) || (habits.isMostlyCounted && /[,;\t]/.test(place.text))
  }
  return isUnclear || line.isGuess ? [finding, warningAt(place, 'unclear-count')] : [finding]
}

/** Whether a line has a digit outside its cards' numbers. */
export function hasOtherNumber({ tokens }: ScannedLine): boolean {
  return tokens.some(({ type, text }) => type !== 'card' && /\d/.test(text))
}

/** Reads the one or many cards of a line. */
export function readLine(line: ScannedLine, habits: ListHabits): Finding[] {
  const { entries, strays, place } = line
  const isOneEntry = entries.length + strays.length === 1
  const cards = entries.flatMap((entry) => {
    const entryPlace = isOneEntry ? place : excerpt(line, [entry.card, entry.claims[0]?.count])
    return readEntry(entry, line, entryPlace, habits)
  })
  return cards.concat(strays.map((stray) => errorAt(excerpt(line, stray), 'unreadable-card')))
}

/** Whether a line with no card number was still meant as a card: `4 x Lelouch`, `not-a-card`. */
export function looksLikeEntry({ tokens }: ScannedLine): boolean {
  return tokens.some((token, index) => {
    if (token.type !== 'count') return tokens.length === 1 && /^[A-Z]\w*[/_-]\w/.test(token.text)
    return token.number.length < 4 && (token.mark !== 'none' || index === 0 || tokens[index - 1]?.type === 'separator')
  })
}
