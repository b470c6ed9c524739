import { callTime, timeCallDueAt } from '../decisions/match'
import type { Entry, RoomState } from '../room-state'
import type { Alarm } from './alarm'
import type { Audience } from './audience'
import { draftEntry, STEWARD } from './draft-entry'
import type { HostParts } from './host-parts'

/** Calls time on a match. The deadline is in the room's state, so a room that is loaded late calls it at once. */
export class Timekeeper {
  readonly #parts: HostParts
  readonly #audience: Audience
  readonly #alarm: Alarm

  constructor(parts: HostParts, audience: Audience, alarm: Alarm) {
    this.#parts = parts
    this.#audience = audience
    this.#alarm = alarm
  }

  /** Call it whenever the state has changed or been loaded. */
  arm({ room }: RoomState, how?: { isAfterFault: boolean }): void {
    this.stop()
    const dueAt = timeCallDueAt(room)
    if (dueAt !== undefined) this.#alarm.set(dueAt, (state) => this.#call(state), how)
  }

  stop(): void {
    this.#alarm.stop()
  }

  #call(state: RoomState): Entry | undefined {
    if ((timeCallDueAt(state.room) ?? Infinity) > this.#parts.now()) return void this.arm(state)
    const entry = draftEntry(this.#parts, this.#audience, state, STEWARD, callTime)
    return 'code' in entry ? undefined : entry
  }
}
