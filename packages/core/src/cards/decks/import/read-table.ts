import { fullest, hasCardNumber, isActionPoint, type Printing, readPrinting } from '../card-number'
import { columnNames, meaningOf } from '../catalog/columns'
import { STANDARD_COPY_LIMIT, STANDARD_DECK_SIZE } from '../deck'
import { keyOf } from '../field-names'
import { DELIMITERS, readRows, readSheet, type Row } from '../spreadsheet'
import { asGuessed, asSideDeck, counted, errorAt, named, type Finding } from './finding'
import { countNames, isHeading, isSectionHeading, isSideDeckHeading, sectionNames } from './vocabulary'

interface Table {
  delimiter: string
  preamble: Row[]
  /** Empty if there is no header. */
  columns: string[]
  rows: Row[]
  /** Undefined if no column can be the count. */
  countColumn: number | undefined
  isGuess: boolean
}

const isComment = (text: string): boolean => /^(?:#|\/\/)/.test(text)
const printingIn = ({ cells }: Row): Printing | undefined => fullest(cells.map(readPrinting))

function tableWithCountHeader(source: string): Table | undefined {
  const sheet = readSheet(source, (columns) => columns.some((column) => countNames.has(column)))
  if (!sheet || sheet.preamble.some(printingIn) || !sheet.rows.some(printingIn)) return undefined
  // The likeliest name wins: beside "Qty", a "Num" is something else.
  const name = [...countNames].find((countName) => sheet.columns.includes(countName))
  return { ...sheet, countColumn: sheet.columns.indexOf(name ?? ''), isGuess: false }
}

/** Of the columns of small numbers, the one that makes a whole deck. Short of that, any choice among several is a guess. */
function findCountColumn(cardRows: Row[], header: string[]): Pick<Table, 'countColumn' | 'isGuess'> {
  const { energyCost, apCost, generatedEnergy, bp } = columnNames
  const isOtherFact = (title = ''): boolean =>
    [energyCost, apCost, generatedEnergy, bp].some((names) => names.has(meaningOf(title).key))
  const numbersIn = (column: number, rows = cardRows): number[] =>
    rows.map(({ cells }) => Number(/^x?(\d{1,2})(?:[.,]0+)? ?[x장枚]?$/i.exec(cells[column] ?? '')?.[1] ?? NaN))
  const small = (cardRows[0]?.cells ?? [])
    .map((_, column) => column)
    .filter((column) => !isOtherFact(header[column]))
    .filter((column) => numbersIn(column).filter((number) => number >= 1).length * 3 >= cardRows.length * 2)
  const isNumbered = cardRows.length > 1 && numbersIn(0).every((number, row) => number === row + 1)
  const hasRowNumbers = isNumbered && (small.length > 1 || cardRows.length > STANDARD_COPY_LIMIT)
  const candidates = small.filter((column) => column > 0 || !hasRowNumbers)
  const deckRows = cardRows.filter((row) => !isActionPoint(printingIn(row)?.baseNumber ?? ''))
  const whole = candidates.filter(
    (column) => numbersIn(column, deckRows).reduce((sum, number) => sum + number, 0) === STANDARD_DECK_SIZE,
  )
  if (whole.length === 1) return { countColumn: whole[0], isGuess: false }
  const usual = candidates.filter((column) =>
    numbersIn(column).every((number) => number >= 1 && number <= STANDARD_COPY_LIMIT),
  )
  // A count is most often at either end of its row.
  const countColumn = usual[0] === 0 ? 0 : (usual.at(-1) ?? candidates.at(-1))
  return { countColumn, isGuess: candidates.length !== 1 || (isNumbered && countColumn === 0) }
}

/** A sheet of three columns or more, with one card a row, whose header is missing or names no count. */
function tableByValues(source: string, delimiter: string): Table | undefined {
  if (!source.includes(delimiter)) return undefined
  const allRows = readRows(source, delimiter)
  const cardRows = allRows.filter(printingIn)
  const isOneCard = (row: Row): boolean => {
    const cards = row.cells.filter(hasCardNumber).map((cell) => readPrinting(cell)?.baseNumber)
    return row.cells.length > 2 && new Set(cards).size <= 1
  }
  const mentionCount = allRows.filter(({ cells }) => cells.some(hasCardNumber)).length
  const hasNumbers = cardRows.some(({ cells }) => cells.some((cell) => /^\d[\d.,]*$/.test(cell)))
  const [firstCard] = cardRows
  if (!firstCard || !hasNumbers || cardRows.length < mentionCount || !cardRows.every(isOneCard)) return undefined
  const above = allRows.slice(0, allRows.indexOf(firstCard))
  const header = above.findLast(({ cells }) => cells.filter(Boolean).length > 2)
  return {
    delimiter,
    preamble: above.filter((row) => row !== header),
    columns: header?.cells.map(keyOf) ?? [],
    rows: allRows.slice(above.length),
    ...findCountColumn(cardRows, header?.cells ?? []),
  }
}

/** Reads CSV or TSV. Undefined for anything else, and for two columns with no header, which read as text. */
export function readTable(source: string): Finding[] | undefined {
  const table =
    tableWithCountHeader(source) ?? DELIMITERS.map((delimiter) => tableByValues(source, delimiter)).find(Boolean)
  if (!table) return undefined
  const { delimiter, preamble, columns, rows, countColumn, isGuess } = table
  const title = preamble
    .map(({ cells }) => cells.find(Boolean) ?? '')
    .find((text) => !isHeading(text) && !isComment(text))
  const namesSideDeck = (cell: string, column: number): boolean =>
    (columns.length === 0 || sectionNames.has(columns[column] ?? '')) && isSideDeckHeading(cell)
  let isInSideDeck = false

  const findings = rows.flatMap((row): Finding[] => {
    const place = { line: row.line, text: row.cells.join(delimiter) }
    const printing = printingIn(row)
    if (!printing) {
      const isSideHeading = isSideDeckHeading(place.text)
      isInSideDeck = isSideHeading || (isInSideDeck && !isSectionHeading(place.text))
      return isSideHeading || isComment(place.text) || isHeading(place.text) ? [] : [errorAt(place, 'unreadable-card')]
    }
    if (isComment(place.text)) return []
    const card = [counted(printing, countColumn === undefined ? undefined : (row.cells[countColumn] ?? ''), place)]
    const read = isGuess ? asGuessed(card) : card
    return isInSideDeck || row.cells.some(namesSideDeck) ? asSideDeck(read) : read
  })
  return title === undefined ? findings : [named(title), ...findings]
}
