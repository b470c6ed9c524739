import { fullest, readPrinting } from '../card-number'
import { readSheet, type Row } from '../spreadsheet'
import { counted, errorAt, named, type Finding } from './finding'
import { countNames, isHeading } from './vocabulary'

const isComment = (text: string): boolean => /^(?:#|\/\/)/.test(text)
const printingIn = ({ cells }: Row): ReturnType<typeof fullest> => fullest(cells.map(readPrinting))

/** Reads CSV or TSV whose header names a count column. One with no header reads as text. */
export function readTable(source: string): Finding[] | undefined {
  const sheet = readSheet(source, (columns) => columns.some((column) => countNames.has(column)))
  if (!sheet || sheet.preamble.some(printingIn) || !sheet.rows.some(printingIn)) return undefined
  const { delimiter, preamble, columns, rows } = sheet
  // The likeliest name wins: beside "Qty", a "Num" is something else.
  const countColumn = columns.indexOf([...countNames].find((name) => columns.includes(name)) ?? '')
  const title = preamble
    .map(({ cells }) => cells.find(Boolean) ?? '')
    .find((text) => !isHeading(text) && !isComment(text))

  const findings = rows.flatMap((row): Finding[] => {
    const place = { line: row.line, text: row.cells.join(delimiter) }
    const printing = printingIn(row)
    if (isComment(place.text)) return []
    if (printing) return [counted(printing, row.cells[countColumn] ?? '', place)]
    return isHeading(place.text) ? [] : [errorAt(place, 'unreadable-card')]
  })
  return title === undefined ? findings : [named(title), ...findings]
}
