import { plainText } from '../card-number'
import { unguardFormulas } from '../deck-name'
import { splitLines } from '../spreadsheet'
import { withoutChatLead } from './chat'
import { joinCountLines } from './count-lines'
import { asSideDeck, errorAt, named, warningAt, type Finding, type Place, type ReadInner } from './finding'
import { withoutForumMarkup } from './forum'
import {
  habitsOf,
  hasOtherNumber,
  looksLikeEntry,
  readLine,
  scanLine,
  type ScannedLine,
  withoutRemarks,
} from './read-line'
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

/** The deck's name, the cards of a link, or nothing for a comment. Undefined for a line of the list itself. */
function readAside(place: Place, readInner: ReadInner): Finding[] | undefined {
  const [, name] = nameLabel.exec(place.text) ?? []
  if (name !== undefined) return [named(unguardFormulas(name))]
  const link = findLink(withoutRemarks(place.text))
  if (link) return readLink(link, place, readInner)
  return isComment(place.text) && !isSideDeckHeading(place.text) && !isSectionHeading(place.text) ? [] : undefined
}

/** What was typed, without what a chat or a forum put around it. */
function typedText(line: string): string {
  return isComment(line) || nameLabel.test(line) ? line : withoutForumMarkup(withoutChatLead(line))
}

/** Reads a list line by line: cards, links, a name, headings and comments. */
export function readText(source: string, readInner: ReadInner): Finding[] {
  const places = splitLines(source)
    .map((text, index) => ({ line: index + 1, text: typedText(text.trim()) }))
    .filter(({ text }) => text)
  const asides = places.map((place) => readAside(place, readInner))
  const lines = joinCountLines(places.filter((_, index) => !asides[index]).map(scanLine))
  const habits = habitsOf(lines.flatMap(({ entries }) => entries))
  let isInSideDeck = false

  const findingsByLine = new Map(
    lines.map((line) => {
      const { place } = line
      if (line.entries.length > 0) {
        const findings = readLine(line, habits)
        return [place, isInSideDeck || line.isSpare ? asSideDeck(findings) : findings]
      }
      const isSideHeading = isSideDeckHeading(place.text)
      isInSideDeck = isSideHeading || (isInSideDeck && !isSectionHeading(place.text))
      return [place, isSideHeading || isComment(place.text) ? [] : readOtherLine(line, place === places[0])]
    }),
  )
  const findings = places.flatMap((place, index) => asides[index] ?? findingsByLine.get(place) ?? [])
  return lines.some(hasOtherNumber) ? [...findings, { type: 'stray-number' }] : findings
}
