import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { newDataFolder } from './data-folder'

/** The environment in which a process's every disk sync takes that much longer. It needs Linux and a C compiler. */
export function slowSyncSettings(syncMs: number): Record<string, string> {
  const library = join(newDataFolder(), 'slow-sync.so')
  const source = fileURLToPath(new URL('../slow-sync.c', import.meta.url))
  const { status } = spawnSync('cc', ['-shared', '-fPIC', '-o', library, source], { stdio: 'inherit' })
  if (status !== 0) throw new Error('--sync-ms needs Linux and a C compiler (cc)')
  return { LD_PRELOAD: library, SLOW_SYNC_MS: String(syncMs) }
}
