import type { AnyGame } from '../game'
import { applyEntry, type Entry, type RoomState } from '../room-state'
import { upgradeEvents, upgradeSnapshot } from '../upgrade'

export interface Append {
  entries: Entry[]
  /** The live state after the last entry. It holds still until the append settles; keep no reference to it. */
  state: RoomState
  /** Whether to store `state` as a snapshot too. */
  isSnapshotDue: boolean
}

/** One room's log, in the formats in which it was stored. Whatever it returns is the caller's own copy. */
export interface RoomLog {
  /** The latest snapshot; with `atSeq`, the latest that is no later than that. */
  readSnapshot(atSeq?: number): Promise<RoomState>
  /**
   * Both ends included, oldest first. Where that is too much to read at once, it returns only a page of them: the
   * oldest, unless `keep` says otherwise.
   */
  readEntries(fromSeq: number, toSeq: number, keep?: 'oldest' | 'newest'): Promise<Entry[]>
}

export interface RoomStorage extends RoomLog {
  /** How many entries lie between snapshots; 100 if not given. */
  readonly snapshotInterval?: number
  /** All or nothing, and durable once it resolves. It rejects if one of these seqs is already taken. */
  append(append: Append): Promise<void>
  /** The seq at which that command was accepted, if it was. */
  findSeq(playerId: string, commandId: string): Promise<number | undefined>
}

/** Every entry from one seq to the other, read a page at a time. */
export async function* readLog(log: RoomLog, fromSeq: number, toSeq = Infinity): AsyncGenerator<Entry[]> {
  for (let nextSeq = fromSeq; nextSeq <= toSeq;) {
    const page = await log.readEntries(nextSeq, toSeq)
    const last = page.at(-1)
    if (!last) return
    nextSeq = last.seq + 1
    yield page
  }
}

/** Rebuilds a room, now or as it stood at `atSeq`, in today's format. */
export async function loadRoomState(game: AnyGame, log: RoomLog, atSeq?: number): Promise<RoomState> {
  const state = upgradeSnapshot(game, await log.readSnapshot(atSeq))
  for await (const page of readLog(log, state.seq + 1, atSeq)) {
    for (const entry of page) applyEntry(game, state, { ...entry, events: upgradeEvents(game, entry.events, entry) })
  }
  return state
}
