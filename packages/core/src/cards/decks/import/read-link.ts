import { readPrinting } from '../card-number'
import { keyOf } from '../field-names'
import {
  asGuessed,
  asSideDeck,
  errorAt,
  mentionsCards,
  named,
  withCounts,
  type Finding,
  type Place,
  type ReadInner,
} from './finding'
import { decodePercents } from './unwrap'
import { countNames, deckNameNames, decorationNames, sideDeckNames } from './vocabulary'

interface Parameter {
  key: string
  value: string
}

/** A line from where its link begins: a whole address, a relative one, or a bare query. */
export function findLink(line: string): string | undefined {
  if (/^(?:\/\/|#) /.test(line)) return undefined
  const start = line.search(
    /https?:\/\/|(?<!\S)www\.|[?#&][\w[\]%]{1,40}=|^[a-z]{1,20}=[^\s,;]{4}|^[\w.-]{1,60}\.[a-z]{2,24}\//i,
  )
  if (start < 0) return undefined
  const link = line.slice(start)
  const address = link.split(/[\s?]/, 1).join('')
  const isCardImage = readPrinting(address.slice(address.lastIndexOf('/') + 1)) !== undefined
  return isCardImage && !address.includes('=') ? undefined : link
}

function parametersOf(link: string): Parameter[] {
  const parts = link.replaceAll('&amp;', '&').split(/[?#&]/)
  return parts.flatMap((part, index) => {
    const [pair, key] = /^([\w[\]%/.-]{1,60})=(?!=*$)/.exec(part) ?? []
    if (pair === undefined || key === undefined) return index > 0 ? [{ key: '', value: decodePercents(part) }] : []
    const name = decodePercents(key)
    const value = decodePercents(part.slice(pair.length))
    return [readPrinting(name) ? { key: '', value: `${name}:${value}` } : { key: keyOf(name), value }]
  })
}

/** The deck builder Rugia names the title once, and writes `4UA53BT_1047` for 4 of `UA53BT/TITLE-1-047`. */
function spellOutTitle(value: string, title: string | undefined): string {
  if (title === undefined || !/^[a-z0-9]{2,5}$/i.test(title)) return value
  return value.replace(/_([\dP])(\d{3}|AP\d\d)(?![a-z\d])/gi, `/${title}-$1-$2`)
}

const isNumberList = ({ value }: Parameter): boolean => /^\[?\d[\d\s,;|._~:-]*\]?$/.test(value)

/** Gives the cards the counts that another parameter lists. Unless its name says that they are counts, it is a guess. */
function addListedCounts(findings: Finding[], parameters: Parameter[]): Finding[] {
  const lists = new Map<string, string[]>()
  for (const { key, value } of parameters.filter(isNumberList)) {
    const list = lists.get(key) ?? []
    lists.set(key, list)
    for (const [number] of value.matchAll(/\d+/g)) list.push(number)
  }
  const counts = [...countNames].map((name) => lists.get(name)).find(Boolean)
  // Counts of one digit each need nothing between them.
  const paired = counts && (withCounts(findings, counts) ?? withCounts(findings, [...counts.join('')]))
  if (paired) return paired
  const cardCount = findings.filter(({ type }) => type === 'card').length
  const likely = [...lists.values()].find((list) => list.length > 1 && list.length === cardCount)
  const guessed = !counts && likely && withCounts(findings, likely)
  if (guessed) return asGuessed(guessed)
  return lists.size > 0 ? [...findings, { type: 'stray-number' }] : findings
}

function readParameters(link: string, line: number, readInner: ReadInner): Finding[] {
  const parameters = parametersOf(link)
  const title = parameters.find(({ key }) => key === 'version')?.value
  const readings = parameters
    .filter(({ key, value }) => value && !decorationNames.has(key))
    .map(({ key, value }) => ({ key, value, findings: readInner(spellOutTitle(value, title), line) }))
  const cardKeys = new Set(readings.flatMap(({ key, findings }) => (key && mentionsCards(findings) ? [key] : [])))
  const found = readings.flatMap(({ key, value, findings }) => {
    if (sideDeckNames.has(key)) return asSideDeck(findings)
    if (deckNameNames.has(key)) return [named(value)]
    if (mentionsCards(findings)) return findings
    // Other parameters hold anything; only one that was meant as a card is worth a report.
    const wasMeant = cardKeys.has(key) || /^\w{0,12}\/\w{2,5}-/.test(value)
    return wasMeant ? [errorAt({ line, text: value }, 'unreadable-card')] : []
  })
  return addListedCounts(found, parameters)
}

/** Finds cards in every query and fragment value. The address is never fetched. */
export function readLink(link: string, place: Place, readInner: ReadInner): Finding[] {
  // A link in a chat message ends at a space, but one copied from an address bar may hold spaces.
  const firstWord = link.split(/\s/, 1).join('')
  const hasMoreCards = firstWord !== link && /-\w{1,2}-\d{3}/.test(link.slice(firstWord.length))
  const findings = readParameters(hasMoreCards ? link : firstWord, place.line, readInner)
  const isEmpty = findings.every(({ type }) => type === 'name' || type === 'stray-number')
  return isEmpty ? [errorAt(place, 'id-only-link')] : findings
}
