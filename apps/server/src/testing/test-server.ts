import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { type Config, readConfig } from '../platform/config'
import { createLogger } from '../platform/logger'
import { startServer } from '../server'
import { apiAt } from './api'

/** A folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'playuniare-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The real server in this process, on a free loopback port and a new SQLite file, until the test ends. */
export async function startTestServer(settings: Record<string, string> = {}, webDirectory?: string) {
  const logLines: string[] = []
  const config = readConfig({
    PLAYUNIARE_HOST: '127.0.0.1',
    PLAYUNIARE_PORT: '0',
    PLAYUNIARE_DATA_DIR: temporaryFolder(),
    PLAYUNIARE_RATE_LIMITS: 'off',
    PLAYUNIARE_BACKUP_COUNT: '0',
    PLAYUNIARE_METRICS_CLIENTS: '127.0.0.1',
    ...settings,
  })
  const logger = createLogger('debug', { write: (line) => logLines.push(line) })
  let running = await startServer(config, logger, webDirectory)
  let closing: Promise<void> | undefined
  const stop = () => (closing ??= running.close())
  onTestFinished(stop)
  return {
    ...apiAt(`http://127.0.0.1:${running.port}`, config.clubPassword),
    config,
    logLines,
    get running() {
      return running
    },
    stop,
    /** Comes back on the same port and data, with these changes to its settings. */
    async restart(changes: Partial<Config> = {}) {
      await stop()
      running = await startServer({ ...config, ...changes, port: running.port }, logger, webDirectory)
      closing = undefined
    },
  }
}
