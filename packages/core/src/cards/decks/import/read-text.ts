import { plainText } from '../card-number'
import { unguardFormulas } from '../deck-name'
import { splitLines } from '../spreadsheet'
import { asSideDeck, errorAt, named, warningAt, type Finding, type ReadInner } from './finding'
import { habitsOf, looksLikeEntry, readLine, scanLine, type ScannedLine, withoutRemarks } from './read-line'
import { findLink, readLink } from './read-link'
import { isHeading, isSectionHeading, isSideDeckHeading } from './vocabulary'

const nameLabel = /^(?:\/\/|#)? ?(?:deck ?name|name|title|덱 ?이름|덱명|이름|デッキ名) ?[:：](.*)/i
const isComment = (text: string): boolean => /^(?:\/\/|#|--|;\s)/.test(plainText(text))

function readOtherLine(line: ScannedLine, isFirst: boolean): Finding[] {
  const { place, tokens } = line
  const isCounted = tokens[0]?.type === 'count' && tokens[0].mark === 'next'
  if (isHeading(place.text) && !isCounted) return []
  if (looksLikeEntry(line)) return [errorAt(place, 'unreadable-card')]
  return [isFirst ? named(place.text) : warningAt(place, 'skipped-line')]
}

/** Reads a list line by line: cards, links, a name, headings and comments. */
export function readText(source: string, readInner: ReadInner): Finding[] {
  const lines = splitLines(source).flatMap((text, index) =>
    text.trim() ? [scanLine({ line: index + 1, text: text.trim() })] : [],
  )
  const habits = habitsOf(lines.flatMap((line) => (isComment(line.place.text) ? [] : line.entries)))
  let isInSideDeck = false

  return lines.flatMap((line, index) => {
    const { place } = line
    const [, name] = nameLabel.exec(place.text) ?? []
    if (name !== undefined) return [named(unguardFormulas(name))]
    const link = findLink(withoutRemarks(place.text))
    if (link) return readLink(link, place, readInner)
    if (line.entries.length === 0) {
      isInSideDeck = isSideDeckHeading(place.text) || (isInSideDeck && !isSectionHeading(place.text))
      return isComment(place.text) || isSideDeckHeading(place.text) ? [] : readOtherLine(line, index === 0)
    }
    if (isComment(place.text)) return []
    const findings = readLine(line, habits)
    return isInSideDeck ? asSideDeck(findings) : findings
  })
}
