import { useEventListener, useRafFn } from '@vueuse/core'
import { clamp } from 'es-toolkit'
import { ref, type Ref } from 'vue'
import { useKeys } from '@/platform/keys'

/** Places are in hundredths of the scene's height, so the village keeps its shape on any screen. */
export const VILLAGE_LENGTH = 290
const MARGIN = 8
const SPEED_PER_MS = 0.06
const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 }

interface Stroll {
  x: Ref<number>
  facing: Ref<number>
  isWalking: Ref<boolean>
  walkTo(x: number, onArrival?: () => void): void
}

const inside = (x: number): number => clamp(x, MARGIN, VILLAGE_LENGTH - MARGIN)

export function useStroll(start: number): Stroll {
  const x = ref(start)
  const facing = ref(1)
  const heldKeys = new Set<string>()
  let errand: { x: number; onArrival?: () => void } | undefined

  const { isActive, pause, resume } = useRafFn(
    ({ delta }) => {
      const stride = delta * SPEED_PER_MS
      const direction = errand ? Math.sign(errand.x - x.value) : (DIRECTIONS[[...heldKeys].at(-1) ?? ''] ?? 0)
      facing.value = direction || facing.value
      if (errand && Math.abs(errand.x - x.value) <= stride) {
        x.value = errand.x
        errand.onArrival?.()
        errand = undefined
      } else if (direction === 0) pause()
      else x.value = inside(x.value + direction * stride)
    },
    { immediate: false },
  )

  function hold(key: string): void {
    errand = undefined
    heldKeys.add(key)
    resume()
  }

  useKeys((chord) => chord in DIRECTIONS && (() => hold(chord)))
  useEventListener('keyup', ({ code }) => heldKeys.delete(code))
  useEventListener('blur', () => heldKeys.clear())

  function walkTo(to: number, onArrival?: () => void): void {
    errand = { x: inside(to), onArrival }
    resume()
  }
  return { x, facing, isWalking: isActive, walkTo }
}
