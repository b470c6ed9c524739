import { useTitle } from '@vueuse/core'
import { useCommonText } from './locales/common'

/** Names the browser's tab: the page first, then the product. */
export function usePageTitle(title: () => string): void {
  useTitle(() => `${title()} · ${useCommonText().t('product')}`)
}
