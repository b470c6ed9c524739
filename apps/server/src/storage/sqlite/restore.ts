import { createReadStream, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf, OperatorError } from '../../platform/operator-error'
import { type Migration, refuseNewerSchema } from '../migrate'
import { copyDatabase, syncFolder, timeStamp } from './backup'
import { backupFolderIn, databaseFileIn, lockDataFolder } from './data-folder'
import { inspectDatabase } from './inspect'

/** Moved rather than copied, since it may be too damaged to read. Its WAL holds its last moves, and is moved too. */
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

/** SQLite reads a WAL-mode file only by writing beside it, and a backup's own folder may be read-only. */
async function stage(backupFile: string, folder: string): Promise<string> {
  const staged = join(folder, 'backup.sqlite')
  try {
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder)
    for (const suffix of ['', '-wal']) {
      if (existsSync(backupFile + suffix)) await writeFile(staged + suffix, createReadStream(backupFile + suffix))
    }
    return staged
  } catch (error) {
    throw new OperatorError(`Cannot copy ${backupFile} into ${folder}: ${messageOf(error)}`)
  }
}

/** Puts a checked backup in the place of a database that no server is using. Returns where the old one went. */
export async function restoreDatabase(
  backupFile: string,
  dataDirectory: string,
  migrations: readonly Migration[],
): Promise<string | undefined> {
  if (!existsSync(backupFile)) throw new OperatorError(`There is no file at ${backupFile}`)
  const unlock = lockDataFolder(dataDirectory)
  const folder = join(dataDirectory, 'restoring')
  try {
    const staged = await stage(backupFile, folder)
    const version = inspectDatabase(staged, backupFile)
    if (version === 0) throw new OperatorError(`${backupFile} is empty`)
    refuseNewerSchema(version, migrations)
    const incoming = join(folder, 'incoming.sqlite')
    await copyDatabase(staged, incoming, 0)
    const aside = setAside(dataDirectory)
    renameSync(incoming, databaseFileIn(dataDirectory))
    if (aside) await syncFolder(backupFolderIn(dataDirectory))
    await syncFolder(dataDirectory)
    return aside
  } finally {
    rmSync(folder, { recursive: true, force: true })
    unlock()
  }
}
