import { clone } from '../clone'
import type { Entry, RoomState } from '../room-state'
import type { RoomStorage } from './storage'

/** Storage that lasts as long as the program: for tests, and for browsers that refuse IndexedDB. */
export function memoryStorage(first: RoomState): RoomStorage {
  const snapshots = [clone(first)]
  const entries: Entry[] = []
  return {
    async readSnapshot(atSeq = Infinity) {
      const snapshot = snapshots.findLast(({ seq }) => seq <= atSeq)
      if (!snapshot) throw new Error(`No snapshot at or before ${atSeq}`)
      return clone(snapshot)
    },
    async readEntries(fromSeq, toSeq) {
      return clone(entries.slice(Math.max(0, fromSeq - first.seq - 1), Math.max(0, toSeq - first.seq)))
    },
    async append(append) {
      if (append.entries[0]?.seq !== first.seq + entries.length + 1) throw new Error('That seq is taken')
      entries.push(...clone(append.entries))
      if (append.isSnapshotDue) snapshots.push(clone(append.state))
    },
    async findSeq(playerId, commandId) {
      return entries.find((entry) => entry.playerId === playerId && entry.commandId === commandId)?.seq
    },
  }
}
