import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { OperatorError } from '../../operator-error'
import { refuseNewerSchema } from '../migrate'
import { migrations } from '../migrations'
import { copyDatabase, timeStamp } from './backup'
import { backupFolderIn, databaseFileIn, lockDataFolder } from './data-folder'
import { inspectDatabase } from './inspect'

/** Moved rather than copied, since it may be too damaged to read. Its WAL holds its last moves, so that goes along. */
function setAside(dataDirectory: string): string | undefined {
  const file = databaseFileIn(dataDirectory)
  const aside = join(backupFolderIn(dataDirectory), `before-restore-${timeStamp()}.sqlite`)
  const isThere = existsSync(file)
  if (isThere) {
    mkdirSync(backupFolderIn(dataDirectory), { recursive: true })
    for (const suffix of ['', '-wal']) if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix)
  }
  // SQLite would replay a stale WAL into the restored file.
  for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true })
  return isThere ? aside : undefined
}

/** Puts a checked backup in the place of a database that no server is using. Returns where the old one went. */
export async function restoreDatabase(backupFile: string, dataDirectory: string): Promise<string | undefined> {
  if (!existsSync(backupFile)) throw new OperatorError(`There is no file at ${backupFile}`)
  const version = inspectDatabase(backupFile)
  if (version === 0) throw new OperatorError(`${backupFile} is empty`)
  refuseNewerSchema(version, migrations)
  const unlock = lockDataFolder(dataDirectory)
  try {
    const incoming = `${databaseFileIn(dataDirectory)}.incoming`
    await copyDatabase(backupFile, incoming)
    const aside = setAside(dataDirectory)
    renameSync(incoming, databaseFileIn(dataDirectory))
    return aside
  } finally {
    unlock()
  }
}
