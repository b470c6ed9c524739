import { closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { median } from 'simple-statistics'

// Beside the code, since the system's temporary folder is often in memory, where a sync costs nothing.
const parent = fileURLToPath(new URL('../data', import.meta.url))
const PAGE_BYTES = 4096

/** A new folder on a real disk, which is removed when the benchmark ends. */
export function newDataFolder(): string {
  mkdirSync(parent, { recursive: true })
  const folder = mkdtempSync(join(parent, 'run-'))
  process.setMaxListeners(0).once('exit', () => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The median time to append one page to a file and sync it. */
export function measureSyncMs(): number {
  const file = openSync(join(newDataFolder(), 'sync'), 'w')
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now()
    writeSync(file, Buffer.alloc(PAGE_BYTES))
    fsyncSync(file)
    return performance.now() - start
  })
  closeSync(file)
  return median(times)
}
