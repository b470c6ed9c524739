import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import type { Logger } from '../../platform/logger'
import { messageOf, OperatorError } from '../../platform/operator-error'
import type { Database } from '../database'
import { GroupCommit } from '../group-commit'
import type { LogRow } from '../log-row'
import { migrate, type Migration } from '../migrate'
import type { Sql } from '../tables'
import { insertEntries } from './insert-entries'
import { NoticeChannel } from './notice-channel'

// Set once connected: as start-up parameters, a pooler would refuse them and the URL's `?options=` would replace them.
const SESSION_SETTINGS = [
  // An acknowledged command is on disk, whatever the server's default.
  'set synchronous_commit = on',
  // A node that freezes in a transaction must not keep its rooms locked against the next holder.
  `set idle_in_transaction_session_timeout = '3s'`,
].join(';')

function settingsFor(connectionString: string): pg.ClientConfig {
  const types = new pg.TypeOverrides()
  // Our bigints are times and counts, which a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number)
  return {
    connectionString,
    types,
    application_name: 'playuniare',
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 5000,
  }
}

export async function openPostgres(url: string, logger: Logger, migrations: readonly Migration[]): Promise<Database> {
  const settings = settingsFor(url)
  const pool = new pg.Pool({ ...settings, onConnect: (client) => client.query(SESSION_SETTINGS) })
  // An error event that nobody hears ends the process, whether its connection is idle or lent out.
  pool.on('error', () => undefined)
  pool.on('connect', (client) =>
    client.on('error', (error) => logger.warn({ error }, 'A database connection was lost')),
  )
  const sql: Sql = new Kysely({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] })
  const channel = new NoticeChannel(settings)
  const entries = new GroupCommit((rows: LogRow[]) => insertEntries(pool, rows))
  const database: Database = {
    engine: 'postgres',
    sql,
    commit: (write) => sql.transaction().execute(write),
    commitEntry: (row) => entries.commit(row),
    announce: (transaction, notice) => channel.announce(transaction, notice),
    watchNotices: (listener) => void channel.listeners.push(listener),
    close: async () => void (await Promise.all([channel.close(), sql.destroy()])),
  }
  try {
    await migrate(database, migrations)
  } catch (error) {
    await database.close()
    if (error instanceof OperatorError) throw error
    throw new OperatorError(`Cannot use PostgreSQL (PLAYUNIARE_DATABASE_URL): ${messageOf(error)}`)
  }
  await channel.listen()
  return database
}
