import { existsSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { copyDatabase } from './backup'
import { backupFolderIn, databaseFileIn } from './data-folder'

const dailyName = /^daily-\d{4}-\d\d-\d\d\.sqlite$/

/** Makes today's backup unless it is there, and only then drops the oldest. Returns when today's was made. */
export async function backUpDaily(dataDirectory: string, keptCount: number, now: number): Promise<number> {
  const folder = backupFolderIn(dataDirectory)
  const file = join(folder, `daily-${new Date(now).toISOString().slice(0, 10)}.sqlite`)
  if (!existsSync(file)) await copyDatabase(databaseFileIn(dataDirectory), file)
  const { mtimeMs } = await stat(file)
  const names = (await readdir(folder)).filter((name) => dailyName.test(name)).sort()
  for (const name of names.slice(0, -keptCount)) await rm(join(folder, name))
  return mtimeMs
}
