import type { ObjectNode, ValueNode } from '@humanwhocodes/momoa'
import type { CardInfo } from '../card-info'
import { readPrinting } from '../card-number'
import { findJson, nameOf, parseJson, scalarOf } from '../json-tree'
import { keyOf, readSheet, withoutPackaging } from '../spreadsheet'
import { columnNames } from './columns'
import { readCard, type CatalogProblem, type CatalogRecord } from './read-card'

export interface Catalog {
  cards: CardInfo[]
  problems: CatalogProblem[]
}

/** `{name: {ko: …}}` reads like a `nameKo` column. */
function fieldsOf({ members }: ObjectNode, prefix = ''): [string, string][] {
  return members.flatMap((member): [string, string][] => {
    const key = prefix + keyOf(nameOf(member))
    if (member.value.type === 'Object') return prefix ? [] : fieldsOf(member.value, key)
    return [[key, scalarOf(member.value) ?? '']]
  })
}

function recordOf(node: ValueNode, cardNumber?: string): CatalogRecord {
  const fields = new Map(node.type === 'Object' ? fieldsOf(node) : [['name', scalarOf(node) ?? '']])
  if (cardNumber !== undefined) fields.set('cardnumber', cardNumber)
  return { line: node.loc.start.line, fields }
}

/** An array of cards, a map by card number, or either under a key such as `cards`. */
function jsonRecords(node: ValueNode): CatalogRecord[] {
  if (node.type === 'Array') return node.elements.map(({ value }) => recordOf(value))
  if (node.type !== 'Object') return []
  const isMap = node.members.some((member) => readPrinting(nameOf(member)))
  return node.members.flatMap((member) => (isMap ? recordOf(member.value, nameOf(member)) : jsonRecords(member.value)))
}

function isHeader(columns: string[]): boolean {
  const known = Object.values(columnNames).filter((names) => columns.some((column) => names.has(column)))
  return known.includes(columnNames.cardNumber) && known.length > 1
}

function readRecords(text: string, report: (problem: CatalogProblem) => void): CatalogRecord[] {
  const json = findJson(text)
  if (json !== undefined) {
    const parsed = parseJson(json)
    if ('root' in parsed) return jsonRecords(parsed.root)
    report({ line: parsed.badLine, message: 'This JSON is damaged or cut short' })
    return []
  }
  const sheet = readSheet(text, isHeader)
  if (!sheet) report({ line: 1, message: 'No header row names a "cardNumber" column and another, such as "name"' })
  return (sheet?.rows ?? []).map(({ line, cells }) => ({
    line,
    fields: new Map(cells.map((cell, index) => [sheet?.columns[index] ?? '', cell])),
  }))
}

/** Reads a catalog in JSON, CSV or TSV. A bad row is reported and the rest load; of two rows for a card, the first counts. */
export function readCatalog(text: string): Catalog {
  const problems: CatalogProblem[] = []
  const report = (problem: CatalogProblem): void => void problems.push(problem)
  const cards = new Map<string, CardInfo>()
  for (const card of readRecords(withoutPackaging(text), report).flatMap((record) => readCard(record, report))) {
    if (!cards.has(card.cardNumber)) cards.set(card.cardNumber, card)
  }
  return { cards: [...cards.values()], problems }
}
