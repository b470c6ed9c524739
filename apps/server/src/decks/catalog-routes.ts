import { readFile } from 'node:fs/promises'
import { type CardInfo, readCatalog } from '@playuniare/core/decks'
import { Router } from 'express'
import type { Logger } from '../logger'
import { messageOf, OperatorError } from '../operator-error'
import { decodeFile } from '../decode-file'

const MAX_LOGGED_PROBLEMS = 20

/** A bad row is logged and skipped. A file with no card at all stops the start, since it must be the wrong file. */
export async function loadCatalog(file: string, logger: Logger): Promise<CardInfo[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new OperatorError(`PLAYUNIARE_CARD_CATALOG: ${messageOf(error)}`)
  })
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

export function catalogRoutes(cards: CardInfo[]): Router {
  const body = Buffer.from(JSON.stringify({ cards }))
  return Router().get('/api/catalog', (_request, response) => {
    response.set('Cache-Control', 'no-cache').type('json').send(body)
  })
}
