/** How much work each measure does. */
export interface Scale {
  rounds: number
  rooms: number
  warmUpMs: number
  flatOutTurns: number
  humanPaceMs: number
  byteActions: number
  memoryRooms: number
  agedRooms: number
  /** How many more commands an old room has than a young one. */
  agedCommands: number
}

export const FULL: Scale = {
  rounds: 3,
  rooms: 50,
  warmUpMs: 7000,
  flatOutTurns: 12,
  humanPaceMs: 6000,
  byteActions: 40,
  memoryRooms: 1000,
  agedRooms: 20,
  agedCommands: 10_000,
}

/** Enough to show that everything runs; its figures mean nothing. */
export const TRIAL: Scale = {
  rounds: 1,
  rooms: 3,
  warmUpMs: 0,
  flatOutTurns: 1,
  humanPaceMs: 1,
  byteActions: 15,
  memoryRooms: 2,
  agedRooms: 1,
  agedCommands: 500,
}
