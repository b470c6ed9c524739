import { createSharedComposable } from '@vueuse/core'
import { usePress } from '@/platform/use-press'

/** Holding a card reads it, and the press then does nothing else. All the cards on screen share one set of listeners. */
export const useHold = createSharedComposable(() => usePress<() => void>({ hold: (read) => read() }))
