import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Libsql from 'libsql'
import { codeOf, messageOf, OperatorError } from '../../platform/operator-error'

export const databaseFileIn = (dataDirectory: string): string => join(dataDirectory, 'playuniare.sqlite')
export const backupFolderIn = (dataDirectory: string): string => join(dataDirectory, 'backups')

/**
 * Makes this process the folder's only writer, and returns the function that lets go. The lock is SQLite's own, on an
 * empty file: it holds across containers and ends with the process, however that ends.
 */
export function lockDataFolder(dataDirectory: string): () => void {
  let lock: Libsql.Database | undefined
  try {
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 })
    lock = new Libsql(join(dataDirectory, 'playuniare.lock'))
    lock.exec('pragma journal_mode = off; begin exclusive')
  } catch (error) {
    lock?.close()
    throw new OperatorError(
      codeOf(error) === 'SQLITE_BUSY'
        ? `A running server is using ${dataDirectory}; stop it first`
        : `Cannot write to the data folder ${dataDirectory} (PLAYUNIARE_DATA_DIR): ${messageOf(error)}`,
    )
  }
  return () => void lock.close()
}
