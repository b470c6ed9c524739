import { onScopeDispose } from 'vue'
import { useRouter } from 'vue-router'

/** While the calling component is shown and open, the browser's Back runs `close` and stays on the page, as a phone's owner expects. */
export function useBackToClose(close: () => void, isOpen = (): boolean => true): void {
  const stop = useRouter().beforeEach((_to, from) => {
    // A link asks before the address changes; Back has changed it already.
    if (!isOpen() || history.state?.current === from.fullPath) return true
    close()
    return false
  })
  onScopeDispose(stop)
}
