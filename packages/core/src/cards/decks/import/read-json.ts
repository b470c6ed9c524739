import type { ArrayNode, MemberNode, ObjectNode, ValueNode } from '@humanwhocodes/momoa'
import { fullest, readPrinting, type Printing } from '../card-number'
import { cardNumberNames, keyOf } from '../field-names'
import { nameOf, parseJson, scalarOf } from '../json-tree'
import { splitLines } from '../spreadsheet'
import { asSideDeck, counted, errorAt, mentionsCards, named, withCounts } from './finding'
import type { Finding, Place, ReadInner } from './finding'
import {
  countNames,
  deckNameNames,
  decorationNames,
  imageNames,
  listNames,
  sectionNames,
  sideDeckNames,
} from './vocabulary'

const MAX_DEPTH = 12

interface Walk {
  source: string
  readInner: ReadInner
  depth: number
}

function placeOf({ loc: { start, end } }: ValueNode | MemberNode, { source }: Walk): Place {
  const text = source.slice(start.offset, Math.min(end.offset, start.offset + 400))
  return { line: start.line, text: text.replace(/\s+/g, ' ') }
}

function fieldsOf({ members }: ObjectNode, keys: ReadonlySet<string>): ValueNode[] {
  return members.filter((member) => keys.has(keyOf(nameOf(member)))).map(({ value }) => value)
}

/** The count of `{count: 4}`, of a map's `4`, or none where an object states none. */
function countOf(node: ValueNode): string | undefined {
  if (node.type !== 'Object') return scalarOf(node) ?? ''
  const [field] = fieldsOf(node, countNames)
  return field ? (scalarOf(field) ?? '') : undefined
}

/** A card, and what else its object says: that it is of the side deck, or a number that may have been its count. */
function readCard(printing: Printing, node: ValueNode, place: Place): Finding[] {
  const texts = node.type === 'Object' ? node.members.map(({ value }) => scalarOf(value) ?? '') : []
  const card = counted(printing, countOf(node), place)
  const findings: Finding[] = texts.some((text) => /^\d+$/.test(text)) ? [card, { type: 'stray-number' }] : [card]
  const sections = node.type === 'Object' ? fieldsOf(node, sectionNames) : []
  return sections.some((field) => sideDeckNames.has(keyOf(scalarOf(field) ?? ''))) ? asSideDeck(findings) : findings
}

function printingOf(node: ValueNode): Printing | undefined {
  return node.type === 'String' ? readPrinting(node.value) : undefined
}

/** The card of `{id: …}`, or of `{card: {id: …}}`. */
function printingIn(node: ObjectNode): Printing | undefined {
  const fields = fieldsOf(node, cardNumberNames).flatMap((field) =>
    field.type === 'Object' ? fieldsOf(field, cardNumberNames) : [field],
  )
  return fullest([...fields, ...fieldsOf(node, imageNames)].map(printingOf))
}

function readMember(member: MemberNode, isCountMap: boolean, walk: Walk): Finding[] {
  const { value } = member
  const key = keyOf(nameOf(member))
  const printing = readPrinting(nameOf(member))
  if (printing) return readCard(printing, value, placeOf(member, walk))
  if (deckNameNames.has(key)) return value.type === 'String' ? [named(value.value)] : []
  if (decorationNames.has(key)) return []
  if (isCountMap && value.type === 'Number' && key !== 'total') {
    return [errorAt(placeOf(member, walk), 'unreadable-card')]
  }
  if (value.type === 'String' && !listNames.has(key) && key !== 'source' && key !== 'data') return []
  const findings = readValue(value, walk)
  if (sideDeckNames.has(key)) return asSideDeck(findings)
  return listNames.has(key) || mentionsCards(findings) ? findings : []
}

function readObject(node: ObjectNode, walk: Walk): Finding[] {
  const holdsList = fieldsOf(node, listNames).some(
    (field) => field.type === 'Array' || field.type === 'Object' || /-\d{3}/.test(scalarOf(field) ?? ''),
  )
  const printing = holdsList ? undefined : printingIn(node)
  if (printing) return readCard(printing, node, placeOf(node, walk))
  const isCountMap = node.members.some((member) => readPrinting(nameOf(member)))
  const findings = node.members.flatMap((member) => readMember(member, isCountMap, walk))
  // `{cards: [A, B], counts: [4, 2]}`
  const lists = node.members.filter(({ value }) => value.type === 'Array' && value.elements[0]?.value.type === 'Number')
  const counts = lists.find((member) => countNames.has(keyOf(nameOf(member))))?.value
  const paired =
    counts?.type === 'Array' &&
    withCounts(
      findings,
      counts.elements.map(({ value }) => scalarOf(value) ?? ''),
    )
  return paired || (lists.length > 0 ? [...findings, { type: 'stray-number' }] : findings)
}

function readArray(node: ArrayNode, walk: Walk): Finding[] {
  const values = node.elements.map(({ value }) => value)
  const count = values.find(({ type }) => type === 'Number')
  const printing = values.length === 2 && count && fullest(values.map(printingOf))
  if (printing) return [counted(printing, countOf(count), placeOf(node, walk))]
  return values.flatMap((value) => {
    const findings = readValue(value, walk)
    return mentionsCards(findings) ? findings : [errorAt(placeOf(value, walk), 'unreadable-card')]
  })
}

function readValue(node: ValueNode, walk: Walk): Finding[] {
  if (walk.depth > MAX_DEPTH) return []
  const deeper = { ...walk, depth: walk.depth + 1 }
  if (node.type === 'Object') return readObject(node, deeper)
  if (node.type === 'Array') return readArray(node, deeper)
  return node.type === 'String' ? walk.readInner(node.value, node.loc.start.line) : []
}

/** Finds arrays of numbers, maps of counts and `{id, count}` objects, however a builder wraps them. */
export function readJson(source: string, readInner: ReadInner): Finding[] {
  const parsed = parseJson(source)
  if ('root' in parsed) return readValue(parsed.root, { source, readInner, depth: 0 })
  const line = parsed.badLine
  return [errorAt({ line, text: splitLines(source)[line - 1] ?? '' }, 'invalid-json')]
}
