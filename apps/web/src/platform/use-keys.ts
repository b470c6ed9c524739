import { useEventListener } from '@vueuse/core'
import { chordOf, ownsItsKeys } from './keys'

export type KeyAction = (() => unknown) | false | undefined

/** Runs what `actionOf` gives for a chord, such as `Mod+KeyZ`. A chord with no action is left to the browser. */
export function useKeys(actionOf: (chord: string) => KeyAction, { canRepeat = false } = {}): void {
  useEventListener('keydown', (event) => {
    const action = !event.defaultPrevented && !ownsItsKeys(event.target) && actionOf(chordOf(event))
    if (!action) return
    event.preventDefault()
    if (canRepeat || !event.repeat) action()
  })
}
