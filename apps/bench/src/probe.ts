// Loaded into every measured server with `--import`, so that all are read in the same way and none knows of it.
import { setTimeout } from 'node:timers/promises'
import type { StallReading } from './stalls/stall-probe'

export interface Reading {
  /** User and system time of all threads. */
  cpuMicroseconds: number
  heapBytes: number
  rssBytes: number
}

let readStall: (() => StallReading) | undefined

process.on('message', async (question) => {
  // Watching costs CPU, so it begins only when it is first asked for.
  if (question === 'stall') {
    readStall ??= (await import('./stalls/stall-probe')).watchStalls()
    return void process.send?.(readStall())
  }
  // Finalizers run between collections, and free more for the next.
  for (let pass = 0; question === 'memory' && pass < 3; pass++) {
    globalThis.gc?.()
    await setTimeout(20)
  }
  const { user, system } = process.cpuUsage()
  const { heapUsed, rss } = process.memoryUsage()
  process.send?.({ cpuMicroseconds: user + system, heapBytes: heapUsed, rssBytes: rss } satisfies Reading)
})
// A server never outlives the benchmark, however that ends.
process.on('disconnect', () => process.exit(1))
