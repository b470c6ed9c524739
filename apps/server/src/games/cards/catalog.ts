import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { brotliCompress, constants, deflate, gzip } from 'node:zlib'
import { type CardInfo, readCatalog } from '@playuniare/core/decks'
import type { Routes } from '../../http/routes'
import type { Logger } from '../../platform/logger'
import { codeOf, messageOf, OperatorError } from '../../platform/operator-error'

const MAX_LOGGED_PROBLEMS = 20
// The best quality, 11, would delay the start by seconds.
const BROTLI_QUALITY = 6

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

/** The catalog never changes while the server runs, so it is compressed and tagged once. */
export async function addCatalogRoute(routes: Routes, cards: CardInfo[]): Promise<void> {
  const plain = Buffer.from(JSON.stringify({ cards }))
  const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`
  const compressed = new Map([
    ['br', await promisify(brotliCompress)(plain, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } })],
    ['gzip', await promisify(gzip)(plain)],
    ['deflate', await promisify(deflate)(plain)],
  ])
  routes.withoutToken.get('/api/catalog', (request, response) => {
    const [encoding, body] = [...compressed].find(([name]) => request.acceptsEncodings(name)) ?? [undefined, plain]
    if (encoding) response.set('Content-Encoding', encoding)
    response.set({ 'Cache-Control': 'no-cache', ETag: tag }).vary('Accept-Encoding').type('json').send(body)
  })
}
