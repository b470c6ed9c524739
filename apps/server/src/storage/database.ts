import type { LogRow } from './log-row'
import type { Sql } from './tables'

export type Write<Result> = (sql: Sql) => Promise<Result>

/** What one node tells the others. */
export type Notice =
  { type: 'room-claimed'; code: string; epoch: number } | { type: 'player-signed-out'; playerId: string }

export interface NoticeListener {
  /** Hears the other nodes only, never its own. */
  onNotice(notice: Notice): void
  /** Notices may have gone unheard, so whatever they tell must be looked up. */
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
  announce(sql: Sql, notice: Notice): Promise<void>
  watchNotices(listener: NoticeListener): void
  close(): Promise<void>
}
