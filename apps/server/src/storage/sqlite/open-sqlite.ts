import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { sql as raw } from 'kysely'
import type { Database } from '../database'
import { migrate, refuseNewerSchema } from '../migrate'
import { migrations as released } from '../migrations'
import { copyDatabase, timeStamp } from './backup'
import { connect } from './connect'
import { backupFolderIn, databaseFileIn, lockDataFolder } from './data-folder'
import { GroupCommit } from './group-commit'
import { inspectDatabase } from './inspect'

const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on']

function sqliteDatabase(file: string, unlock: () => void): Database {
  const sql = connect(file)
  const group = new GroupCommit(sql)
  return {
    engine: 'sqlite',
    sql,
    commit: (write) => group.commit(write),
    commitStatement: (write) => group.commit(write),
    // The folder's lock rules out a second node.
    announceClaim: async () => undefined,
    watchClaims: () => undefined,
    async close() {
      await group.settled()
      // Leaves everything in the one file. On a full disk it cannot, and the next start reads the WAL instead.
      await raw`pragma wal_checkpoint(truncate)`.execute(sql).catch(() => undefined)
      await sql.destroy()
      unlock()
    },
  }
}

/** Refuses a damaged or newer file before anything is written to it, and backs up one that needs migrating. */
export async function openSqlite(dataDirectory: string, migrations = released): Promise<Database> {
  const file = databaseFileIn(dataDirectory)
  const unlock = lockDataFolder(dataDirectory)
  let database: Database | undefined
  try {
    const version = existsSync(file) ? inspectDatabase(file) : 0
    refuseNewerSchema(version, migrations)
    if (version > 0 && version < migrations.length) {
      await copyDatabase(file, join(backupFolderIn(dataDirectory), `schema-${version}-${timeStamp()}.sqlite`))
    }
    database = sqliteDatabase(file, unlock)
    for (const pragma of PRAGMAS) await raw.raw(`pragma ${pragma}`).execute(database.sql)
    await migrate(database, migrations)
    return database
  } catch (error) {
    await (database ? database.close() : unlock())
    throw error
  }
}
