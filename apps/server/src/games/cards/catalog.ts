import { readFile, stat } from 'node:fs/promises'
import { type Catalog, readCatalog } from '@playuniare/core/decks'
import { decodeText } from '../../platform/decode-text'
import type { Logger } from '../../platform/logger'
import { describeReadFailure } from '../../platform/operator-error'

const MAX_LOGGED_PROBLEMS = 20
/** Three times the largest public file. Reading takes many times a file's size in memory. */
const MAX_CATALOG_BYTES = 30 * 1024 ** 2

/** It never rejects: a file that cannot be read is a catalog of no cards, whose problem says why. */
export async function readCatalogFile(file: string, columnSetting?: string): Promise<Catalog> {
  try {
    if ((await stat(file)).size > MAX_CATALOG_BYTES) throw new Error(`it is over ${MAX_CATALOG_BYTES / 1024 ** 2} MB`)
    return readCatalog(await decodeText(await readFile(file)), columnSetting)
  } catch (error) {
    const problems = [{ message: `Cannot read ${file}: ${describeReadFailure(error)}` }]
    return { cards: [], rowCount: 0, facts: [], unusedColumns: [], problems }
  }
}

/** Tells the operator of whatever the catalog's file holds and its cards do not. */
export function logCatalog(logger: Logger, file: string, { cards, facts, unusedColumns, problems }: Catalog): void {
  const [problem] = problems
  if (cards.length === 0) {
    const cause = `${problem?.line ? `line ${problem.line}: ` : ''}${problem?.message}`
    const outcome = 'Cards show their numbers until that is mended and the server is restarted'
    return logger.warn(`PLAYUNIARE_CARD_CATALOG: No card could be read from ${file} (${cause}). ${outcome}`)
  }
  const columns = Object.fromEntries(
    facts.filter(({ cardCount }) => cardCount > 0).map((one) => [one.fact, one.columns]),
  )
  logger.info(
    { file, cardCount: cards.length, columns, unusedColumns: unusedColumns.map(({ name }) => name) },
    'The card catalog was read; "playuniare catalog" tells more',
  )
  if (problem) {
    const first = problems.slice(0, MAX_LOGGED_PROBLEMS)
    logger.warn({ file, count: problems.length, first }, 'Parts of the card catalog were left out')
  }
}
