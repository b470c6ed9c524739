import type { CardInfo } from '../card-info'
import { clip } from '../deck-name'
import { withoutPackaging } from '../spreadsheet'
import { type Choice, chooseColumns, columnsOf, type Fact, facts } from './choose-columns'
import { readCard, type ReadCard } from './read-card'
import { type CatalogProblem, readRecords, type ReportProblem } from './records'

/** The cards of a file, and how they were read. All of it is plain data. */
export interface Catalog {
  cards: CardInfo[]
  /** Other art and unreadable rows make this more than the number of cards. */
  rowCount: number
  /** `chosenBy` is null for a fact that no column gives. */
  facts: { fact: Fact; columns: string[]; chosenBy: Choice['chosenBy'] | null; cardCount: number }[]
  /** Those that hold something. */
  unusedColumns: { name: string; filledCount: number; example: string }[]
  problems: CatalogProblem[]
}

/** Of a card's rows, the first of its usual art counts. Other art differs in its rarity, and that is no problem. */
function oneRowEach(rows: ReadCard[], report: ReportProblem): ReadCard[] {
  const kept = new Map<string, ReadCard>()
  const factsOf = ({ card }: ReadCard): string => JSON.stringify({ ...card, rarity: undefined })
  for (const row of rows) {
    const { cardNumber } = row.card
    const first = kept.get(cardNumber)
    if (!first || row.printing.art < first.printing.art) kept.set(cardNumber, row)
    else if (row.printing.art === first.printing.art && factsOf(row) !== factsOf(first)) {
      report({ line: row.line, message: `${cardNumber} has other facts on line ${first.line}, and those count` })
    }
  }
  return [...kept.values()]
}

/**
 * Reads a catalog in JSON, CSV or TSV. A bad row is reported and the rest load. `columnSetting`, such as
 * `bp=power, trigger=`, overrides the choice of columns.
 */
export function readCatalog(text: string, columnSetting = ''): Catalog {
  const problems: CatalogProblem[] = []
  const report: ReportProblem = (problem) => void problems.push(problem)
  const records = readRecords(withoutPackaging(text), report)
  if (records.length === 0 && problems.length === 0) report({ message: 'It holds no list of cards' })
  const columns = columnsOf(records)
  const choices = chooseColumns(columns, columnSetting, report)
  const rows = oneRowEach(
    records.flatMap((record) => readCard(record, choices, report)),
    report,
  )
  const usedNames = new Set([...choices.values()].flatMap((choice) => choice.columns))
  return {
    cards: rows.map(({ card }) => card),
    rowCount: records.length,
    facts: facts.map((fact) => ({
      fact,
      columns: choices.get(fact)?.columns ?? [],
      chosenBy: choices.get(fact)?.chosenBy ?? null,
      cardCount: rows.filter((row) => row.facts.has(fact)).length,
    })),
    unusedColumns: columns
      .filter(({ name }) => !usedNames.has(name))
      .map(({ name, filledCount, samples }) => ({ name, filledCount, example: clip(samples[0] ?? '', 40) })),
    problems,
  }
}
