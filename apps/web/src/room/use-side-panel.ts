import { useMediaQuery } from '@vueuse/core'
import type { Ref } from 'vue'

/** Whether the screen has room for a panel beside the table. Without it, the log is a drawer. */
export function useSidePanel(): Readonly<Ref<boolean>> {
  return useMediaQuery('(min-width: 1000px) and (min-height: 501px) and (orientation: landscape)')
}
