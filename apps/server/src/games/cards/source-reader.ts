import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { importDeck, MAX_DECK_SOURCE_BYTES, sourceTooLarge } from '@playuniare/core/decks'
import pLimit from 'p-limit'
import { HttpError } from '../../http/errors'

/** Usual lists are shorter, and even the most awkward text of this size is read in about 30 ms. */
export const MAX_SHORT_SOURCE_BYTES = 2048
const MAX_WAITING_SOURCES = 32

/** Reads what players import. What can take up to a second is done in a thread, one at a time, so no game waits for it. */
export class SourceReader {
  readonly #queue = pLimit(1)

  async read(source: string): Promise<ReturnType<typeof importDeck>> {
    const bytes = Buffer.byteLength(source)
    if (bytes > MAX_DECK_SOURCE_BYTES) return { refusal: sourceTooLarge }
    return bytes <= MAX_SHORT_SOURCE_BYTES ? importDeck(source) : this.#inThread(source)
  }

  decode(file: Uint8Array): Promise<string> {
    return this.#inThread(file)
  }

  async #inThread<Answer>(workerData: string | Uint8Array): Promise<Answer> {
    if (this.#queue.pendingCount >= MAX_WAITING_SOURCES) {
      throw new HttpError(429, 'rate-limited', 'Too many deck lists are being read', { 'Retry-After': '5' })
    }
    const [answer] = await this.#queue(() =>
      once(new Worker(new URL('reader-thread.js', import.meta.url), { workerData }), 'message'),
    )
    return answer
  }
}
