import type { AnyGame } from './game'

/** The version of the room's own stored data. Each rise needs a step in `upgrade.ts`. */
export const ROOM_FORMAT = 3

/** The formats in which something was stored: its game's, and the room's own. */
export interface Formats {
  format: number
  /** Missing from what was stored in room format 1. */
  roomFormat?: number
}

export function currentFormats(game: AnyGame): Required<Formats> {
  return { format: game.format.version, roomFormat: ROOM_FORMAT }
}

export function isNewer(game: AnyGame, { format, roomFormat = 1 }: Formats): boolean {
  return format > game.format.version || roomFormat > ROOM_FORMAT
}
