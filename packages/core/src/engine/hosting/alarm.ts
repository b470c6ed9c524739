import type { Entry, RoomState } from '../room-state'
import type { HostParts } from './host-parts'

/** While storage fails, work that is overdue must not be tried again without a break. */
const FAULT_PAUSE_MS = 2000

/** Drafts an entry that no client sent, if one is still due. */
export type TimedWork = (state: RoomState) => Entry | undefined

/** Puts work into a room's lane when its time comes. Other things may happen before its turn, so the work looks again. */
export class Alarm {
  readonly #parts: HostParts
  readonly #enqueue: (work: TimedWork) => void
  #cancel: (() => void) | undefined

  constructor(parts: HostParts, enqueue: (work: TimedWork) => void) {
    this.#parts = parts
    this.#enqueue = enqueue
  }

  set(dueAt: number, work: TimedWork, { isAfterFault = false } = {}): void {
    const delay = Math.max(dueAt - this.#parts.now(), isAfterFault ? FAULT_PAUSE_MS : 0)
    this.#cancel = this.#parts.setTimer?.(delay, () => this.#enqueue(work))
  }

  stop(): void {
    this.#cancel?.()
    this.#cancel = undefined
  }
}
