import { useIntervalFn } from '@vueuse/core'
import { type Ref, ref } from 'vue'
import { useRoomStore } from './store'

const TICK_MS = 1000

/** The server's time, by the second. */
export function useRoomClock(): Ref<number> {
  const store = useRoomStore()
  const now = ref(store.now())
  useIntervalFn(() => (now.value = store.now()), TICK_MS)
  return now
}
