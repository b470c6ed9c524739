import { existsSync } from 'node:fs'
import type { Database, Write } from '../database'
import { GroupCommit } from '../group-commit'
import { migrate, type Migration, refuseNewerSchema } from '../migrate'
import { backUpBeforeMigrating } from './backup-folder'
import { connect } from './connect'
import { databaseFileIn, lockDataFolder } from './data-folder'
import { inspectDatabase } from './inspect'
import { Writer } from './writer'

async function runWrites(writer: Writer, writes: Write<unknown>[]): Promise<unknown[]> {
  const results: unknown[] = []
  for (const write of writes) results.push(await write(writer.sql))
  return results
}

async function sqliteDatabase(file: string, unlock: () => void): Promise<Database> {
  const writer = await Writer.open(file)
  const sql = connect(file)
  const group = new GroupCommit((writes: Write<unknown>[]) => writer.transact(() => runWrites(writer, writes)))
  function commit<Result>(write: Write<Result>): Promise<Result> {
    let written: Promise<Result>
    return group.commit((sql) => (written = write(sql))).then(() => written)
  }
  return {
    engine: 'sqlite',
    sql,
    commit,
    // The folder's lock rules out a second node.
    announce: async () => undefined,
    watchNotices: () => undefined,
    async close() {
      await group.settled()
      await sql.destroy()
      await writer.close()
      unlock()
    },
  }
}

/** Refuses a damaged or newer file before anything is written to it, and backs up one that needs migrating. */
export async function openSqlite(dataDirectory: string, migrations: readonly Migration[]): Promise<Database> {
  const file = databaseFileIn(dataDirectory)
  const unlock = lockDataFolder(dataDirectory)
  let database: Database | undefined
  try {
    const version = existsSync(file) ? inspectDatabase(file) : 0
    refuseNewerSchema(version, migrations)
    if (version > 0 && version < migrations.length) await backUpBeforeMigrating(dataDirectory, version)
    database = await sqliteDatabase(file, unlock)
    await migrate(database, migrations)
    return database
  } catch (error) {
    await (database ? database.close() : unlock())
    throw error
  }
}
