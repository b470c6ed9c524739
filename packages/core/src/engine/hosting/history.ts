import { MAX_HISTORY_PAGE } from '../../protocol/limits'
import type { HistoryEntry, HistoryQuery } from '../../protocol/wire'
import type { AnyGame, Seat, Viewer } from '../game'
import { redactEvents } from '../redact'
import type { Entry, RoomState } from '../room-state'
import { upgradeEvents } from '../upgrade'
import type { RoomLog } from './storage'

export function toHistoryEntry(game: AnyGame, { seq, at, format, events }: Entry, viewer: Viewer): HistoryEntry {
  return { seq, at, events: redactEvents(game, upgradeEvents(game, events, format), viewer) }
}

export async function readHistory(
  game: AnyGame,
  log: RoomLog,
  { seq, room }: RoomState,
  seat: Seat | null,
  { beforeSeq, limit }: HistoryQuery,
): Promise<HistoryEntry[]> {
  const toSeq = Math.min(beforeSeq - 1, seq)
  if (toSeq < 1) return []
  const entries = await log.readEntries(Math.max(1, toSeq - Math.min(limit, MAX_HISTORY_PAGE) + 1), toSeq)
  // A seat's secrets up to the moment its player sat down were someone else's.
  const viewerAt = (entrySeq: number): Viewer =>
    seat !== null && entrySeq > (room.seatedSeqs[seat] ?? Infinity) ? seat : 'spectator'
  return entries.map((entry) => toHistoryEntry(game, entry, viewerAt(entry.seq)))
}
