// The copies that the server makes by itself. Any other file in their folder is the operator's, and is left alone.
import { existsSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { copyDatabase, freeBytesIn, sizeOf, SPARE_BYTES, timeStamp } from './backup'
import { backupFolderIn, databaseFileIn } from './data-folder'

const DAILY = /^daily-\d{4}-\d\d-\d\d\.sqlite$/
const BY_OWNER = 'by-owner.sqlite'
/** What a copy leaves if the process is killed in the middle of it. */
const UNFINISHED = /^(daily|schema)-[\dTZ-]+\.sqlite\.partial(-journal)?$/

/** Oldest first. If the folder cannot be read, the copy that follows says why. */
async function listFiles(folder: string, pattern: RegExp): Promise<string[]> {
  const names = await readdir(folder).catch(() => [])
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name))
}

/** Removes the oldest of `dailies` until at most `keptCount` are left and `neededBytes` would fit. */
async function makeRoom(folder: string, dailies: string[], keptCount: number, neededBytes: number): Promise<void> {
  for (const file of await listFiles(folder, UNFINISHED)) await rm(file)
  for (const [index, file] of dailies.entries()) {
    if (dailies.length - index <= keptCount && (await freeBytesIn(folder)) >= neededBytes + SPARE_BYTES) return
    await rm(file)
  }
}

/** The newest daily backup is never given up for a copy that may yet fail. */
async function addCopy(dataDirectory: string, file: string, keptCount: number): Promise<void> {
  const [folder, database] = [backupFolderIn(dataDirectory), databaseFileIn(dataDirectory)]
  const older = (await listFiles(folder, DAILY)).slice(0, -1)
  await makeRoom(folder, older, keptCount - 1, sizeOf(database))
  await copyDatabase(database, file, SPARE_BYTES)
}

/** Makes today's backup unless it is there, and keeps as many older ones as fit. Returns when today's was made. */
export async function backUpDaily(dataDirectory: string, keptCount: number, now: number): Promise<number> {
  const folder = backupFolderIn(dataDirectory)
  const today = join(folder, `daily-${new Date(now).toISOString().slice(0, 10)}.sqlite`)
  if (!existsSync(today)) await addCopy(dataDirectory, today, keptCount - 1)
  const others = (await listFiles(folder, DAILY)).filter((file) => file !== today)
  await makeRoom(folder, others, keptCount - 1, 0)
  return (await stat(today)).mtimeMs
}

/** Replaces the copy that an owner last asked for, and returns its path. No daily backup makes way for it. */
export async function backUpForOwner(dataDirectory: string): Promise<string> {
  const file = join(backupFolderIn(dataDirectory), BY_OWNER)
  await copyDatabase(databaseFileIn(dataDirectory), file, SPARE_BYTES)
  return file
}

/** When the latest daily or owner's backup was made; null if there is none. */
export async function findLastBackupTime(dataDirectory: string): Promise<number | null> {
  const folder = backupFolderIn(dataDirectory)
  const files = [...(await listFiles(folder, DAILY)).slice(-1), join(folder, BY_OWNER)]
  const found = await Promise.all(files.map((file) => stat(file).catch(() => undefined)))
  return Math.floor(Math.max(...found.map((stats) => stats?.mtimeMs ?? 0))) || null
}

/** Keeps one copy of each schema, or a migration that fails at every restart would add one each time. */
export async function backUpBeforeMigrating(dataDirectory: string, version: number): Promise<void> {
  const folder = backupFolderIn(dataDirectory)
  const earlier = await listFiles(folder, new RegExp(`^schema-${version}-[\\dTZ-]+\\.sqlite$`))
  const file = join(folder, `schema-${version}-${timeStamp()}.sqlite`)
  await addCopy(dataDirectory, file, Infinity)
  for (const copy of earlier) if (copy !== file) await rm(copy)
}
