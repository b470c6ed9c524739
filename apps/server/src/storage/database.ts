import type { LogRow } from './log-row'
import type { Sql } from './tables'

export type Write<Result> = (sql: Sql) => Promise<Result>

export interface ClaimListener {
  /** Another node has loaded that room. */
  onClaim(code: string, epoch: number): void
  /** Claims may have gone unheard, so every held room must be checked. */
  onGap(): void
}

/** All that differs between SQLite and PostgreSQL. The stores above it are written once. */
export interface Database {
  readonly engine: 'sqlite' | 'postgres'
  /** For reads. */
  readonly sql: Sql
  /** All or nothing, and durable once it resolves. `write` may run twice, so it must do nothing but query. */
  commit<Result>(write: Write<Result>): Promise<Result>
  /** The same for a write of one statement, which needs no transaction of its own. */
  commitStatement<Result>(write: Write<Result>): Promise<Result>
  /**
   * The write that nearly every command makes, by the engine's fastest way. False if nothing was written because
   * something is in the way, such as another holder; the caller finds out what through `commit`.
   */
  commitEntry(row: LogRow): Promise<boolean>
  /** Tells the other nodes, once the transaction of `sql` commits. */
  announceClaim(sql: Sql, code: string, epoch: number): Promise<void>
  watchClaims(listener: ClaimListener): void
  close(): Promise<void>
}
