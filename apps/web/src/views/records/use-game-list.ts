import { gameListSchema, type GameRecord } from '@playuniare/core/protocol'
import { computed, type ComputedRef, type Ref, ref, shallowRef, watch } from 'vue'
import { usePlayerStore } from '@/player/store'
import { listSoloRecords, removeSoloRoom, type SoloRecord } from '@/solo/solo-database'
import { type GameRow, onlineRow, soloRow } from './game-rows'

interface GameList {
  /** Newest first. */
  rows: ComputedRef<GameRow[]>
  status: Ref<'loading' | 'failed' | 'partial' | 'whole'>
  loadMore(): Promise<void>
  removeSolo(code: string): Promise<void>
}

/** The player's games: those on the server, a page at a time, and those in this browser. */
export function useGameList(): GameList {
  const player = usePlayerStore()
  const online = shallowRef<GameRecord[]>([])
  const solo = shallowRef<SoloRecord[]>([])
  const status: GameList['status'] = ref('loading')

  async function loadMore(): Promise<void> {
    const { playerId } = player
    const last = online.value.at(-1)
    status.value = 'loading'
    solo.value = await listSoloRecords()
    if (playerId === undefined) return void (status.value = 'whole')
    const page = await player
      .call(`/api/me/games${last ? `?before=${last.startedAt}` : ''}`, gameListSchema)
      .catch(() => undefined)
    if (playerId !== player.playerId) return
    online.value = [...online.value, ...(page?.games ?? [])]
    status.value = page ? (page.hasMore ? 'partial' : 'whole') : 'failed'
  }

  async function removeSolo(code: string): Promise<void> {
    await removeSoloRoom(code)
    solo.value = await listSoloRecords()
  }

  watch(
    () => player.playerId,
    () => {
      online.value = []
      void loadMore()
    },
    { immediate: true },
  )
  const rows = computed(() =>
    [...online.value.map(onlineRow), ...solo.value.filter(({ startSeq }) => startSeq !== null).map(soloRow)].sort(
      (left, right) => right.at - left.at,
    ),
  )
  return { rows, status, loadMore, removeSolo }
}
