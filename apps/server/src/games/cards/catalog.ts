import { readFile } from 'node:fs/promises'
import { type CardInfo, readCatalog } from '@playuniare/core/decks'
import type { Logger } from '../../platform/logger'
import { codeOf, messageOf, OperatorError } from '../../platform/operator-error'

const MAX_LOGGED_PROBLEMS = 20

/**
 * A bad row is logged and skipped, and so is a file that the server's user may not read. A file that is missing or has
 * no card at all stops the start, since the setting must be wrong.
 */
export async function loadCatalog(file: string, logger: Logger): Promise<CardInfo[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    const cause = `PLAYUNIARE_CARD_CATALOG: ${messageOf(error)}`
    if (codeOf(error) !== 'EACCES') throw new OperatorError(cause)
    logger.warn(`${cause}. Cards show their numbers until the server's user may read it and the server is restarted`)
  })
  if (!bytes) return []
  const { decodeFile } = await import('@playuniare/core/decode-file')
  const { cards, problems } = readCatalog(decodeFile(bytes))
  if (cards.length === 0) {
    const cause = problems[0] ? ` (line ${problems[0].line}: ${problems[0].message})` : ''
    throw new OperatorError(`PLAYUNIARE_CARD_CATALOG: No card could be read from ${file}${cause}`)
  }
  if (problems.length > 0) {
    const first = problems.slice(0, MAX_LOGGED_PROBLEMS)
    logger.warn({ file, count: problems.length, first }, 'Parts of the card catalog were left out')
  }
  return cards
}
