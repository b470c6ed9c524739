import { existsSync, statSync } from 'node:fs'
import { mkdir, open, rename, rm, statfs } from 'node:fs/promises'
import { dirname } from 'node:path'
import Libsql from 'libsql/promise'
import { codeOf, messageOf, OperatorError } from '../../platform/operator-error'
import { readOnly } from './inspect'

const MB = 1024 ** 2
/** What a backup leaves free, so that the games can go on. The WAL alone grows to 40 MB. */
export const SPARE_BYTES = 100 * MB

/** The most that a copy of that database can take. */
export function sizeOf(database: string): number {
  const bytesIn = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0
  return bytesIn(database) + bytesIn(`${database}-wal`)
}

export async function freeBytesIn(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}

async function syncToDisk(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags)
  await handle.sync().finally(() => handle.close())
}

/** A rename is on disk only once its folder is. Windows and some network shares cannot sync a folder. */
export async function syncFolder(folder: string): Promise<void> {
  await syncToDisk(folder, 'r').catch((error: unknown) => {
    if (!['EISDIR', 'EPERM', 'EINVAL'].includes(codeOf(error) ?? '')) throw error
  })
}

async function removePartial(partial: string): Promise<void> {
  for (const suffix of ['', '-journal']) await rm(partial + suffix, { force: true })
}

/**
 * A consistent copy of a database that may be in use. It runs off the main thread, appears whole or not at all, and is
 * not begun unless it would leave `spareBytes` free.
 */
export async function copyDatabase(source: string, target: string, spareBytes: number): Promise<void> {
  if (!existsSync(source)) throw new OperatorError(`There is no database at ${source}`)
  const folder = dirname(target)
  const partial = `${target}.partial`
  const connection = new Libsql(readOnly(source), {})
  try {
    await mkdir(folder, { recursive: true })
    await removePartial(partial)
    const [needed, free] = [sizeOf(source) + spareBytes, await freeBytesIn(folder)]
    if (free < needed) {
      throw new Error(`it needs ${Math.ceil(needed / MB)} MB of free space, and there are ${Math.floor(free / MB)}`)
    }
    await connection.exec(`pragma busy_timeout = 5000; vacuum into '${partial.replaceAll(`'`, `''`)}'`)
    await syncToDisk(partial, 'r+')
    await rename(partial, target)
    await syncFolder(folder)
  } catch (error) {
    await removePartial(partial).catch(() => undefined)
    throw new OperatorError(`Cannot copy ${source} to ${target}: ${messageOf(error)}`)
  } finally {
    connection.close()
  }
}

/** The present moment, as a part of a file name that sorts by time. */
export function timeStamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-')
}
