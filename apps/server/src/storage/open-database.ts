import type { Config } from '../platform/config'
import type { Logger } from '../platform/logger'
import type { Database } from './database'
import type { Migration } from './migrate'
import { openPostgres } from './postgres/open-postgres'
import { openSqlite } from './sqlite/open-sqlite'

/** The configured database, migrated and ready. */
export function openDatabase(
  { databaseUrl, dataDirectory }: Config,
  logger: Logger,
  migrations: readonly Migration[],
): Promise<Database> {
  return databaseUrl ? openPostgres(databaseUrl, logger, migrations) : openSqlite(dataDirectory, migrations)
}
