import { csvFormatRows } from 'd3-dsv'

export type Cell = string | number | undefined

/** Without it, Excel reads the file in the system's old encoding, and garbles Korean. */
const BYTE_ORDER_MARK = '\ufeff'

/** An apostrophe keeps a cell from being run as a formula. In some countries a semicolon starts a cell too. */
function asText(text: string): string {
  return text.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'")
}

/** A CSV file's text, in which whatever users wrote stays text. */
export function writeCsv(rows: readonly Cell[][]): string {
  const textRows = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : String(cell ?? ''))))
  return `${BYTE_ORDER_MARK}${csvFormatRows(textRows)}\n`
}
