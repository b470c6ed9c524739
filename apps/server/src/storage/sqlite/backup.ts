import { existsSync } from 'node:fs'
import { mkdir, open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import Libsql from 'libsql/promise'
import { messageOf, OperatorError } from '../../operator-error'
import { readOnly } from './inspect'

async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, 'r+')
  await handle.sync().finally(() => handle.close())
}

/** A consistent copy of a database that may be in use. It runs off the main thread, and appears whole or not at all. */
export async function copyDatabase(source: string, target: string): Promise<void> {
  if (!existsSync(source)) throw new OperatorError(`There is no database at ${source}`)
  const partial = `${target}.partial`
  const connection = new Libsql(readOnly(source), {})
  try {
    await mkdir(dirname(target), { recursive: true })
    await rm(partial, { force: true })
    await connection.exec(`pragma busy_timeout = 5000; vacuum into '${partial.replaceAll(`'`, `''`)}'`)
    await syncToDisk(partial)
    await rename(partial, target)
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined)
    throw new OperatorError(`Cannot copy ${source} to ${target}: ${messageOf(error)}`)
  } finally {
    connection.close()
  }
}

/** The present moment, as a part of a file name that sorts by time. */
export function timeStamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-')
}
