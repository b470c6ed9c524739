import { randomText } from '@playuniare/core/engine'
import type { Credentials, Player } from '@playuniare/core/protocol'
import { random } from '../random'
import type { Database } from './database'
import { hashOf } from './hash'
import type { Sql } from './tables'

const ID_LENGTH = 16
const TOKEN_LENGTH = 43
const SEEN_PRECISION_MS = 12 * 3_600_000

async function addToken(sql: Sql, playerId: string): Promise<string> {
  const token = randomText(random, TOKEN_LENGTH)
  await sql
    .insertInto('tokens')
    .values({ hash: hashOf(token), playerId, createdAt: Date.now() })
    .execute()
  return token
}

/** Players and their secrets, of which only hashes are kept. */
export class PlayerStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  create(name: string): Promise<Credentials> {
    const playerId = randomText(random, ID_LENGTH)
    const now = Date.now()
    return this.#database.commit(async (sql) => {
      await sql.insertInto('players').values({ id: playerId, name, createdAt: now, seenAt: now }).execute()
      return { playerId, token: await addToken(sql, playerId), name }
    })
  }

  /** Also notes that the player is still about, which spares them from the clean-up. */
  async authenticate(token: string): Promise<Player | undefined> {
    const row = await this.#database.sql
      .selectFrom('tokens')
      .innerJoin('players', 'players.id', 'tokens.playerId')
      .select(['id', 'name', 'recoveryHash', 'seenAt'])
      .where('hash', '=', hashOf(token))
      .executeTakeFirst()
    if (!row) return undefined
    // A full disk must not lock anyone out.
    if (Date.now() - row.seenAt > SEEN_PRECISION_MS)
      await this.#update(row.id, { seenAt: Date.now() }).catch(() => undefined)
    return { playerId: row.id, name: row.name, hasRecoveryCode: row.recoveryHash !== null }
  }

  rename(playerId: string, name: string): Promise<void> {
    return this.#update(playerId, { name })
  }

  /** The code before it stops working. */
  setRecoveryCode(playerId: string, recoveryCode: string): Promise<void> {
    return this.#update(playerId, { recoveryHash: hashOf(recoveryCode) })
  }

  /** One more token for the code's player. Their other tokens stay valid. */
  async recover(recoveryCode: string): Promise<Credentials | undefined> {
    const row = await this.#database.sql
      .selectFrom('players')
      .select(['id', 'name'])
      .where('recoveryHash', '=', hashOf(recoveryCode))
      .executeTakeFirst()
    if (!row) return undefined
    return { playerId: row.id, token: await this.#database.commit((sql) => addToken(sql, row.id)), name: row.name }
  }

  async #update(playerId: string, change: { name?: string; recoveryHash?: string; seenAt?: number }): Promise<void> {
    await this.#database.commitStatement((sql) =>
      sql.updateTable('players').set(change).where('id', '=', playerId).execute(),
    )
  }
}
