import { onTestFinished, vi } from 'vitest'

/** Puts the date forward until the test ends. It runs on from there, and timers are left alone. */
export function skipTime(durationMs: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + durationMs, shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}
