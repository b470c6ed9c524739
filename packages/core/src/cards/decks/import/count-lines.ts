import type { ScannedLine } from './read-line'
import type { CountToken } from './tokens'
import { countNames, isHeading, isSideDeckHeading } from './vocabulary'

/** A page may also show a card's cost and AP on lines of their own. */
const MAX_NUMBERS_PER_CARD = 4

interface CountLine {
  line: ScannedLine
  count: CountToken
  /** `x3`, `3장` and `Qty: 3` are surely counts, and a bare `3` only may be. */
  isMarked: boolean
  /** As in `Giant x3`. */
  hasName: boolean
}

function asCountLine(line: ScannedLine): CountLine[] {
  const counts = line.tokens.filter((token) => token.type === 'count').filter(({ number }) => number.length < 3)
  const words = line.tokens.filter(({ type }) => type === 'word').map(({ text }) => text.toLowerCase())
  const [only] = counts
  if (only && counts.length === 1 && words.every((word) => countNames.has(word))) {
    return [{ line, count: only, isMarked: only.mark !== 'none' || words.length > 0, hasName: false }]
  }
  const marked = counts.find(({ mark }) => mark !== 'none' && mark !== 'colon')
  return marked && !isHeading(line.place.text) ? [{ line, count: marked, isMarked: true, hasName: true }] : []
}

/**
 * Reads a list copied from a web page, where a card's number, name and count each have a line. Each card's line gets its
 * count, and the lines that only described it are dropped. Any other list comes back as it is.
 */
export function joinCountLines(lines: ScannedLine[]): ScannedLine[] {
  const cardLines = lines.filter(({ entries }) => entries.length > 0)
  const lacksCount = ({ entries }: ScannedLine): boolean =>
    entries.length === 1 && entries.every(({ claims }) => claims.every(({ certainty }) => certainty === 'loose'))
  if (cardLines.length === 0 || !cardLines.every(lacksCount)) return lines

  // What stands before the first card, between each two, and after the last.
  const gaps: ScannedLine[][] = [[]]
  for (const line of lines) {
    if (line.entries.length > 0) gaps.push([])
    else gaps.at(-1)?.push(line)
  }
  const found = gaps.map((gap) => gap.flatMap(asCountLine))
  const hasMarks = found.flat().filter(({ isMarked }) => isMarked).length * 2 >= cardLines.length
  const counts = hasMarks ? found.map((gap) => gap.filter(({ isMarked }) => isMarked)) : found
  const all = counts.flat()
  // With names beside them, stray counts are likelier cards whose number was left out.
  const fits = all.some(({ hasName }) => hasName)
    ? all.length === cardLines.length && all.length > 1
    : all.length * 2 >= cardLines.length && all.length <= cardLines.length * MAX_NUMBERS_PER_CARD
  if (!fits) return lines

  const [isAbove, isBelow] = [Boolean(counts[0]?.length), Boolean(counts.at(-1)?.length)]
  const areCountsFirst = isAbove && !isBelow
  const used = new Set(all.map(({ line }) => line))
  const describing = (gap: ScannedLine[] = []): ScannedLine[] =>
    gap.filter((line) => !used.has(line) && !isHeading(line.place.text))
  // The two ends make one card's lines between them. One more is the list's title.
  const endCount = describing(gaps[0]).length + describing(gaps.at(-1)).length
  const title = cardLines.length > 1 && endCount > describing(gaps[1]).length ? describing(gaps[0])[0] : undefined

  let cardIndex = 0
  return lines.flatMap((line) => {
    const [entry] = line.entries
    if (!entry)
      return line === title || isSideDeckHeading(line.place.text) || (!used.has(line) && isHeading(line.place.text))
        ? [line]
        : []
    const candidates = counts[cardIndex++ + (areCountsFirst ? 0 : 1)] ?? []
    const count = (areCountsFirst ? candidates[0] : candidates.at(-1))?.count
    const isGuess = candidates.length !== 1 || isAbove === isBelow
    return [{ ...line, isGuess, entries: [{ ...entry, claims: count ? [{ count, certainty: 'adjacent' }] : [] }] }]
  })
}
