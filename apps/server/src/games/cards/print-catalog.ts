import type { Catalog } from '@playuniare/core/decks'
import { loadConfig } from '../../platform/config'
import { OperatorError } from '../../platform/operator-error'
import { readCatalogFile } from './catalog'

const MAX_PRINTED_PROBLEMS = 50
const REASONS = { setting: ' (by the setting)', values: ' (by its values)', name: '' }

export interface CatalogOptions {
  columns?: string
  json?: boolean
}

function describeColumns({ cards, rowCount, facts, unusedColumns }: Catalog): string[] {
  const row = (fact: string, count: string, source: string): string =>
    `${fact.padEnd(15)}  ${count.padStart(6)}  ${source}`
  return [
    `${cards.length} cards from ${rowCount} rows`,
    row('Fact', 'Cards', 'Column'),
    ...facts.map(({ fact, columns, chosenBy, cardCount }) =>
      row(fact, String(cardCount), (columns.join(', then ') || '-') + REASONS[chosenBy ?? 'name']),
    ),
    ...unusedColumns.map(({ name, filledCount, example }) =>
      row('(unused)', String(filledCount), `${name}, such as "${example}"`),
    ),
  ]
}

function describeProblems({ problems }: Catalog): string[] {
  const lines = problems
    .slice(0, MAX_PRINTED_PROBLEMS)
    .map(({ line, message }) => `problem: ${line ? `line ${line}: ` : ''}${message}`)
  const moreCount = problems.length - lines.length
  return moreCount > 0 ? [...lines, `And ${moreCount} more, which --json lists`] : lines
}

/** Prints how the server would read a catalog. Returns the exit code. */
export async function printCatalog(givenFile: string | undefined, { columns, json }: CatalogOptions): Promise<number> {
  const { cardCatalogFile, cardCatalogColumns } = await loadConfig()
  const file = givenFile ?? cardCatalogFile
  if (file === undefined) throw new OperatorError('Name a file, or set PLAYUNIARE_CARD_CATALOG')
  const catalog = await readCatalogFile(file, columns ?? cardCatalogColumns)
  const lines = [...(catalog.rowCount > 0 ? describeColumns(catalog) : []), ...describeProblems(catalog)]
  // A column's name is the file's own text, and must not steer the terminal.
  console.log(json ? JSON.stringify(catalog) : lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'))
  return catalog.cards.length > 0 ? 0 : 1
}
