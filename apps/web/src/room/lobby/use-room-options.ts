import { computed, type ComputedRef } from 'vue'
import type { z } from 'zod'
import { useRoomStore } from '../store'

interface RoomOptions<Options> {
  options: ComputedRef<Options>
  /** Only the host sets them. */
  canChange: ComputedRef<boolean>
  change(changed: Partial<Options>): void
}

/** The room's options, with this player's unanswered changes on top, so that quick changes add up. */
export function useRoomOptions<Options extends object>(schema: z.ZodType<Options>): RoomOptions<Options> {
  const store = useRoomStore()
  const options = computed(() => {
    const sent = store.lastPending('options-changed')
    return schema.safeParse(sent && 'options' in sent ? sent.options : store.room?.options).data ?? schema.parse({})
  })
  return {
    options,
    canChange: computed(() => store.mode === 'solo' || store.isHost),
    change: (changed) => void store.send({ type: 'options-changed', options: { ...options.value, ...changed } }),
  }
}
