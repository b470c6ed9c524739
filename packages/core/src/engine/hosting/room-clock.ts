import type { RoomState } from '../room-state'

/**
 * A room's time, which never runs backwards. Pauses and deadlines are reckoned from earlier readings, so if the
 * machine's clock is set back, the room keeps a lead over it instead of waiting for it to catch up.
 */
export class RoomClock {
  readonly #readMachine: () => number
  #lead = 0
  #latest = 0

  constructor(readMachine: () => number) {
    this.#readMachine = readMachine
  }

  now(state: RoomState | undefined): number {
    const machineTime = this.#readMachine()
    // The clock may have been set back while a running game was not loaded.
    const latest = Math.max(this.#latest, ...(state?.room.status === 'playing' ? state.activeAt : []))
    this.#lead = machineTime >= latest ? 0 : Math.max(this.#lead, latest - machineTime)
    return (this.#latest = machineTime + this.#lead)
  }
}
