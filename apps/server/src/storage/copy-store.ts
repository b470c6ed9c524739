import { sql as raw } from 'kysely'
import { OperatorError } from '../platform/operator-error'
import type { Database } from './database'
import type { Sql, Tables } from './tables'

type TableName = Exclude<keyof Tables, 'migrations'>

/** Each comes after those that it refers to. */
export const TABLE_NAMES: TableName[] = [
  'players',
  'sessions',
  'tokens',
  'cookies',
  'decks',
  'ledger',
  'rooms',
  'members',
  'log',
  'snapshots',
  'games',
  'gamePlayers',
]

const PAGE_SIZE = 500

async function* readPages(source: Sql, table: TableName): AsyncGenerator<Tables[TableName][]> {
  for (let lastRow = 0; ;) {
    const rowId = raw<number>`rowid`
    const rows = await source
      .selectFrom(table)
      .selectAll()
      .select(rowId.as('rowId'))
      .where(rowId, '>', lastRow)
      .orderBy(rowId)
      .limit(PAGE_SIZE)
      .execute()
    if (rows.length === 0) return
    yield rows.map(({ rowId: readRow, ...row }) => {
      lastRow = readRow
      return row
    })
  }
}

/** Copies a whole SQLite store into an empty one, all or nothing. Returns the number of rows. */
export function copyStore(source: Database, target: Database, onProgress: (rowCount: number) => void): Promise<number> {
  return target.commit(async (sql) => {
    // Every other row descends from a player.
    if (await sql.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
      throw new OperatorError('The target database already holds players; copy into an empty one')
    }
    let rowCount = 0
    for (const table of TABLE_NAMES) {
      for await (const rows of readPages(source.sql, table)) {
        await sql.insertInto(table).values(rows).execute()
        onProgress((rowCount += rows.length))
      }
    }
    return rowCount
  })
}
