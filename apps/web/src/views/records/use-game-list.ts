import { readRecordFacts, type RecordFacts } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { gameListSchema, type GameRecord } from '@playuniare/core/protocol'
import { computed, type ComputedRef, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { usePlayerStore } from '@/player/store'
import { listSoloRecords, removeSoloRoom, type SoloRecord, soloStorage } from '@/solo/solo-database'
import { useGames } from '@/room/game-screens'
import { type GameRow, onlineRow, soloRow } from './game-rows'

interface GameList {
  /** Newest first. */
  rows: ComputedRef<GameRow[]>
  status: ComputedRef<'loading' | 'failed' | 'whole'>
  /** Goes on from where a failure stopped it. */
  loadOnline(): Promise<void>
  removeSolo(code: string): Promise<void>
}

/** A solo game whose log cannot be read is still listed, with no facts. */
async function readSoloFacts({ code, game: gameId, startSeq, seq, ownSeat = 0 }: SoloRecord): Promise<RecordFacts> {
  try {
    const game = await loadGame(gameId)
    if (!game || startSeq === null) return {}
    return await readRecordFacts(game, soloStorage(code), { startSeq, endSeq: seq, viewer: ownSeat })
  } catch {
    return {}
  }
}

/** All of the player's games, since win rates and filters are of all: those on the server, and those in this browser. */
export function useGameList(): GameList {
  const player = usePlayerStore()
  const games = useGames()
  const online = shallowRef<GameRecord[]>([])
  const onlineStatus = ref<GameList['status']['value']>('loading')
  const solo = shallowRef<SoloRecord[]>([])
  const soloFacts = shallowRef<Map<string, RecordFacts>>()
  /** Only the latest load goes on, and none once the page is left. */
  let loadCount = 0

  async function loadOnline(): Promise<void> {
    const count = ++loadCount
    onlineStatus.value = player.playerId === undefined ? 'whole' : 'loading'
    while (onlineStatus.value === 'loading') {
      const last = online.value.at(-1)
      const page = await player
        .call(`/api/me/games${last ? `?before=${last.startedAt}` : ''}`, gameListSchema)
        .catch(() => undefined)
      if (count !== loadCount) return
      online.value = [...online.value, ...(page?.games ?? [])]
      if (!page?.hasMore) onlineStatus.value = page ? 'whole' : 'failed'
    }
  }

  async function loadSolo(): Promise<void> {
    solo.value = (await listSoloRecords()).filter(({ startSeq }) => startSeq !== null)
    const facts = new Map<string, RecordFacts>()
    for (const record of solo.value) facts.set(record.code, await readSoloFacts(record))
    soloFacts.value = facts
  }

  async function removeSolo(code: string): Promise<void> {
    await removeSoloRoom(code)
    solo.value = solo.value.filter((record) => record.code !== code)
  }

  watch(
    () => player.playerId,
    () => {
      online.value = []
      void loadOnline()
    },
    { immediate: true },
  )
  void loadSolo()
  onScopeDispose(() => loadCount++)

  const rows = computed(() =>
    [
      ...online.value.map((record) => onlineRow(record, games.isCooperative(record.game))),
      ...solo.value.map((record) => soloRow(record, soloFacts.value?.get(record.code))),
    ].sort((left, right) => right.at - left.at),
  )
  const status = computed(() => (soloFacts.value ? onlineStatus.value : 'loading'))
  return { rows, status, loadOnline, removeSolo }
}
