import { useMediaQuery } from '@vueuse/core'
import type { Ref } from 'vue'

/** Whether this is a phone held sideways, as the `short:` of `styles/main.css` has it. */
export function useIsScreenShort(): Readonly<Ref<boolean>> {
  return useMediaQuery('(max-height: 500px)')
}

/** Whether this is a phone, upright or sideways: all that the `roomy:` of `styles/main.css` leaves out. */
export function useIsScreenSmall(): Readonly<Ref<boolean>> {
  return useMediaQuery('(max-width: 639px), (max-height: 500px)')
}
