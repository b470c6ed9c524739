import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { importDeck, MAX_DECK_SOURCE_BYTES, sourceTooLarge } from '@playuniare/core/decks'
import pLimit from 'p-limit'
import { HttpError } from '../../http/errors'

type Reading = ReturnType<typeof importDeck>

/** Usual lists are shorter, and even the most awkward text of this size is read in about 30 ms. */
export const MAX_SHORT_SOURCE_BYTES = 2048
const MAX_WAITING_SOURCES = 32

async function readInThread(source: string): Promise<Reading> {
  const thread = new Worker(new URL('reader-thread.js', import.meta.url), { workerData: source })
  const [reading] = await once(thread, 'message')
  return reading
}

/**
 * Makes a reader of deck sources that never holds up the games. A long source can take a second, so it is read in a
 * thread of its own, one at a time.
 */
export function createSourceReader(): (source: string) => Promise<Reading> {
  const inTurn = pLimit(1)
  return async (source) => {
    const bytes = Buffer.byteLength(source)
    if (bytes > MAX_DECK_SOURCE_BYTES) return { refusal: sourceTooLarge }
    if (bytes <= MAX_SHORT_SOURCE_BYTES) return importDeck(source)
    if (inTurn.pendingCount >= MAX_WAITING_SOURCES) {
      throw new HttpError(429, 'rate-limited', 'Too many long deck lists are being read', { 'Retry-After': '5' })
    }
    return inTurn(readInThread, source)
  }
}
