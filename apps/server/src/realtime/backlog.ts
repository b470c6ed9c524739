import type { Socket } from 'socket.io'

const CONGESTED_LENGTH = 16 * 1024
const MAX_LENGTH = 1024 * 1024

/** Measures what waits to be sent to one client. Socket.IO would let it grow for ever. */
export class Backlog {
  #length = 0

  constructor(connection: Socket['conn'], onOverflow: () => void) {
    let hasOverflowed = false
    connection.on('flush', () => (this.#length = 0))
    connection.on('packetCreate', ({ data }: { data?: unknown }) => {
      // Judged before this packet counts, so that one large answer drops nobody.
      if (this.#length > MAX_LENGTH && !hasOverflowed) {
        hasOverflowed = true
        queueMicrotask(onOverflow)
      }
      if (typeof data === 'string') this.#length += data.length
    })
  }

  /** While this is true, signals such as drags are not sent to the client. */
  get isCongested(): boolean {
    return this.#length > CONGESTED_LENGTH
  }
}
