import { existsSync } from 'node:fs'
import type { Database, Write } from '../database'
import { GroupCommit } from '../group-commit'
import { LOG_COLUMNS, type LogRow } from '../log-row'
import { migrate, type Migration, refuseNewerSchema } from '../migrate'
import { backUpBeforeMigrating } from './backup-folder'
import { connect } from './connect'
import { databaseFileIn, lockDataFolder } from './data-folder'
import { inspectDatabase } from './inspect'
import { type Statement, Writer } from './writer'

/** A row for the log, or any other write. */
type Job = LogRow | Write<unknown>

// One plain row spares SQLite the undo journal of an `insert … select`. It ignores a row with the wrong epoch, whose
// room code is then null, and one whose seq is taken.
const INSERT_ENTRY = `insert or ignore into log (${LOG_COLUMNS})
  values ((select code from rooms where code = ?1 and epoch = ?10), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)`

async function runJobs(writer: Writer, jobs: Job[]): Promise<boolean[]> {
  const results: boolean[] = []
  let insertEntry: Statement | undefined
  for (const job of jobs) {
    if (typeof job === 'function') {
      results.push(await job(writer.sql).then(() => true))
    } else {
      insertEntry ??= await writer.prepare(INSERT_ENTRY)
      results.push(insertEntry.run(job).changes > 0)
    }
  }
  return results
}

async function sqliteDatabase(file: string, unlock: () => void): Promise<Database> {
  const writer = await Writer.open(file)
  const sql = connect(file)
  const group = new GroupCommit((jobs: Job[]) => writer.transact(() => runJobs(writer, jobs)))
  function commit<Result>(write: Write<Result>): Promise<Result> {
    let written: Promise<Result>
    return group.commit((sql) => (written = write(sql))).then(() => written)
  }
  return {
    engine: 'sqlite',
    sql,
    commit,
    commitStatement: commit,
    commitEntry: (row) => group.commit(row),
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
