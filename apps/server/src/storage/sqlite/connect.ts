import { CamelCasePlugin, Kysely, SqliteDialect, type SqliteStatement } from 'kysely'
import Libsql from 'libsql'
import type { Sql } from '../tables'

export const MAX_CACHED_STATEMENTS = 500
export const BUSY_TIMEOUT_MS = 5000

/** A connection for reads, on which each distinct statement is prepared once. */
export function connect(location: string): Sql {
  const connection = new Libsql(location)
  connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`)
  const statements = new Map<string, SqliteStatement>()

  function prepare(text: string): SqliteStatement {
    if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear()
    const prepared = connection.prepare<[readonly unknown[]]>(text)
    const statement: SqliteStatement = {
      reader: prepared.reader,
      all: (values) => prepared.all(values),
      run: (values) => prepared.run(values),
      iterate: (values) => prepared.iterate(values),
    }
    statements.set(text, statement)
    return statement
  }

  const database = {
    prepare: (text: string) => statements.get(text) ?? prepare(text),
    close() {
      statements.clear()
      connection.close()
    },
  }
  return new Kysely({ dialect: new SqliteDialect({ database }), plugins: [new CamelCasePlugin()] })
}
