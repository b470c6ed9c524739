import type { Services } from './http/services'
import { backUpDaily } from './storage/sqlite/backup-folder'

const DAY_MS = 86_400_000
const FIRST_RUN_MS = 60_000
const INTERVAL_MS = 3_600_000

async function backUp({ config, metrics, health }: Services, now: number): Promise<void> {
  try {
    metrics.lastBackup.set((await backUpDaily(config.dataDirectory, config.backupCount, now)) / 1000)
    health.isBackupFailing = false
  } catch (error) {
    health.isBackupFailing = true
    throw error
  }
}

/** The backup comes first, and if it fails nothing is cleared. */
export async function runMaintenance(services: Services, now = Date.now()): Promise<void> {
  const { config, store, logger } = services
  const { databaseUrl, backupCount, retentionDays, clubPassword } = config
  try {
    if (!databaseUrl && backupCount > 0) await backUp(services, now)
    if (retentionDays === 0) return
    const removed = await store.cleanUp(now - retentionDays * DAY_MS, { shouldKeepPlayers: clubPassword !== undefined })
    if (removed.roomCount + removed.playerCount > 0) logger.info(removed, 'Cleared abandoned rooms and unused players')
  } catch (error) {
    logger.error({ error }, 'The daily backup or clean-up failed, and will be tried again in an hour')
  }
}

/** Runs hourly, so that a machine which is off at night still gets its backup. Returns the function that stops it. */
export function scheduleMaintenance(services: Services): () => Promise<void> {
  let running: Promise<void> | undefined
  let timer = setTimeout(run, FIRST_RUN_MS)
  function run(): void {
    running = runMaintenance(services)
    timer = setTimeout(run, INTERVAL_MS)
  }
  return async () => {
    clearTimeout(timer)
    await running
  }
}
