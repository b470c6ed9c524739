import { type Entry, ROOM_FORMAT } from '@playuniare/core/engine'

/** A room, the epoch under which it may be written, and the other columns of `log` in order. */
export type LogRow = [
  roomCode: string,
  epoch: number,
  seq: number,
  at: number,
  format: number,
  playerId: string,
  commandId: string | null,
  seat: number | null,
  events: string,
  roomFormat: number,
]

export const LOG_COLUMNS = 'room_code, seq, at, format, player_id, command_id, seat, events, room_format'

export function toLogRow(code: string, epoch: number, entry: Entry): LogRow {
  const { seq, at, format, playerId, commandId, seat, events } = entry
  return [code, epoch, seq, at, format, playerId, commandId, seat, JSON.stringify(events), ROOM_FORMAT]
}
