import type { AnyGame } from '@playuniare/core/engine'
import type { RoomClient } from '@playuniare/client'
import { type HistoryEntry, MAX_HISTORY_PAGE, type Snapshot } from '@playuniare/core/protocol'
import { type ShallowRef, shallowRef } from 'vue'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { mergeHistory } from './history-pages'
import { findUndoneMoves, isRewind, type Undoing } from './undone-moves'

const PAGE_SIZE = 100

interface History {
  entries: ShallowRef<readonly HistoryEntry[]>
  /** The moves among them that were later taken back, by seq. */
  undoneMoves: ShallowRef<ReadonlyMap<number, Undoing>>
  replace(game: AnyGame, entries: readonly HistoryEntry[]): void
  append(game: AnyGame, entry: HistoryEntry): void
  clear(): void
  /** Keeps the entries level with a client, until the returned function is called. */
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
      // Another seat reads other secrets, and a restored server may have gone back in time.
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
