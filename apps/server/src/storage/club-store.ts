import { randomUUID } from 'node:crypto'
import { FORMER_PLAYER_NAME, type OwnerAccess, type OwnerDeed } from '@playuniare/core/protocol'
import { sql as raw } from 'kysely'
import type { Database, Page } from './database'
import type { Sql, Tables } from './tables'

type Deed = Pick<Tables['ownerDeeds'], 'ownerId' | 'type'> & { playerId?: string; roomCode?: string }

/** Adds to the owners' log, in the transaction that does the deed. */
export async function logDeed(sql: Sql, deed: Deed): Promise<void> {
  await sql
    .insertInto('ownerDeeds')
    .values({ id: randomUUID(), at: Date.now(), ...deed })
    .execute()
}

/** Leaves a notice for a player. It replaces an earlier one of that kind by that owner. */
export async function tellOfAccess(sql: Sql, access: Omit<Tables['ownerAccesses'], 'at'>): Promise<void> {
  const at = Date.now()
  await sql
    .insertInto('ownerAccesses')
    .values({ ...access, at })
    .onConflict((conflict) => conflict.columns(['playerId', 'kind', 'ownerId']).doUpdateSet({ at }))
    .execute()
}

/** Who the owners are, what they did, and their notice. */
export class ClubStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  async read(name: Tables['clubFacts']['name']): Promise<string | undefined> {
    const facts = this.#database.sql.selectFrom('clubFacts')
    return (await facts.select('value').where('name', '=', name).executeTakeFirst())?.value
  }

  /** Voids the rescue codes of the owners before. False, and nothing is set, if another node has set its own since `last`. */
  replaceOwnerPassword(last: string | undefined, hash: string): Promise<boolean> {
    return this.#database.commit(async (sql) => {
      const { numInsertedOrUpdatedRows } = await sql
        .insertInto('clubFacts')
        .values({ name: 'owner-password-hash', value: hash })
        .onConflict((conflict) =>
          conflict
            .column('name')
            .doUpdateSet({ value: hash })
            .where('clubFacts.value', '=', last ?? ''),
        )
        .executeTakeFirstOrThrow()
      if (numInsertedOrUpdatedRows) await sql.deleteFrom('rescueCodes').execute()
      return Boolean(numInsertedOrUpdatedRows)
    })
  }

  async isOwner(playerId: string, ownerTerm: string | undefined): Promise<boolean> {
    if (ownerTerm === undefined) return false
    const players = this.#database.sql.selectFrom('players').select('id')
    return (await players.where((row) => row.and({ id: playerId, ownerTerm })).executeTakeFirst()) !== undefined
  }

  async addOwner(playerId: string, ownerTerm: string): Promise<void> {
    if (await this.isOwner(playerId, ownerTerm)) return
    await this.#database.commit(async (sql) => {
      await sql.updateTable('players').set({ ownerTerm }).where('id', '=', playerId).execute()
      await logDeed(sql, { ownerId: playerId, type: 'owner-joined' })
    })
  }

  async setNotice(ownerId: string, value: string): Promise<void> {
    await this.#database.commit(async (sql) => {
      await sql
        .insertInto('clubFacts')
        .values({ name: 'notice', value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute()
      await logDeed(sql, { ownerId, type: 'notice-changed' })
    })
  }

  async logClosing(ownerId: string, roomCode: string): Promise<void> {
    await this.#database.commit((sql) => logDeed(sql, { ownerId, type: 'room-closed', roomCode }))
  }

  /** Logs it, and tells everyone who sits in a running game. */
  async noteBackupDownload(ownerId: string): Promise<void> {
    await this.#database.commit(async (sql) => {
      const seated = await sql
        .selectFrom('rooms')
        .innerJoin('members', 'members.roomCode', 'rooms.code')
        .innerJoin('players', 'players.id', 'members.playerId')
        .select('playerId')
        .distinct()
        .where('status', '=', 'playing')
        .orderBy('playerId')
        .execute()
      for (const { playerId } of seated) await tellOfAccess(sql, { playerId, kind: 'backup-downloaded', ownerId })
      await logDeed(sql, { ownerId, type: 'backup-downloaded' })
    })
  }

  async listAccesses(playerId: string, since: number): Promise<OwnerAccess[]> {
    const rows = await this.#database.sql
      .selectFrom('ownerAccesses')
      .leftJoin('players', 'players.id', 'ownerId')
      .select(['kind', 'at', 'name'])
      .where('playerId', '=', playerId)
      .where('at', '>', since)
      .orderBy('at', 'desc')
      .execute()
    return rows.map(({ kind, at, name }) => ({ kind, at, ownerName: name ?? FORMER_PLAYER_NAME }))
  }

  /** The log holds no name, so that an erasure leaves none in it. */
  async listDeeds({ offset, limit }: Page): Promise<OwnerDeed[]> {
    const rows = await this.#database.sql
      .selectFrom('ownerDeeds')
      .leftJoin('players as owner', 'owner.id', 'ownerId')
      .leftJoin('players as player', 'player.id', 'playerId')
      .select(['at', 'type', 'ownerId', 'playerId', 'roomCode', 'owner.name as ownerName', 'player.name'])
      .orderBy('at', 'desc')
      .orderBy('ownerDeeds.id')
      .limit(limit)
      .offset(offset)
      .execute()
    return rows.map(({ ownerId, ownerName, playerId, name, ...deed }) => ({
      ...deed,
      owner: { playerId: ownerId, name: ownerName ?? FORMER_PLAYER_NAME },
      player: playerId === null ? null : { playerId, name: name ?? FORMER_PLAYER_NAME },
    }))
  }

  async measureBytes(): Promise<number> {
    const { engine, sql } = this.#database
    const size =
      engine === 'postgres'
        ? raw<number>`pg_database_size(current_database())`
        : raw<number>`(select page_count * page_size from pragma_page_count(), pragma_page_size())`
    return (await sql.selectNoFrom(size.as('bytes')).executeTakeFirstOrThrow()).bytes
  }
}
