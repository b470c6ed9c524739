import { useEventListener } from '@vueuse/core'

/** Chromium takes a quick drag for a fling, even where nothing scrolls, and then spends the next tap on stopping it. */
export function useFlinglessDrag(isDragging: () => boolean): void {
  const claim = (event: TouchEvent): void => {
    if (isDragging() && event.cancelable) event.preventDefault()
  }
  useEventListener('touchmove', claim, { passive: false })
}
