import type { RoomClient } from '@playuniare/client'
import { type HistoryEntry, MAX_HISTORY_PAGE, type Snapshot } from '@playuniare/core/protocol'
import { type ShallowRef, shallowRef } from 'vue'
import { mergeHistory } from './history-pages'

const PAGE_SIZE = 100

interface History {
  entries: ShallowRef<readonly HistoryEntry[]>
  /** Keeps the entries level with a client, until the returned function is called. */
  follow(client: RoomClient): () => void
  loadEarlier(): Promise<void>
}

/** The log as this viewer may read it: live entries, and pages fetched after a reload or a gap. */
export function useHistory(): History {
  const entries = shallowRef<readonly HistoryEntry[]>([])
  let followed: RoomClient | undefined

  async function fetchPage(client: RoomClient, beforeSeq: number, limit: number): Promise<void> {
    const seat = client.state?.seat
    const page = await client.history({ beforeSeq, limit })
    if (page && client === followed && seat === client.state?.seat) entries.value = mergeHistory(entries.value, page)
  }

  function follow(client: RoomClient): () => void {
    let readAs: Snapshot['seat'] | undefined
    const catchUp = ({ seq, seat }: Pick<Snapshot, 'seq' | 'seat'>): void => {
      const { length } = entries.value
      const firstSeq = entries.value[0]?.seq ?? 0
      // Another seat reads other secrets, and a restored server may have gone back in time.
      const isStale = seat !== readAs || (entries.value.at(-1)?.seq ?? 0) > seq
      if (isStale) entries.value = []
      readAs = seat
      const isWhole = !isStale && length > 0 && firstSeq + length - 1 === seq
      const limit = isStale || length === 0 ? PAGE_SIZE : Math.min(seq - firstSeq + 1, MAX_HISTORY_PAGE)
      if (!isWhole) void fetchPage(client, seq + 1, limit)
    }
    followed = client
    entries.value = []
    if (client.state) catchUp(client.state)
    const stops = [
      client.on('snapshot', catchUp),
      client.on('entry', (entry) => (entries.value = [...entries.value, entry])),
    ]
    return () => {
      followed = undefined
      for (const stop of stops) stop()
    }
  }

  async function loadEarlier(): Promise<void> {
    const [first] = entries.value
    if (followed && first) await fetchPage(followed, first.seq, PAGE_SIZE)
  }

  return { entries, follow, loadEarlier }
}
