import type { Entry, GameResult, RoomState, RoomStatus, RoomStorage } from '@playuniare/core/engine'
import { type DBSchema, type IDBPDatabase, openDB } from 'idb'

/** What lists need of a solo room, which holds one game. */
export interface SoloRecord {
  code: string
  game: string
  names: string[]
  /** The seat that counts as the player's own. Older records have none, and mean seat 0. */
  ownSeat?: number
  status: RoomStatus
  result: GameResult | null
  seq: number
  /** Where its replay begins; null while it is a lobby. */
  startSeq: number | null
  createdAt: number
  updatedAt: number
  /** It was restarted, so the home page no longer offers it. */
  isSetAside: boolean
}

type BySeq<Value> = { key: [string, number]; value: Value & { code: string } }

interface SoloSchema extends DBSchema {
  rooms: { key: string; value: SoloRecord }
  snapshots: BySeq<RoomState>
  entries: BySeq<Entry> & { indexes: { command: [string, string, string] } }
}

/** The database's version is the version of the stored format: a change adds a step to `upgrade`. */
export const SOLO_FORMAT = 1
const ALL_STORES = ['rooms', 'snapshots', 'entries'] as const
let opening: Promise<IDBPDatabase<SoloSchema>> | undefined

/** Carries the code of each room that another tab has changed or removed. */
export const otherTabs = new BroadcastChannel('playuniare-solo')

function open(): Promise<IDBPDatabase<SoloSchema>> {
  return (opening ??= openDB<SoloSchema>('playuniare-solo', SOLO_FORMAT, {
    upgrade(database) {
      const bySeq = { keyPath: ['code', 'seq'] }
      database.createObjectStore('rooms', { keyPath: 'code' })
      database.createObjectStore('snapshots', bySeq)
      database.createObjectStore('entries', bySeq).createIndex('command', ['code', 'playerId', 'commandId'])
    },
    // A tab with a newer release is waiting to upgrade.
    blocking: () => void opening?.then((database) => database.close()),
    terminated: () => (opening = undefined),
  }))
}

function between(code: string, fromSeq: number, toSeq: number): IDBKeyRange {
  return IDBKeyRange.bound([code, fromSeq], [code, toSeq])
}

function progressOf(
  { seq, room }: RoomState,
  startSeq: number | null,
): Omit<SoloRecord, 'code' | 'game' | 'names' | 'createdAt'> {
  const { status, result, statusSeq } = room
  return {
    seq,
    status,
    result,
    startSeq: startSeq ?? (status === 'lobby' ? null : statusSeq),
    updatedAt: Date.now(),
    isSetAside: false,
  }
}

export async function addSoloRoom(first: RoomState, ownSeat: number): Promise<void> {
  const { code, game, seats } = first.room
  const names = seats.map((holder) => holder?.name ?? '')
  const transaction = (await open()).transaction(ALL_STORES, 'readwrite')
  await Promise.all([
    transaction
      .objectStore('rooms')
      .add({ code, game, names, ownSeat, createdAt: Date.now(), ...progressOf(first, null) }),
    transaction.objectStore('snapshots').add({ ...first, code }),
    transaction.done,
  ])
}

export async function findSoloRecord(code: string): Promise<SoloRecord | undefined> {
  return (await open()).get('rooms', code)
}

/** Newest first. A browser that refuses storage has none. */
export async function listSoloRecords(): Promise<SoloRecord[]> {
  try {
    return (await (await open()).getAll('rooms')).sort((left, right) => right.updatedAt - left.updatedAt)
  } catch {
    return []
  }
}

export async function removeSoloRoom(code: string): Promise<void> {
  const transaction = (await open()).transaction(ALL_STORES, 'readwrite')
  await Promise.all([
    transaction.objectStore('rooms').delete(code),
    transaction.objectStore('snapshots').delete(between(code, 0, Infinity)),
    transaction.objectStore('entries').delete(between(code, 0, Infinity)),
    transaction.done,
  ])
  otherTabs.postMessage(code)
}

/** Keeps a restarted game as a replay only. One in which nothing was played is not worth keeping. */
export async function setSoloRoomAside(code: string): Promise<void> {
  const rooms = (await open()).transaction('rooms', 'readwrite').store
  const record = await rooms.get(code)
  if (record && record.seq > (record.startSeq ?? Infinity)) await rooms.put({ ...record, isSetAside: true })
  else await removeSoloRoom(code)
}

export function soloStorage(code: string): RoomStorage {
  return {
    readEntries: async (fromSeq, toSeq) => (await open()).getAll('entries', between(code, fromSeq, toSeq)),
    async readSnapshot(atSeq = Infinity) {
      const latest = await (await open()).transaction('snapshots').store.openCursor(between(code, 0, atSeq), 'prev')
      if (!latest) throw new Error('This solo game is no longer stored')
      return latest.value
    },
    async append({ entries, state, isSnapshotDue }) {
      const transaction = (await open()).transaction(ALL_STORES, 'readwrite')
      const record = await transaction.objectStore('rooms').get(code)
      if (!record) throw new Error('This solo game is no longer stored')
      // `add` refuses a seq that another tab has taken, and that aborts the whole transaction.
      await Promise.all([
        ...entries.map((entry) => transaction.objectStore('entries').add({ ...entry, code })),
        isSnapshotDue && transaction.objectStore('snapshots').put({ ...state, code }),
        transaction.objectStore('rooms').put({ ...record, ...progressOf(state, record.startSeq) }),
        transaction.done,
      ])
      otherTabs.postMessage(code)
    },
    async findSeq(playerId, commandId) {
      return (await (await open()).getKeyFromIndex('entries', 'command', [code, playerId, commandId]))?.[1]
    },
  }
}
