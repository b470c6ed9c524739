import { type HistoryEntry, MAX_HISTORY_PAGE, type Snapshot } from '@playuniare/core/protocol'
import { type AnyGame, isRoomEvent, type RoomEvent, type Typed, type UndoPolicy } from '@playuniare/core/engine'
import type { RoomClient } from '@playuniare/client'
import { type ShallowRef, shallowRef } from 'vue'
import { keepIfEqual } from '@/platform/keep-if-equal'

/** Joins two stretches of a log, oldest first. Whatever lies before a gap is left out, to be loaded again. */
export function mergeHistory(known: readonly HistoryEntry[], more: readonly HistoryEntry[]): HistoryEntry[] {
  const bySeq = new Map([...more, ...known].map((entry) => [entry.seq, entry]))
  const entries = [...bySeq.values()].sort((left, right) => left.seq - right.seq)
  const runStart = entries.findLastIndex((entry, index) => entries[index - 1]?.seq !== entry.seq - 1)
  return entries.slice(Math.max(0, runStart))
}

/** `seen`: it was taken back, but had already shown someone something. */
export type Undoing = 'undone' | 'seen'

export function undoPoliciesOf(game: AnyGame, { events }: HistoryEntry): UndoPolicy[] {
  return events.map((event) => (isRoomEvent(event) ? 'none' : game.undoPolicy(event)))
}

export function isMove(game: AnyGame, entry: HistoryEntry): boolean {
  return undoPoliciesOf(game, entry).some((policy) => policy !== 'none')
}

export function isRewind(event: Typed): event is RoomEvent & { type: 'game-rewound' } {
  return event.type === 'game-rewound'
}

/** The moves of a log that were later taken back, by seq. */
export function findUndoneMoves(game: AnyGame, entries: readonly HistoryEntry[]): Map<number, Undoing> {
  const undone = new Map<number, Undoing>()
  const standing: HistoryEntry[] = []
  for (const entry of entries) {
    const rewind = entry.events.find(isRewind)
    if (!rewind) {
      standing.push(entry)
      continue
    }
    for (const earlier of standing.splice(standing.findLastIndex(({ seq }) => seq < rewind.fromSeq) + 1)) {
      if (isMove(game, earlier)) undone.set(earlier.seq, rewind.revealingSeqs.includes(earlier.seq) ? 'seen' : 'undone')
    }
  }
  return undone
}

const PAGE_SIZE = 100

interface History {
  entries: ShallowRef<readonly HistoryEntry[]>
  /** The moves among them that were later taken back, by seq. */
  undoneMoves: ShallowRef<ReadonlyMap<number, Undoing>>
  replace(game: AnyGame, entries: readonly HistoryEntry[]): void
  append(game: AnyGame, entry: HistoryEntry): void
  clear(): void
  /** Adds a client's entries as they come, and fetches missed ones, until the returned function is called. */
  follow(client: RoomClient): () => void
  loadEarlier(): Promise<void>
}

/** The log as this viewer may read it: live entries, and pages fetched after a reload or a gap. */
export function useHistory(): History {
  const entries = shallowRef<readonly HistoryEntry[]>([])
  const undoneMoves = shallowRef<ReadonlyMap<number, Undoing>>(new Map())
  let followed: RoomClient | undefined

  function replace(game: AnyGame, next: readonly HistoryEntry[]): void {
    entries.value = next
    undoneMoves.value = keepIfEqual(undoneMoves.value, findUndoneMoves(game, next))
  }

  function append(game: AnyGame, entry: HistoryEntry): void {
    if (entry.events.some(isRewind)) replace(game, [...entries.value, entry])
    else entries.value = [...entries.value, entry]
  }

  function clear(): void {
    entries.value = []
    undoneMoves.value = new Map()
  }

  async function fetchPage(client: RoomClient, beforeSeq: number, limit: number): Promise<void> {
    const seat = client.state?.seat
    const page = await client.history({ beforeSeq, limit })
    if (page && client === followed && seat === client.state?.seat)
      replace(client.game, mergeHistory(entries.value, page))
  }

  function follow(client: RoomClient): () => void {
    let readAs: Snapshot['seat'] | undefined
    const catchUp = ({ seq, seat }: Pick<Snapshot, 'seq' | 'seat'>): void => {
      const { length } = entries.value
      const firstSeq = entries.value[0]?.seq ?? 0
      // The log is fetched anew for another seat, which sees other secrets, and after a server is restored from a backup.
      const isStale = seat !== readAs || (entries.value.at(-1)?.seq ?? 0) > seq
      if (isStale) clear()
      readAs = seat
      const isWhole = !isStale && length > 0 && firstSeq + length - 1 === seq
      const limit = isStale || length === 0 ? PAGE_SIZE : Math.min(seq - firstSeq + 1, MAX_HISTORY_PAGE)
      if (!isWhole) void fetchPage(client, seq + 1, limit)
    }
    followed = client
    clear()
    if (client.state) catchUp(client.state)
    const stops = [client.on('snapshot', catchUp), client.on('entry', (entry) => append(client.game, entry))]
    return () => {
      followed = undefined
      for (const stop of stops) stop()
    }
  }

  async function loadEarlier(): Promise<void> {
    const [first] = entries.value
    if (followed && first) await fetchPage(followed, first.seq, PAGE_SIZE)
  }

  return { entries, undoneMoves, replace, append, clear, follow, loadEarlier }
}
