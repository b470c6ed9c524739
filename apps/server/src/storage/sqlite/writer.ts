import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely'
import Libsql from 'libsql/promise'
import type { Sql } from '../tables'
import { MAX_CACHED_STATEMENTS } from './connect'

interface Statement {
  columns(): unknown[]
  run(values: readonly unknown[]): { changes: number }
  all<Row>(values: readonly unknown[]): Promise<Row[]>
}

interface Prepared {
  statement: Statement
  hasRows: boolean
}

const PRAGMAS = [
  // How long a write waits for another program's lock.
  'busy_timeout = 5000',
  'journal_mode = wal',
  'synchronous = full',
  // On macOS a plain sync stops at the drive's cache.
  'fullfsync = on',
  'foreign_keys = on',
  // A checkpoint holds commits up for three syncs, so it comes after 40 MB instead of 4.
  'wal_autocheckpoint = 10000',
]

/**
 * The one connection that writes. It begins and commits off the main thread, so while another program holds the lock
 * or a slow disk syncs, the server goes on reading, deciding and passing drags along.
 */
export class Writer implements DatabaseConnection {
  /** For use inside `transact`. */
  readonly sql: Sql
  readonly #connection: Libsql
  readonly #statements = new Map<string, Prepared>()

  private constructor(file: string) {
    this.#connection = new Libsql(file, {})
    const dialect = {
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => this }),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (sql: Kysely<unknown>) => new SqliteIntrospector(sql),
    }
    this.sql = new Kysely({ dialect, plugins: [new CamelCasePlugin()] })
  }

  static async open(file: string): Promise<Writer> {
    const writer = new Writer(file)
    try {
      for (const pragma of PRAGMAS) await writer.#connection.exec(`pragma ${pragma}`)
    } catch (error) {
      await writer.close()
      throw error
    }
    return writer
  }

  async #prepare(text: string): Promise<Prepared> {
    if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear()
    const statement: Statement = await this.#connection.prepare(text)
    const prepared = { statement, hasRows: statement.columns().length > 0 }
    this.#statements.set(text, prepared)
    return prepared
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { statement, hasRows } = this.#statements.get(sql) ?? (await this.#prepare(sql))
    if (hasRows) return { rows: await statement.all<Row>(parameters) }
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) }
  }

  streamQuery(): never {
    throw new Error('A write cannot stream')
  }

  /** All or nothing, and on disk once it resolves. One at a time. */
  async transact<Result>(write: () => Promise<Result>): Promise<Result> {
    try {
      await this.#connection.exec('begin immediate')
      const result = await write()
      await this.#connection.exec('commit')
      return result
    } catch (error) {
      // It fails where the error has ended the transaction already, as a full disk does.
      await this.#connection.exec('rollback').catch(() => undefined)
      throw error
    }
  }

  /** Leaves everything in the one file. On a full disk it cannot, and the next start reads the WAL instead. */
  async close(): Promise<void> {
    await this.#connection.exec('pragma wal_checkpoint(truncate)').catch(() => undefined)
    this.#statements.clear()
    this.#connection.close()
  }
}
