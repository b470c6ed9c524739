import { debounce } from 'es-toolkit'

/** About 4 Mbit/s. Below it, the font's 300 KB would hold up a first game by more than half a second. */
const SLOW_BYTES_A_MS = 500
const QUIET_MS = 4000

/** Judges by the app's own script, which has just arrived. One that came from the cache transferred nothing. */
function isLineSlow(): boolean {
  const [script] = performance.getEntriesByName(import.meta.url)
  if (!(script instanceof PerformanceResourceTiming) || script.transferSize === 0) return false
  return script.transferSize / (script.responseEnd - script.responseStart) < SLOW_BYTES_A_MS
}

/** On a first visit over a slow line, text has the system's font until no script or picture has come for a while. */
export function holdFontOnSlowLine(): void {
  if (!isLineSlow()) return
  const { classList } = document.documentElement
  const releaseWhenQuiet = debounce(() => {
    requests.disconnect()
    classList.remove('system-font')
  }, QUIET_MS)
  const requests = new PerformanceObserver((arrived) => {
    // Some pages ask the server again every few seconds, and would never be quiet.
    if (arrived.getEntries().some(({ name }) => /assets\/|thumbnails\//.test(name))) releaseWhenQuiet()
  })
  requests.observe({ type: 'resource' })
  classList.add('system-font')
  releaseWhenQuiet()
}
