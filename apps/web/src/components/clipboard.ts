import copy from 'copy-to-clipboard'
import { useCommonText } from '@/platform/locales/common'
import { showToast } from './toasts'

/** Copies, on plain http too, and tells the user whether it worked. Call it from a click. */
export async function copyText(text: string): Promise<void> {
  const { t } = useCommonText()
  const isCopied = await copy(text)
  showToast(t(isCopied ? 'copied' : 'copyFailed'), { tone: isCopied ? 'success' : 'danger' })
}
