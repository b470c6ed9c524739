import type { Services } from './services'
import { backUpDaily } from './storage/sqlite/daily-backup'

const DAY_MS = 86_400_000
const FIRST_RUN_MS = 60_000
const INTERVAL_MS = 3_600_000

/** The backup comes first, and if it fails nothing is cleared. */
export async function runMaintenance({ config, store, logger, metrics }: Services, now = Date.now()): Promise<void> {
  const { databaseUrl, dataDirectory, backupCount, retentionDays } = config
  try {
    if (!databaseUrl && backupCount > 0)
      metrics.lastBackup.set((await backUpDaily(dataDirectory, backupCount, now)) / 1000)
    if (retentionDays === 0) return
    const removed = await store.cleanUp(now - retentionDays * DAY_MS)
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
