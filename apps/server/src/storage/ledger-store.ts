import type { Entry, Grant } from '@playuniare/core/engine'
import { sql as raw } from 'kysely'
import type { Database } from './database'
import type { Sql, Tables } from './tables'

export interface LedgerRow {
  key: string
  amount: number
}

/** A key that the player already has is passed over, so nothing is ever paid twice. */
export async function writeGrants(sql: Sql, game: string, entries: Entry[]): Promise<void> {
  const toRow = (at: number, { playerId, key, amount, detail }: Grant & { playerId: string }): Tables['ledger'] => ({
    playerId,
    game,
    key,
    amount,
    detail: detail === undefined ? null : JSON.stringify(detail),
    at,
  })
  const rows = entries.flatMap(({ at, grants = [] }) => grants.map((grant) => toRow(at, grant)))
  if (rows.length === 0) return
  // In one order everywhere, or two rooms of one player could deadlock.
  rows.sort((left, right) => (left.playerId + left.key < right.playerId + right.key ? -1 : 1))
  await sql
    .insertInto('ledger')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}

/** What games have granted each player, and what it was spent on. Rows are only ever added. */
export class LedgerStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  list(playerId: string, game: string): Promise<LedgerRow[]> {
    return listRows(this.#database.sql, playerId, game)
  }

  /** The details of the latest rows whose key starts so, newest first. */
  async details(
    playerId: string,
    game: string,
    keyPrefix: string,
    limit: number,
  ): Promise<{ detail: unknown; at: number }[]> {
    const rows = await this.#database.sql
      .selectFrom('ledger')
      .select(['detail', 'at'])
      .where((row) => row.and({ playerId, game }))
      .where(raw`substr(key, 1, ${raw.lit(keyPrefix.length)})`, '=', keyPrefix)
      .orderBy('at', 'desc')
      .limit(limit)
      .execute()
    return rows.map(({ detail, at }) => ({ detail: JSON.parse(detail ?? 'null'), at }))
  }

  /** Adds a row, unless that would take the sum below zero. True if the player has the key afterwards. */
  spend(playerId: string, game: string, { key, amount }: LedgerRow): Promise<boolean> {
    return this.#database.commit(async (sql) => {
      const at = Date.now()
      // Writing the player's row makes purchases wait for one another, on every node.
      await sql.updateTable('players').set({ seenAt: at }).where('id', '=', playerId).execute()
      const rows = await listRows(sql, playerId, game)
      if (rows.some((row) => row.key === key)) return true
      if (rows.reduce((sum, row) => sum + row.amount, amount) < 0) return false
      await sql.insertInto('ledger').values({ playerId, game, key, amount, detail: null, at }).execute()
      return true
    })
  }
}

function listRows(sql: Sql, playerId: string, game: string): Promise<LedgerRow[]> {
  return sql
    .selectFrom('ledger')
    .select(['key', 'amount'])
    .where((row) => row.and({ playerId, game }))
    .orderBy('key')
    .execute()
}
