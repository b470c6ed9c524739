import type { Entry, Grant } from '@playuniare/core/engine'
import { sql as raw } from 'kysely'
import { giveWay } from '../platform/give-way'
import type { Database } from './database'
import type { Sql, Tables } from './tables'

const PAGE_SIZE = 1000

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

  /** One page of a player's rows, by key. */
  list(playerId: string, game: string, afterKey = ''): Promise<LedgerRow[]> {
    return this.#database.sql
      .selectFrom('ledger')
      .select(['key', 'amount'])
      .where((row) => row.and({ playerId, game }))
      .where('key', '>', afterKey)
      .orderBy('key')
      .limit(PAGE_SIZE)
      .execute()
  }

  /** All of them. A ledger only grows, so it comes in pages, with other work in between. */
  async *pages(playerId: string, game: string): AsyncGenerator<LedgerRow[]> {
    for (let lastKey = ''; ;) {
      const rows = await this.list(playerId, game, lastKey)
      yield rows
      const last = rows[PAGE_SIZE - 1]
      if (!last) return
      lastKey = last.key
      await giveWay()
    }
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
      .where('detail', 'is not', null)
      .where(raw`substr(key, 1, ${raw.lit(keyPrefix.length)})`, '=', keyPrefix)
      .orderBy('at', 'desc')
      .limit(limit)
      .execute()
    return rows.map(({ detail, at }) => ({ detail: JSON.parse(detail ?? 'null'), at }))
  }

  /** Everyone who holds the key and is not banned, earliest first. */
  async holders(game: string, key: string): Promise<{ playerId: string; name: string; detail: unknown }[]> {
    // A cross join makes SQLite go through the players and look each up, not through the whole ledger.
    const rows = await this.#database.sql
      .selectFrom('players')
      .crossJoin('ledger')
      .select(['playerId', 'name', 'detail'])
      .whereRef('ledger.playerId', '=', 'players.id')
      .where((row) => row.and({ game, key }))
      .where('bannedAt', 'is', null)
      .orderBy('at')
      .execute()
    return rows.map(({ detail, ...holder }) => ({ ...holder, detail: JSON.parse(detail ?? 'null') }))
  }

  /** Adds a row, unless that would take the sum below zero. True if the player has the key afterwards. */
  spend(playerId: string, game: string, { key, amount }: LedgerRow): Promise<boolean> {
    return this.#database.commit(async (sql) => {
      const at = Date.now()
      // Writing the player's row makes purchases wait for one another, on every node.
      await sql.updateTable('players').set({ seenAt: at }).where('id', '=', playerId).execute()
      const own = sql.selectFrom('ledger').where((row) => row.and({ playerId, game }))
      if (await own.select('key').where('key', '=', key).executeTakeFirst()) return true
      // Written out, so that SQLite sees that the index of rows with an amount will do.
      const { balance } = await own
        .select(raw<number>`coalesce(sum(amount), 0)`.as('balance'))
        .where('amount', '!=', raw.lit(0))
        .executeTakeFirstOrThrow()
      if (balance + amount < 0) return false
      await sql.insertInto('ledger').values({ playerId, game, key, amount, detail: null, at }).execute()
      return true
    })
  }
}
