import { computed, type ComputedRef, type Ref, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { RecordTopic } from '@/room/record-topics'
import type { Filters } from './game-groups'

export const KINDS = ['all', 'online', 'solo'] as const

interface GameFilters {
  kind: WritableComputedRef<(typeof KINDS)[number]>
  filters: ComputedRef<Filters>
  choose(topicId: string, key: string | undefined): void
  clear(): void
}

/** The filters live in the page's address, so they are still set after a replay and Back. */
export function useGameFilters(topics: Ref<RecordTopic[]>): GameFilters {
  const route = useRoute()
  const router = useRouter()
  const choose = (name: string, value: string | undefined): void =>
    void router.replace({ query: { ...route.query, [name]: value } })
  return {
    kind: computed({
      get: () => KINDS.find((kind) => kind === route.query.kind) ?? 'all',
      set: (kind) => choose('kind', kind === 'all' ? undefined : kind),
    }),
    filters: computed(() => Object.fromEntries(topics.value.map(({ id }) => [id, route.query[id]?.toString()]))),
    choose,
    clear: () => void router.replace({ query: {} }),
  }
}
