import { type FileHandle, open, statfs } from 'node:fs/promises'
import type { HealthReport } from '@playuniare/core/protocol'
import pLimit from 'p-limit'
import { HttpError } from '../../http/errors'
import { type Routes, sendStream } from '../../http/routes'
import type { Services } from '../../http/services'
import { messageOf } from '../../platform/operator-error'
import { version } from '../../platform/version'
import { SPARE_BYTES, timeStamp } from '../../storage/sqlite/backup'
import { backUpForOwner, findLastBackupTime } from '../../storage/sqlite/backup-folder'
import type { OwnerPasswordCheck } from './owner-password'

type FileHealth = Pick<HealthReport, 'disk' | 'backups'>

async function inspectDataFolder({ config, health }: Services, databaseBytes: number): Promise<FileHealth> {
  const { bavail, blocks, bsize } = await statfs(config.dataDirectory)
  const freeBytes = bavail * bsize
  return {
    // Low means that one more backup would not fit.
    disk: { freeBytes, totalBytes: blocks * bsize, isLow: freeBytes < databaseBytes + SPARE_BYTES },
    backups: {
      daily: config.backupCount === 0 ? 'off' : health.isBackupFailing ? 'failing' : 'on',
      lastAt: await findLastBackupTime(config.dataDirectory),
    },
  }
}

export function addHealthRoutes(routes: Routes, services: Services, checkPassword: OwnerPasswordCheck): void {
  const { config, store, logger, health } = services
  const { engine } = store.database
  const startedAt = Date.now()
  const oneAtATime = pLimit(1)

  /** The file is opened at once, since the next backup replaces it. */
  async function makeBackup(): Promise<FileHandle> {
    try {
      return await open(await backUpForOwner(config.dataDirectory))
    } catch (error) {
      logger.error({ error }, 'An owner’s backup failed')
      throw new HttpError(409, 'backup-failed', messageOf(error))
    }
  }

  routes.get('/api/owner/health', async (_request, response) => {
    const databaseBytes = await store.club.measureBytes()
    const files = engine === 'sqlite' ? await inspectDataFolder(services, databaseBytes) : { disk: null, backups: null }
    const problems = health.problems.list()
    response.json({ version, startedAt, engine, databaseBytes, ...files, problems } satisfies HealthReport)
  })

  routes.post('/api/owner/backup', async (request, response, owner) => {
    await checkPassword(request, response)
    if (engine !== 'sqlite') throw new HttpError(409, 'no-backup', 'Back PostgreSQL up with pg_dump')
    const file = await oneAtATime(makeBackup)
    try {
      // Before the first byte, so that no download goes untold.
      await store.club.noteBackupDownload(owner.playerId)
      response.attachment(`playuniare-${timeStamp()}.sqlite`).type('application/vnd.sqlite3')
      response.set('Content-Length', String((await file.stat()).size))
      await sendStream(response, file.createReadStream({ autoClose: false }))
    } finally {
      await file.close()
    }
  })
}
