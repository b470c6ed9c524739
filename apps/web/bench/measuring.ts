import type { Page } from '@playwright/test'

const SLOWDOWN = 4

export const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} KB`

export async function slowDown(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  return session
}

export function report(name: string, times: number[], limit?: number) {
  const sorted = times.toSorted((left, right) => left - right)
  const at = (share: number) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1)
  const within =
    limit && `; ${((100 * times.filter((time) => time < limit).length) / times.length).toFixed(1)}% under ${limit} ms`
  console.log(
    `${name}: ${times.length} samples; median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms, first ${times[0].toFixed(1)} ms${within ?? ''}`,
  )
}
