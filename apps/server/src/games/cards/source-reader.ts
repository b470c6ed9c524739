import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { importDeck, MAX_DECK_SOURCE_BYTES, sourceTooLarge } from '@playuniare/core/decks'
import { HttpError } from '../../http/errors'
import { decodeText } from '../../platform/decode-text'
import { FairQueue } from '../../platform/fair-queue'

/** Usual lists are shorter, and even the most awkward text of this size is read in about 30 ms. */
export const MAX_SHORT_SOURCE_BYTES = 2048
/** A waiting source is held in memory, so there is a limit on each address and on how many wait. */
export const MAX_SOURCES_PER_ADDRESS = 12
const MAX_WAITING_ADDRESSES = 16

/** Reads what players import. What can take up to a second is done off the main thread, one at a time, so no game waits for it. */
export class SourceReader {
  readonly #queue = new FairQueue(1)

  async read(source: string, address: string): Promise<ReturnType<typeof importDeck>> {
    const bytes = Buffer.byteLength(source)
    if (bytes > MAX_DECK_SOURCE_BYTES) return { refusal: sourceTooLarge }
    if (bytes <= MAX_SHORT_SOURCE_BYTES) return importDeck(source)
    const [answer] = await this.#inTurn(address, () =>
      once(new Worker(new URL('reader-thread.js', import.meta.url), { workerData: source }), 'message'),
    )
    return answer
  }

  decode(file: Uint8Array, address: string): Promise<string> {
    return this.#inTurn(address, () => decodeText(file))
  }

  async #inTurn<Answer>(address: string, work: () => Promise<Answer>): Promise<Answer> {
    if (this.#queue.countOf(address) >= MAX_SOURCES_PER_ADDRESS || this.#queue.askerCount >= MAX_WAITING_ADDRESSES) {
      throw new HttpError(429, 'rate-limited', 'Too many deck lists are being read', { 'Retry-After': '5' })
    }
    return this.#queue.run(address, work)
  }
}
