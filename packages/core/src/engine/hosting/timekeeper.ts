import { callTime, timeCallDueAt } from '../decisions/match'
import type { Entry, RoomState } from '../room-state'
import type { Audience } from './audience'
import { draftEntry, STEWARD } from './draft-entry'
import type { HostParts } from './host-parts'

const FAULT_PAUSE_MS = 2000

/** Calls time on a match. The deadline is in the room's state, so a room that is loaded late calls it at once. */
export class Timekeeper {
  readonly #parts: HostParts
  readonly #audience: Audience
  readonly #enqueue: (call: (state: RoomState) => Entry | undefined) => void
  #cancelTimer: (() => void) | undefined

  constructor(parts: HostParts, audience: Audience, enqueue: (call: (state: RoomState) => Entry | undefined) => void) {
    this.#parts = parts
    this.#audience = audience
    this.#enqueue = enqueue
  }

  /** Call it whenever the state has changed or been loaded. */
  arm({ room }: RoomState, { isAfterFault = false } = {}): void {
    this.stop()
    const dueAt = timeCallDueAt(room)
    if (dueAt === undefined) return
    const delay = Math.max(dueAt - this.#parts.now(), isAfterFault ? FAULT_PAUSE_MS : 0)
    this.#cancelTimer = this.#parts.setTimer?.(delay, () => this.#enqueue((state) => this.#call(state)))
  }

  stop(): void {
    this.#cancelTimer?.()
    this.#cancelTimer = undefined
  }

  #call(state: RoomState): Entry | undefined {
    // Something else may have happened between the timer and its turn in the lane.
    if ((timeCallDueAt(state.room) ?? Infinity) > this.#parts.now()) return void this.arm(state)
    const entry = draftEntry(this.#parts, this.#audience, state, STEWARD, callTime)
    return 'code' in entry ? undefined : entry
  }
}
