import { onTestFinished } from 'vitest'
import { schema } from '../games'
import { readConfig } from '../platform/config'
import { createLogger } from '../platform/logger'
import { listTables } from '../storage/copy-store'
import { openStore } from '../storage/store'
import type { Sql } from '../storage/tables'

/** The store that those settings name, closed when the test ends. */
export async function openTestStore(settings: Record<string, string>) {
  const store = await openStore(readConfig(settings), createLogger('silent'), schema)
  let closing: Promise<void> | undefined
  const close = () => (closing ??= store.close())
  onTestFinished(close)
  return { database: store.database, store, close }
}

/** Every row of every table, in an order that both engines agree on. */
export async function dumpTables(sql: Sql) {
  const dump: Record<string, string[]> = {}
  for (const table of listTables(schema)) {
    dump[table] = (await sql.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort()
  }
  return dump
}
