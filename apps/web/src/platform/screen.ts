import { useMediaQuery } from '@vueuse/core'
import type { Ref } from 'vue'

/** Whether this is a phone held sideways, as the `short:` of `styles/main.css` has it. */
export function useIsScreenShort(): Readonly<Ref<boolean>> {
  return useMediaQuery('(max-height: 500px)')
}
