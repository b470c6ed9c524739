import { useDocumentVisibility, useTimeoutPoll } from '@vueuse/core'
import { watch } from 'vue'

/** Runs `refresh` now, and again after each pause, while the page is in view. It must not reject. */
export function usePolling(refresh: () => Promise<void>, pauseMs: number): void {
  const visibility = useDocumentVisibility()
  const poll = useTimeoutPoll(refresh, pauseMs, { immediate: false, immediateCallback: true })
  watch(visibility, (state) => (state === 'visible' ? poll.resume() : poll.pause()), { immediate: true })
}
