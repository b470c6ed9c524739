import { CamelCasePlugin, Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely'
import Libsql from 'libsql'
import type { Sql } from '../tables'

export const MAX_CACHED_STATEMENTS = 500

function openReader(location: string): SqliteDatabase {
  const connection = new Libsql(location)
  // Reads run on the main thread, so they must not wait for a lock. In WAL mode no writer holds them up.
  connection.exec('pragma busy_timeout = 0; pragma query_only = on')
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

  return {
    prepare: (text: string) => statements.get(text) ?? prepare(text),
    close() {
      statements.clear()
      connection.close()
    },
  }
}

/** A connection that can only read, on which each distinct statement is prepared once. It opens at its first query. */
export function connect(location: string): Sql {
  const dialect = new SqliteDialect({ database: async () => openReader(location) })
  return new Kysely({ dialect, plugins: [new CamelCasePlugin()] })
}
