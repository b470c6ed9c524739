import { MAX_HISTORY_PAGE } from '../../protocol/limits'
import type { HistoryEntry, HistoryQuery } from '../../protocol/wire'
import type { AnyGame, LogViewer } from '../game'
import { redactEvents } from '../redact'
import type { Entry } from '../room-state'
import { upgradeEvents } from '../upgrade'
import type { RoomLog } from './storage'

export interface Reader {
  viewer: LogViewer
  /** When the reader sat down. The seat's secrets up to then were someone else's, and are read as a spectator. */
  seatedSeq?: number
}

export function viewerAt({ viewer, seatedSeq = 0 }: Reader, seq: number): LogViewer {
  return seq < seatedSeq ? 'spectator' : viewer
}

export function toHistoryEntry(game: AnyGame, entry: Entry, reader: Reader): HistoryEntry {
  const { seq, at } = entry
  // The entry that seats a player may first clear away the last player's things, so it is not theirs yet.
  return { seq, at, events: redactEvents(game, upgradeEvents(game, entry.events, entry), viewerAt(reader, seq - 1)) }
}

export async function readHistory(
  game: AnyGame,
  log: RoomLog,
  reader: Reader,
  { beforeSeq, limit }: HistoryQuery,
): Promise<HistoryEntry[]> {
  if (beforeSeq <= 1) return []
  const fromSeq = Math.max(1, beforeSeq - Math.min(limit, MAX_HISTORY_PAGE))
  const entries = await log.readEntries(fromSeq, beforeSeq - 1, 'newest')
  return entries.map((entry) => toHistoryEntry(game, entry, reader))
}
