import { type Entry, ROOM_FORMAT } from '@playuniare/core/engine'

/** The columns of `log` in order, then the epoch under which it may be written. */
export type LogRow = [
  roomCode: string,
  seq: number,
  at: number,
  format: number,
  playerId: string,
  commandId: string | null,
  seat: number | null,
  events: string,
  roomFormat: number,
  epoch: number,
]

export const LOG_COLUMNS = 'room_code, seq, at, format, player_id, command_id, seat, events, room_format'

export function toLogRow(code: string, epoch: number, entry: Entry): LogRow {
  const { seq, at, format, playerId, commandId, seat, events } = entry
  return [code, seq, at, format, playerId, commandId, seat, JSON.stringify(events), ROOM_FORMAT, epoch]
}
