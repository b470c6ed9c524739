import { watch } from 'vue'
import type { RouteLocation } from 'vue-router'

/** How to close each thing that lies open over the page. The topmost is last. */
let closers: (() => void)[] = []

/** While the calling component is shown and open, the browser's Back runs `close` and stays on the page, as a phone's owner expects. */
export function useBackToClose(close: () => void, isOpen = (): boolean => true): void {
  watch(
    isOpen,
    (isNowOpen, _, onClosed) => {
      if (!isNowOpen) return
      closers.push(close)
      onClosed(() => (closers = closers.filter((other) => other !== close)))
    },
    { immediate: true },
  )
}

/** The router's guard for that. One Back closes one thing, the topmost. */
export function closeTopmostOnBack(_to: RouteLocation, from: RouteLocation): boolean {
  const close = closers.at(-1)
  // A link asks before the address changes; Back has changed it already.
  if (!close || history.state?.current === from.fullPath) return true
  close()
  return false
}
