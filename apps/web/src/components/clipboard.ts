import { useCommonText } from '@/platform/locales/common'
import { showToast } from './toasts'

/** Plain http has no async clipboard. The older command works there, and its event needs no focus or selection. */
function copyByCommand(text: string): boolean {
  let isCopied = false
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault()
    event.clipboardData?.setData('text/plain', text)
    isCopied = true
  }
  // Safari fires the event only if something is selected.
  const marker = document.body.appendChild(document.createElement('span'))
  marker.textContent = text
  marker.className = 'sr-only select-text'
  getSelection()?.selectAllChildren(marker)
  document.addEventListener('copy', fill)
  document.execCommand('copy')
  document.removeEventListener('copy', fill)
  marker.remove()
  return isCopied
}

/** Copies, and tells the user whether it worked. Call it from a click. */
export async function copyText(text: string): Promise<void> {
  const { t } = useCommonText()
  const isCopied = isSecureContext
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyByCommand(text),
      )
    : copyByCommand(text)
  showToast(t(isCopied ? 'copied' : 'copyFailed'), { tone: isCopied ? 'success' : 'danger' })
}
