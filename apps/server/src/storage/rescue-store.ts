import { logDeed, tellOfAccess } from './club-store'
import type { Database } from './database'
import { hashOf } from './hash'
import type { Parties } from './roster-store'
import { addSession, lockPlayer, type Newcomer, type NewSession } from './session-store'

/** The codes by which an owner lets a player back in. A player has one at most, apart from their own recovery code. */
export class RescueStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  async issue(parties: Parties, code: string, expiresAt: number): Promise<void> {
    const row = { ...parties, hash: hashOf(code), expiresAt }
    await this.#database.commit(async (sql) => {
      await sql
        .insertInto('rescueCodes')
        .values(row)
        .onConflict((conflict) => conflict.column('playerId').doUpdateSet(row))
        .execute()
      await tellOfAccess(sql, { ...parties, kind: 'rescue-issued' })
      await logDeed(sql, { ...parties, type: 'rescue-issued' })
    })
  }

  find(code: string): Promise<Parties | undefined> {
    return this.#database.sql
      .selectFrom('rescueCodes')
      .select(['ownerId', 'playerId'])
      .where('hash', '=', hashOf(code))
      .where('expiresAt', '>', Date.now())
      .executeTakeFirst()
  }

  /** Uses up a code that `find` has found. Undefined if someone else was quicker. */
  redeem(parties: Parties, code: string, newcomer: Newcomer): Promise<NewSession | undefined> {
    return this.#database.commit(async (sql) => {
      const player = await lockPlayer(sql, parties.playerId)
      const used = await sql.deleteFrom('rescueCodes').where('hash', '=', hashOf(code)).executeTakeFirstOrThrow()
      if (!player || !used.numDeletedRows) return undefined
      await tellOfAccess(sql, { ...parties, kind: 'rescue-used' })
      return addSession(sql, player, { ...newcomer, rescuedAt: Date.now() })
    })
  }
}
