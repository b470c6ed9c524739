import { useEventListener } from '@vueuse/core'
import type { App } from 'vue'
import type { Router } from 'vue-router'
import { z } from 'zod'
import { useCommonText } from '@/platform/locales/common'
import { memberToken } from '@/platform/membership'
import { useStored } from '@/platform/stored'
import { showToast } from './toasts'

const MAX_REPORTS = 10
const MAX_MESSAGE_LENGTH = 500
const MAX_STACK_LENGTH = 4000
const RELOAD_GAP_MS = 30_000
const reported = new Set<string>()
const loadFailures = new WeakSet<object>()

function sendReport(error: unknown): void {
  const message = String(error).slice(0, MAX_MESSAGE_LENGTH)
  if (reported.has(message) || reported.size >= MAX_REPORTS) return
  reported.add(message)
  const stack = error instanceof Error ? error.stack?.slice(0, MAX_STACK_LENGTH) : undefined
  // A path may hold a room's code or a deck's id, so only its first part is sent.
  const body = JSON.stringify({ message, stack, path: `/${location.pathname.split('/')[1]}` })
  const headers = new Headers({ 'Content-Type': 'application/json' })
  if (memberToken.value) headers.set('Authorization', `Bearer ${memberToken.value}`)
  const request = { method: 'POST', headers, body, keepalive: true }
  fetch('/api/client-errors', request).catch(() => undefined)
}

/** Tells the user that something failed unexpectedly, and puts it in the console and the server's log. */
export function reportFault(error: unknown): void {
  if (error instanceof Object && loadFailures.has(error)) return
  console.error(error)
  showToast(useCommonText().t('failures.unknown'), { tone: 'danger' })
  sendReport(error)
}

/** Reports whatever nothing else caught, and reloads a tab whose scripts an upgrade has taken away. */
export function watchForFaults(app: App, router: Router): void {
  const reloadedAt = useStored('reloaded-at', z.number(), 0, 'tab')
  let destination: string | undefined
  router.beforeEach(({ fullPath }) => void (destination = fullPath))
  router.afterEach(() => (destination = undefined))
  router.onError(reportFault)
  app.config.errorHandler = reportFault
  useEventListener('unhandledrejection', ({ reason }) => loadFailures.has(reason) || sendReport(reason))
  useEventListener('error', ({ error }) => error && sendReport(error))

  window.addEventListener('vite:preloadError', async ({ payload }) => {
    loadFailures.add(payload)
    const isServerUp = await fetch('/healthz').then(
      ({ ok }) => ok,
      () => false,
    )
    if (isServerUp && Date.now() - reloadedAt.value > RELOAD_GAP_MS) {
      reloadedAt.value = Date.now()
      if (destination && destination !== router.currentRoute.value.fullPath) history.pushState(null, '', destination)
      location.reload()
    } else if (destination) showToast(useCommonText().t('loadFailed'), { tone: 'danger' })
  })
}
