import type { LogRow } from './log-row'
import type { Sql } from './tables'

export type Write<Result> = (sql: Sql) => Promise<Result>

/** A part of a long list. */
export interface Page {
  offset: number
  limit: number
}

/** What one node tells the others. */
export type Notice =
  { type: 'room-claimed'; code: string; epoch: number } | { type: 'player-signed-out'; playerId: string }

export interface NoticeListener {
  /** Hears the other nodes only, never its own. */
  onNotice(notice: Notice): void
  /** Notices may have gone unheard, so whatever they tell must be looked up. */
  onGap(): void
}

/** Hides the differences between SQLite and PostgreSQL, so that each store is written once for both. */
export interface Database {
  readonly engine: 'sqlite' | 'postgres'
  /** For reads. */
  readonly sql: Sql
  /** All or nothing, and durable once it resolves. `write` may run twice, so it must do nothing but query. */
  commit<Result>(write: Write<Result>): Promise<Result>
  /**
   * PostgreSQL only: commits a plain log entry together with those of other rooms. False if its room is locked or has
   * another holder; `commit` then waits for the lock, or finds out.
   */
  commitEntry?(row: LogRow): Promise<boolean>
  /** Tells the other nodes, once the transaction of `sql` commits. */
  announce(sql: Sql, notice: Notice): Promise<void>
  watchNotices(listener: NoticeListener): void
  close(): Promise<void>
}
