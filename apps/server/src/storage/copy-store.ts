import { sql as raw } from 'kysely'
import { OperatorError } from '../platform/operator-error'
import type { Database } from './database'
import type { Schema } from './schema'
import type { Sql, Tables } from './tables'

/** Each comes after those that it refers to. */
const OWN_TABLE_NAMES: (keyof Tables)[] = [
  'players',
  'sessions',
  'tokens',
  'cookies',
  'pictureCookies',
  'rescueCodes',
  'ownerAccesses',
  'ownerDeeds',
  'clubFacts',
  'ledger',
  'tournaments',
  'enteredLists',
  'rooms',
  'members',
  'attendance',
  'log',
  'snapshots',
  'games',
  'gamePlayers',
]

const PAGE_SIZE = 500

/** Rows are copied as they are, whatever their columns. */
type AnyTables = Record<string, Record<string, unknown>>

/** Every table but `migrations`, in an order in which they can be filled. */
export function listTables({ gameTables }: Schema): string[] {
  return [...OWN_TABLE_NAMES, ...gameTables.map(({ name }) => name)]
}

async function* readPages(source: Sql, table: string): AsyncGenerator<Record<string, unknown>[]> {
  for (let lastRow = 0; ;) {
    const rowId = raw<number>`rowid`
    const rows = await source
      .withTables<AnyTables>()
      .selectFrom(table)
      .selectAll()
      .select(rowId.as('rowId'))
      .where(rowId, '>', lastRow)
      .orderBy(rowId)
      .limit(PAGE_SIZE)
      .execute()
    if (rows.length === 0) return
    yield rows.map(({ rowId: readRow, ...row }) => {
      lastRow = Number(readRow)
      return row
    })
  }
}

/** Copies a whole SQLite store into an empty one, all or nothing. Returns the number of rows. */
export function copyStore(
  source: Database,
  target: Database,
  schema: Schema,
  onProgress: (rowCount: number) => void,
): Promise<number> {
  return target.commit(async (sql) => {
    if (await sql.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
      throw new OperatorError('The target database already holds players; copy into an empty one')
    }
    // A server that has merely started there has left these. Every other row descends from a player.
    await sql.deleteFrom('clubFacts').execute()
    let rowCount = 0
    for (const table of listTables(schema)) {
      for await (const rows of readPages(source.sql, table)) {
        await sql.withTables<AnyTables>().insertInto(table).values(rows).execute()
        onProgress((rowCount += rows.length))
      }
    }
    return rowCount
  })
}
