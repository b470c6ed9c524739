import { randomText, secureRandom, type Typed } from '@playuniare/core/engine'
import type { Ack, Refusal } from '@playuniare/core/protocol'
import type { Link } from './link'

export interface PendingCommand {
  commandId: string
  command: Typed
}

interface QueuedCommand extends PendingCommand {
  settle(ack: Ack): void
}

const ANSWER_TIMEOUT_MS = 10_000
const RESEND_DELAY_MS = 500
const random = secureRandom(globalThis.crypto)
let lastIdTime = 0

/**
 * Each id sorts after the one before, so the server can tell a new command from a resent one without reading its log.
 * The random end keeps two tabs of one player from making the same id.
 */
function newCommandId(): string {
  lastIdTime = Math.max(Date.now(), lastIdTime + 1)
  return lastIdTime.toString(36) + randomText(random, 6)
}

/**
 * Commands that have no answer yet. One is in flight at a time, so that one which must be sent again (the store was
 * unavailable, the rate limit was hit) is never overtaken by a later one.
 */
export class Outbox {
  readonly #link: Link
  readonly #onAck: (ack: Ack, command: Typed) => void
  readonly #queue: QueuedCommand[] = []
  #isOpen = false
  #isWaiting = false
  #attempt = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(link: Link, onAck: (ack: Ack, command: Typed) => void) {
    this.#link = link
    this.#onAck = onAck
  }

  get pending(): PendingCommand[] {
    return this.#queue.map(({ commandId, command }) => ({ commandId, command }))
  }

  post(command: Typed, commandId = newCommandId()): Promise<Ack> {
    return new Promise((settle) => {
      this.#queue.push({ commandId, command, settle })
      this.#sendNext()
    })
  }

  resume(): void {
    this.#isOpen = true
    this.#sendNext()
  }

  pause(): void {
    this.#isOpen = false
    this.#stopWaiting()
  }

  abandon(refusal: Refusal): void {
    this.pause()
    for (const { settle } of this.#queue.splice(0)) settle({ ok: false, ...refusal })
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer)
    this.#isWaiting = false
    this.#attempt++
  }

  #sendNext(): void {
    const [queued] = this.#queue
    if (!queued || !this.#isOpen || this.#isWaiting) return
    this.#isWaiting = true
    const attempt = this.#attempt
    // No answer means a dead connection, which Socket.IO's heartbeat would take far longer to notice.
    this.#timer = setTimeout(() => this.#link.reconnect(), ANSWER_TIMEOUT_MS)
    const { type, ...fields } = queued.command
    this.#link.command(type, { ...fields, commandId: queued.commandId }, (ack) => {
      if (attempt === this.#attempt) this.#receive(queued, ack)
    })
  }

  #receive(queued: QueuedCommand, ack: Ack): void {
    if (!ack.ok && (ack.code === 'unavailable' || ack.code === 'rate-limited')) {
      clearTimeout(this.#timer)
      this.#timer = setTimeout(() => {
        this.#stopWaiting()
        this.#sendNext()
      }, RESEND_DELAY_MS)
      return
    }
    this.#stopWaiting()
    this.#queue.shift()
    this.#onAck(ack, queued.command)
    queued.settle(ack)
    this.#sendNext()
  }
}
