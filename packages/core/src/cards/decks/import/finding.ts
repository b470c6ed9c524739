import { plainText, type Printing } from '../card-number'
import { clip, tidyDeckName } from '../deck-name'
import type { Problem } from '../problem'

/** Where in the source something stands. */
export interface Place {
  line: number
  text: string
}

export interface CardFinding {
  /** A spare card is one of a side deck. */
  type: 'card' | 'spare'
  printing: Printing
  count: number
  /** False if the source gave no count, so that 1 was taken. */
  hasCount: boolean
  place: Place
}

/** What each reader reports. `importDeck` makes a deck of them. */
export type Finding =
  | CardFinding
  /** A number that stood in the source and counted nothing. */
  | { type: 'stray-number' }
  | { type: 'name'; name: string }
  | { type: 'error' | 'warning'; problem: Problem }

/** Reads text found inside a link or a JSON string. All that it finds is placed on `line`. */
export type ReadInner = (text: string, line: number) => Finding[]

const MAX_QUOTED_LENGTH = 200

const errorMessages = {
  'unreadable-card': 'No card number can be read here; one looks like EX01BT/HTR-2-001',
  'bad-count': 'A count must be a whole number, 1 or more',
  'invalid-json': 'This JSON is damaged or cut short',
  'id-only-link': "This link holds no cards, only an id. Paste that site's text export instead",
}
const warningMessages = {
  'skipped-line': 'This line names no card and was skipped',
  'unclear-count': 'It is unclear which number is the count; write it as "4 x NUMBER"',
  'side-deck': 'A side deck card was kept as a spare card, outside the deck',
}

const quote = ({ line, text }: Place): Place => ({ line, text: clip(text.trim(), MAX_QUOTED_LENGTH) })

export function errorAt(place: Place, code: keyof typeof errorMessages): Finding {
  return { type: 'error', problem: { code, message: errorMessages[code], ...quote(place) } }
}

export function warningAt(place: Place, code: keyof typeof warningMessages): Finding {
  return { type: 'warning', problem: { code, message: warningMessages[code], ...quote(place) } }
}

export function named(name: string): Finding {
  return { type: 'name', name: tidyDeckName(name) }
}

/** A card with its count as written: `4`, `4.0`, `x4` or `4장`. Anything else is an error, and none is 1. */
export function counted(printing: Printing, written: string | undefined, place: Place): Finding {
  if (written === undefined) return { type: 'card', printing, count: 1, hasCount: false, place }
  const [, digits] = /^[x*+]? ?(\d+)(?:[.,]0{1,2})? ?[x장枚張张개매]?$/i.exec(plainText(written)) ?? []
  const count = Number(digits)
  return count >= 1 ? { type: 'card', printing, count, hasCount: true, place } : errorAt(place, 'bad-count')
}

export function hasCards(findings: readonly Finding[]): boolean {
  return findings.some(({ type }) => type === 'card')
}

/** Whether a card's number was seen, even if its count was bad. */
export function mentionsCards(findings: readonly Finding[]): boolean {
  return findings.some((finding) => ('problem' in finding ? finding.problem.code === 'bad-count' : 'count' in finding))
}

export function asSideDeck(findings: readonly Finding[]): Finding[] {
  return findings.flatMap((finding) =>
    finding.type === 'card' ? [{ ...finding, type: 'spare' }, warningAt(finding.place, 'side-deck')] : [finding],
  )
}

/** Says of each card that its count is a guess. */
export function asGuessed(findings: readonly Finding[]): Finding[] {
  return findings.flatMap((finding) =>
    finding.type === 'card' ? [finding, warningAt(finding.place, 'unclear-count')] : [finding],
  )
}

/** Gives a list of cards the counts that a second list holds, in order. Undefined if the two do not match. */
export function withCounts(findings: readonly Finding[], counts: readonly string[]): Finding[] | undefined {
  const cards = findings.filter((finding): finding is CardFinding => finding.type === 'card' && !finding.hasCount)
  const hasErrors = findings.some(({ type }) => type === 'error')
  if (hasErrors || cards.length === 0 || cards.length !== counts.length) return undefined
  const written = new Map<Finding, Finding>(
    cards.map((card, index) => [card, counted(card.printing, counts[index], card.place)]),
  )
  return findings.map((finding) => written.get(finding) ?? finding)
}
