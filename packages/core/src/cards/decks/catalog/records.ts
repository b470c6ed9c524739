import type { ObjectNode, ValueNode } from '@humanwhocodes/momoa'
import { readPrinting } from '../card-number'
import { keyOf } from '../field-names'
import { findJson, nameOf, parseJson, scalarOf } from '../json-tree'
import { withoutHtml } from '../markup'
import { DELIMITERS, MAX_PREAMBLE_ROWS, readRows, type Row, splitLines } from '../spreadsheet'
import { colorWords, columnNames, meaningOf } from './columns'
import { colorsIn, exactly, isBlank } from './values'

/** One card of a catalog file: its values as plain text, by their columns' names. Blank ones are left out. */
export interface CatalogRecord {
  line: number
  fields: ReadonlyMap<string, string>
}

export interface CatalogProblem {
  /** Undefined for a problem of the whole file, or of the setting. */
  line?: number
  message: string
}
export type ReportProblem = (problem: CatalogProblem) => void

type Field = [column: string, text: string]

const MAX_DEPTH = 4

/** The items of a list share a column, and become its lines. */
function recordOf(line: number, entries: Field[]): CatalogRecord {
  const fields = new Map<string, string>()
  for (const [column, written] of entries) {
    const text = withoutHtml(written.replace(/\r\n?/g, '\n')).replaceAll('\u00a0', ' ')
    if (!isBlank(text)) fields.set(column, fields.has(column) ? `${fields.get(column)}\n${text}` : text)
  }
  return { line, fields }
}

/** `{green: 2}` and `{color: "green", count: 2}` as the text `green 2`. */
function energyOf({ members }: ObjectNode): string | undefined {
  const pairs = members.map((member): Field => [nameOf(member), scalarOf(member.value) ?? ''])
  if (pairs.every(([name]) => exactly(colorWords, name))) {
    const given = pairs.filter(([, amount]) => Number(amount) !== 0)
    return (given.length > 0 ? given : pairs).flat().join(' ')
  }
  const color = pairs.find(([, text]) => colorsIn(text).length > 0)?.[1]
  const amount = pairs.find(([, text]) => /^\d+$/.test(text))?.[1]
  if (pairs.length !== 2 || color === undefined || amount === undefined) return undefined
  // `黄黄` and `黄+` are the symbols as printed, and say the amount better than a count that was made from them.
  return colorsIn(color).length > 1 || color.includes('+') ? color : `${color} ${amount}`
}

/** `{name: {ko: …}}` is a column `name.ko`. */
function fieldsOf(node: ValueNode, path: string[]): Field[] {
  const column = path.join('.')
  if (node.type === 'Array') return node.elements.flatMap(({ value }) => fieldsOf(value, path))
  if (node.type !== 'Object')
    return [[column || 'name', node.type === 'Boolean' ? String(node.value) : (scalarOf(node) ?? '')]]
  const energy = path.length > 0 ? energyOf(node) : undefined
  if (energy !== undefined) return [[column, energy]]
  if (path.length >= MAX_DEPTH) return [[column, '{…}']]
  return node.members.flatMap((member) => fieldsOf(member.value, [...path, nameOf(member)]))
}

const isCard = (node: ValueNode): boolean =>
  node.type === 'Object' && node.members.some(({ value }) => readPrinting(scalarOf(value) ?? ''))
const hasNumber = ({ fields }: CatalogRecord): boolean => [...fields.values()].some(readPrinting)
const recordAt = (node: ValueNode, ...given: Field[]): CatalogRecord =>
  recordOf(node.loc.start.line, [...given, ...fieldsOf(node, [])])

/** Arrays of cards and maps by card number, however they are wrapped or grouped. */
function listedRecords(node: ValueNode): CatalogRecord[] {
  if (node.type === 'Array') {
    return node.elements.flatMap(({ value }) => {
      const group = isCard(value) ? [] : listedRecords(value)
      return group.some(hasNumber) ? group : [recordAt(value)]
    })
  }
  if (node.type !== 'Object') return []
  if (node.members.some((member) => readPrinting(nameOf(member)))) {
    return node.members.map((member) => recordAt(member.value, ['key', nameOf(member)]))
  }
  if (node.members.every(({ value }) => isCard(value))) return node.members.map(({ value }) => recordAt(value))
  const lists = node.members.map(({ value }) => listedRecords(value))
  return lists.filter((records) => records.some(hasNumber)).flat()
}

const isKnownName = (cell: string): boolean =>
  Object.values(columnNames).some((names) => names.has(meaningOf(cell).key))

/** Of the rows above the first card, the one that names most columns. */
function findHeader(rows: Row[]): { header: Row; rows: Row[]; score: number } | undefined {
  const firstCard = rows.findIndex(({ cells }) => cells.some(readPrinting))
  const candidates = rows.slice(0, Math.min(firstCard < 0 ? rows.length : firstCard, MAX_PREAMBLE_ROWS))
  const scored = candidates.flatMap((header, index) => {
    const [filled, known] = [header.cells.filter(Boolean).length, header.cells.filter(isKnownName).length]
    const isHeader = filled > 1 && (firstCard >= 0 || known > 1)
    return isHeader ? [{ header, rows: rows.slice(index + 1), score: known + filled }] : []
  })
  return scored.sort((one, other) => other.score - one.score)[0]
}

function sheetRecords(text: string, report: ReportProblem): CatalogRecord[] {
  const [sheet] = DELIMITERS.flatMap((delimiter) => findHeader(readRows(text, delimiter)) ?? []).sort(
    (one, other) => other.score - one.score,
  )
  if (!sheet) {
    report({ line: 1, message: 'No header row names a "cardNumber" column and another, such as "name"' })
    return []
  }
  const titles = sheet.header.cells
  const columnAt = (index: number): string => {
    const title = titles[index]
    if (!title) return `column ${index + 1}`
    return titles.indexOf(title) < index ? `${title} (${index + 1})` : title
  }
  const isRepeatedHeader = ({ cells }: Row): boolean =>
    cells.every((cell, index) => keyOf(cell) === keyOf(titles[index] ?? ''))
  const holdsRows = (cell: string): boolean =>
    splitLines(cell)
      .slice(1)
      .some((line) =>
        line
          .split(/[\t,;|]/)
          .slice(0, -1)
          .some(readPrinting),
      )
  return sheet.rows
    .filter((row) => !isRepeatedHeader(row))
    .map(({ line, cells }) => {
      if (cells.some(holdsRows))
        report({ line, message: 'A quotation mark is not closed, so the rows below it are lost' })
      return recordOf(
        line,
        cells.map((cell, index) => [columnAt(index), cell]),
      )
    })
}

/** The cards of a JSON, CSV or TSV file, in whatever columns it has. */
export function readRecords(text: string, report: ReportProblem): CatalogRecord[] {
  if (!text.trim()) return []
  const json = findJson(text)
  if (json === undefined) return sheetRecords(text, report)
  const parsed = parseJson(json)
  if ('root' in parsed) {
    const records = listedRecords(parsed.root)
    return records.length === 0 && isCard(parsed.root) ? [recordAt(parsed.root)] : records
  }
  report({ line: parsed.badLine, message: 'This JSON is damaged or cut short' })
  return []
}
