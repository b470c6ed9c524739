import { computedAsync } from '@vueuse/core'
import { memoize, uniq } from 'es-toolkit'
import { computed, type ComputedRef, type Ref } from 'vue'
import { reportFault } from '@/components/faults'
import { useGames } from '@/room/game-screens'
import type { RecordTopic } from '@/room/record-topics'
import type { DescribedGame } from './game-groups'
import type { GameRow } from './game-rows'

interface RecordTopics {
  topics: ComputedRef<RecordTopic[]>
  games: ComputedRef<DescribedGame[]>
  isLoading: ComputedRef<boolean>
}

/** Lets each game that was played say what its records can be told apart by. */
export function useRecordTopics(rows: Ref<GameRow[]>): RecordTopics {
  const { loadRecordTopics } = useGames()
  // Without its topics, a game's records are still listed.
  const load = memoize(async (gameId: string) => ({
    gameId,
    topicsOf: await loadRecordTopics(gameId).catch(reportFault),
  }))
  const gameIds = computed(() => uniq(rows.value.map(({ game }) => game)))
  const loaded = computedAsync(() => Promise.all(gameIds.value.map(load)), [])

  const topicsByGame = computed(() => {
    const recordsOf = (gameId: string): GameRow['record'][] =>
      rows.value.filter(({ game }) => game === gameId).map(({ record }) => record)
    return new Map(loaded.value.map(({ gameId, topicsOf }) => [gameId, topicsOf?.(recordsOf(gameId)) ?? []]))
  })
  const games = computed(() =>
    rows.value.map((row) => {
      const topics = topicsByGame.value.get(row.game) ?? []
      return { ...row, values: Object.fromEntries(topics.map((topic) => [topic.id, topic.read(row.record)])) }
    }),
  )
  const isLoading = computed(() => gameIds.value.some((gameId) => !topicsByGame.value.has(gameId)))
  return { topics: computed(() => [...topicsByGame.value.values()].flat()), games, isLoading }
}
