import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { schema } from '../games'
import { loadConfig } from '../platform/config'
import { createLogger } from '../platform/logger'
import { OperatorError } from '../platform/operator-error'
import { copyStore } from '../storage/copy-store'
import { openPostgres } from '../storage/postgres/open-postgres'
import { copyDatabase, SPARE_BYTES } from '../storage/sqlite/backup'
import { databaseFileIn } from '../storage/sqlite/data-folder'
import { openSqlite } from '../storage/sqlite/open-sqlite'
import { restoreDatabase } from '../storage/sqlite/restore'

async function sqliteFolder(postgresTool: string): Promise<string> {
  const { databaseUrl, dataDirectory } = await loadConfig()
  if (databaseUrl)
    throw new OperatorError(`PLAYUNIARE_DATABASE_URL is set, so the store is PostgreSQL: use ${postgresTool}`)
  return dataDirectory
}

export async function backUp(file: string): Promise<void> {
  const target = resolve(file)
  if (existsSync(target)) throw new OperatorError(`${target} already exists; name a new file`)
  await copyDatabase(databaseFileIn(await sqliteFolder('pg_dump')), target, SPARE_BYTES)
  console.log(`Backed up to ${target}`)
}

export async function restore(file: string): Promise<void> {
  const aside = await restoreDatabase(resolve(file), await sqliteFolder('pg_restore'), schema.migrations)
  console.log(aside ? `Restored ${file}. The database that it replaced is now ${aside}` : `Restored ${file}`)
}

export async function copyToPostgres(): Promise<void> {
  const { databaseUrl, dataDirectory } = await loadConfig()
  const file = databaseFileIn(dataDirectory)
  if (!databaseUrl) throw new OperatorError('Set PLAYUNIARE_DATABASE_URL to the PostgreSQL database to copy into')
  if (!existsSync(file)) throw new OperatorError(`There is no database at ${file}`)
  const source = await openSqlite(dataDirectory, schema.migrations)
  try {
    const target = await openPostgres(databaseUrl, createLogger('warn'), schema.migrations)
    const showProgress = (rowCount: number): void => {
      if (process.stderr.isTTY) process.stderr.write(`${rowCount} rows\r`)
    }
    const rowCount = await copyStore(source, target, schema, showProgress).finally(() => target.close())
    console.log(`Copied ${rowCount} rows into PostgreSQL. ${file} is no longer needed.`)
  } finally {
    await source.close()
  }
}
