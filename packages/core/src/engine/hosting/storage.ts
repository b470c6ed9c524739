import type { AnyGame } from '../game'
import { applyEntry, type Entry, type RoomState } from '../room-state'
import { upgradeEvents, upgradeState } from '../upgrade'

export interface StoredRoom {
  snapshot: RoomState
  /** Every entry after the snapshot, in order. */
  entries: Entry[]
}

export interface Append {
  entries: Entry[]
  /** The live state after the last entry. It holds still until the append settles; keep no reference to it. */
  state: RoomState
  /** Whether to store `state` as a snapshot too. */
  isSnapshotDue: boolean
}

/** One room's log. Whatever it returns is the caller's own copy. */
export interface RoomLog {
  /** The latest snapshot and what follows it; with `atSeq`, nothing later than that. */
  load(atSeq?: number): Promise<StoredRoom>
  /** Both ends included. */
  readEntries(fromSeq: number, toSeq: number): Promise<Entry[]>
}

export interface RoomStorage extends RoomLog {
  /** How many entries lie between snapshots; 100 if not given. */
  readonly snapshotInterval?: number
  /** All or nothing, and durable once it resolves. It rejects if one of these seqs is already taken. */
  append(append: Append): Promise<void>
  /** The seq at which that command was accepted, if it was. */
  findSeq(playerId: string, commandId: string): Promise<number | undefined>
}

/** Rebuilds a room, now or as it stood at `atSeq`, in today's format. */
export async function loadRoomState(game: AnyGame, log: RoomLog, atSeq?: number): Promise<RoomState> {
  const { snapshot, entries } = await log.load(atSeq)
  const state = { ...snapshot, format: game.format.version, game: upgradeState(game, snapshot.game, snapshot.format) }
  for (const entry of entries) {
    applyEntry(game, state, { ...entry, events: upgradeEvents(game, entry.events, entry.format) })
  }
  return state
}
