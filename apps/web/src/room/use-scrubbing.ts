import { useTimeoutFn } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, ref, watch } from 'vue'
import { defineContext } from '@/platform/context'
import { useRoomStore } from './store'

const SETTLE_MS = 150

/** True from a jump in a replay until the position has settled, or this is cleared. What is slow to draw can wait. */
export const [provideIsScrubbing, useIsScrubbing] = defineContext('scrubbing', (): Ref<boolean> => {
  const store = useRoomStore()
  const isScrubbing = ref(false)
  const settle = useTimeoutFn(() => (isScrubbing.value = false), SETTLE_MS, { immediate: false })
  watch(
    () => store.seq,
    (seq, lastSeq) => {
      settle.stop()
      isScrubbing.value = store.mode === 'replay' && Math.abs(seq - lastSeq) > 1
      // The wait starts with the jump's frame, or on a slow phone it could be over before that frame.
      if (isScrubbing.value) requestAnimationFrame(() => settle.start())
    },
    { flush: 'sync' },
  )
  return isScrubbing
})

/** A computed value that stays as it was, and is not worked out, while a replay is scrubbed. */
export function useSettled<Value>(get: () => Value): ComputedRef<Value> {
  const isScrubbing = useIsScrubbing()
  const held = computed<{ value: Value }>((last) => (isScrubbing.value && last ? last : { value: get() }))
  return computed(() => held.value.value)
}
