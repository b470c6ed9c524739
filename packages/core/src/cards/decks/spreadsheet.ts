import { dsvFormat } from 'd3-dsv'
import { keyOf } from './field-names'

export interface Row {
  line: number
  cells: string[]
}

export interface Sheet {
  delimiter: string
  /** Whatever stands above the header, such as a title. */
  preamble: Row[]
  /** The header's cells as `keyOf` gives them. */
  columns: string[]
  rows: Row[]
}

export const DELIMITERS = ['\t', ',', ';', '|']
export const MAX_PREAMBLE_ROWS = 30

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\r\n\u0085\u2028\u2029]/)
}

/** Drops a byte order mark, and the code fence that a chat message puts around a list. */
export function withoutPackaging(text: string): string {
  return text.replace(/^\ufeff|^```[a-z]*$/gm, '')
}

/** A number that a spreadsheet wrote as `4.00E+00`, in digits again. */
function withoutExponent(cell: string): string {
  return /^\d(?:\.\d{1,18})?e[+-]\d\d$/i.test(cell) ? String(Number(cell)) : cell
}

/** Blank rows are dropped. */
export function readRows(text: string, delimiter: string): Row[] {
  let nextLine = 1
  return dsvFormat(delimiter).parseRows(text, (cells) => {
    const line = nextLine
    nextLine += splitLines(cells.join(' ')).length
    // A leading apostrophe is how a spreadsheet marks text.
    const trimmed = cells.map((cell) => withoutExponent(cell.trim()).replace(/^'(?=[\w=+@-]+$|[=+@-])/, ''))
    return trimmed.some(Boolean) ? { line, cells: trimmed } : null
  })
}

/** Reads CSV or TSV under the first row that `isHeader` accepts. Blank rows are dropped. */
export function readSheet(text: string, isHeader: (columns: string[]) => boolean): Sheet | undefined {
  for (const delimiter of DELIMITERS) {
    if (!text.includes(delimiter)) continue
    const rows = readRows(text, delimiter)
    const candidates = rows.slice(0, MAX_PREAMBLE_ROWS).map(({ cells }) => cells.map(keyOf))
    const index = candidates.findIndex((columns) => columns.length > 1 && isHeader(columns))
    const columns = candidates[index]
    if (!columns) continue
    const isRepeatedHeader = ({ cells }: Row): boolean =>
      cells.length > 1 && cells.every((cell, column) => keyOf(cell) === columns[column])
    const body = rows.slice(index + 1).filter((row) => !isRepeatedHeader(row))
    return { delimiter, preamble: rows.slice(0, index), columns, rows: body }
  }
  return undefined
}
