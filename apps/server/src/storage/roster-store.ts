import { type ClubPlayer, FORMER_PLAYER_NAME } from '@playuniare/core/protocol'
import { sql as raw } from 'kysely'
import { logDeed } from './club-store'
import type { Database, Page } from './database'
import type { Schema } from './schema'
import type { SessionStore } from './session-store'
import type { Sql } from './tables'

/** Which owner does it, and to whom. */
export interface Parties {
  ownerId: string
  playerId: string
}

export type RosterEntry = Omit<ClubPlayer, 'isOwner'> & { ownerTerm: string | null }

async function writeName(sql: Sql, playerId: string, name: string): Promise<void> {
  await sql.updateTable('players').set({ name }).where('id', '=', playerId).execute()
  for (const table of ['members', 'gamePlayers'] as const)
    await sql.updateTable(table).set({ name }).where('playerId', '=', playerId).execute()
}

/** They are no owner any more, and no rescue code of theirs works, whether they got it or gave it. */
async function lockOut(sql: Sql, playerId: string): Promise<void> {
  await sql.updateTable('players').set({ bannedAt: Date.now(), ownerTerm: null }).where('id', '=', playerId).execute()
  await sql
    .deleteFrom('rescueCodes')
    .where((code) => code.or({ playerId, ownerId: playerId }))
    .execute()
}

/** The players as an owner sees and changes them. An erased one is no longer among them. */
export class RosterStore {
  readonly #database: Database
  readonly #schema: Schema
  readonly #sessions: SessionStore

  constructor(database: Database, schema: Schema, sessions: SessionStore) {
    this.#database = database
    this.#schema = schema
    this.#sessions = sessions
  }

  /** `search` is any part of a name, or the start of an id after a `#`. The last seen come first. */
  async list({ search = '', playerId }: { search?: string; playerId?: string }, page: Page): Promise<RosterEntry[]> {
    const pattern = `%${search.replace(/[!%_]/g, '!$&')}%`
    const rows = await this.#database.sql
      .selectFrom('players')
      .select(['id as playerId', 'name', 'createdAt', 'seenAt', 'bannedAt', 'ownerTerm'])
      .select(raw<number>`(select count(*) from game_players where player_id = players.id)`.as('gameCount'))
      .where('erasedAt', 'is', null)
      .where((row) => row.and({ id: playerId }))
      .where(raw<boolean>`lower(name || ' #' || substr(id, 1, 3)) like lower(${pattern}) escape '!'`)
      .orderBy('seenAt', 'desc')
      .orderBy('id')
      .limit(page.limit)
      .offset(page.offset)
      .execute()
    return rows.map(({ bannedAt, ...player }) => ({ ...player, isBanned: bannedAt !== null }))
  }

  /** In other players' records too, since an owner renames someone for a name that nobody should have to read. */
  async rename(parties: Parties, name: string): Promise<void> {
    await this.#database.commit(async (sql) => {
      await writeName(sql, parties.playerId, name)
      await logDeed(sql, { ...parties, type: 'player-renamed' })
    })
  }

  /** Their sessions are kept and refused, so that lifting the ban gives them everything back. */
  ban(parties: Parties): Promise<void> {
    return this.#sessions.commitLockOut(parties.playerId, async (sql) => {
      await lockOut(sql, parties.playerId)
      await logDeed(sql, { ...parties, type: 'player-banned' })
    })
  }

  async unban(parties: Parties): Promise<void> {
    await this.#database.commit(async (sql) => {
      await sql
        .updateTable('players')
        .set({ bannedAt: null })
        .where('id', '=', parties.playerId)
        .where('erasedAt', 'is', null)
        .execute()
      await logDeed(sql, { ...parties, type: 'player-unbanned' })
    })
  }

  /** The first step of an erasure. If the rest fails, the player is left banned, and can be erased again. */
  beginErasing(playerId: string): Promise<void> {
    return this.#sessions.commitLockOut(playerId, (sql) => lockOut(sql, playerId))
  }

  /** The row stays, with no name and no secret, since the games of others refer to it. */
  erase(parties: Parties): Promise<void> {
    const { playerId } = parties
    const noSecrets = { login: null, loginHash: null, passwordHash: null, recoveryHash: null }
    return this.#sessions.commitLockOut(playerId, async (sql) => {
      await lockOut(sql, playerId)
      await sql
        .updateTable('players')
        .set({ ...noSecrets, erasedAt: Date.now() })
        .where('id', '=', playerId)
        .execute()
      await writeName(sql, playerId, FORMER_PLAYER_NAME)
      await sql.updateTable('gamePlayers').set({ facts: null, factsSeq: 0 }).where('playerId', '=', playerId).execute()
      for (const table of ['sessions', 'ownerAccesses'] as const)
        await sql.deleteFrom(table).where('playerId', '=', playerId).execute()
      for (const { name, playerColumn } of this.#schema.gameTables)
        await raw`delete from ${raw.table(name)} where ${raw.ref(playerColumn)} = ${playerId}`.execute(sql)
      await logDeed(sql, { ...parties, type: 'player-erased' })
    })
  }
}
