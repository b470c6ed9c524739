import { useEventListener } from '@vueuse/core'
import type { Playback } from './use-playback'

const OWNS_ITS_KEYS = 'input, textarea, [role=slider], [role=menu], [role=dialog]'

export function usePlaybackKeys(playback: Playback): void {
  function actionOf({ code, shiftKey }: KeyboardEvent, target: Element): (() => void) | undefined {
    const direction = code === 'ArrowRight' ? 1 : code === 'ArrowLeft' ? -1 : undefined
    if (direction) return () => (shiftKey ? playback.seekMarker(direction) : playback.seek(playback.step + direction))
    if (code === 'Home' || code === 'End') return () => playback.seek(code === 'Home' ? 0 : Infinity)
    return code === 'Space' && !target.closest('button') ? playback.togglePlaying : undefined
  }

  useEventListener('keydown', (event) => {
    const { target, defaultPrevented, altKey, ctrlKey, metaKey } = event
    if (
      defaultPrevented ||
      altKey ||
      ctrlKey ||
      metaKey ||
      !(target instanceof Element) ||
      target.closest(OWNS_ITS_KEYS)
    )
      return
    const action = actionOf(event, target)
    if (action) event.preventDefault()
    action?.()
  })
}
