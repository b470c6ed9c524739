import { newId } from '../platform/random'
import type { Database } from './database'
import { hashOf } from './hash'
import { hasBelongings, type Schema } from './schema'
import { addSession, lockPlayer, type Newcomer, type NewSession, type SessionKey, SessionStore } from './session-store'
import { isUniqueViolation } from './store-errors'
import type { Tables } from './tables'

/** What is checked before a session may change its player's password or recovery code. */
export interface Safeguards {
  login: string | null
  passwordHash: string | null
  recoveryHash: string | null
  /** The session came in by a short code, and one that was there before it is still signed in. */
  isGuest: boolean
  /** When the session came in by a rescue code; 0 if a password has been set since. */
  rescuedAt: number | null
}

export interface Login {
  login: string
  /** The one form that all its spellings share. */
  foldedLogin: string
  passwordHash: string
}

export interface PasswordHolder {
  playerId: string
  passwordHash: string
}

/** Players and their secrets, of which only hashes are kept. */
export class PlayerStore {
  readonly sessions: SessionStore
  readonly #database: Database
  readonly #schema: Schema

  constructor(database: Database, schema: Schema) {
    this.#database = database
    this.#schema = schema
    this.sessions = new SessionStore(database)
  }

  create(name: string, newcomer: Newcomer = {}): Promise<NewSession> {
    const now = Date.now()
    const player = { id: newId(), name, createdAt: now, seenAt: now }
    return this.#database.commit(async (sql) => {
      await sql.insertInto('players').values(player).execute()
      return addSession(sql, player, newcomer)
    })
  }

  async rename(playerId: string, name: string): Promise<void> {
    await this.#database.commit((sql) => sql.updateTable('players').set({ name }).where('id', '=', playerId).execute())
  }

  /** By player: what they are called now. */
  async namesOf(playerIds: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.#database.sql
      .selectFrom('players')
      .select(['id', 'name'])
      .where('id', 'in', playerIds)
      .execute()
    return new Map(rows.map(({ id, name }) => [id, name]))
  }

  async findSafeguards({ sessionId }: SessionKey): Promise<Safeguards | undefined> {
    const row = await this.#database.sql
      .selectFrom('sessions')
      .innerJoin('players', 'players.id', 'sessions.playerId')
      .select(['login', 'passwordHash', 'recoveryHash', 'isByShortCode', 'rescuedAt'])
      .select(({ selectFrom }) =>
        selectFrom('sessions as earlier')
          .select('earlier.id')
          .whereRef('earlier.playerId', '=', 'sessions.playerId')
          .whereRef('earlier.createdAt', '<=', 'sessions.createdAt')
          .whereRef('earlier.id', '!=', 'sessions.id')
          .limit(1)
          .as('earlierId'),
      )
      .where('sessions.id', '=', sessionId)
      .executeTakeFirst()
    if (!row) return undefined
    const { isByShortCode, earlierId, ...safeguards } = row
    return { ...safeguards, isGuest: isByShortCode === 1 && earlierId !== null }
  }

  /** Whether losing this player would lose a game, progress, or anything that a game keeps for them. */
  async hasBelongings(playerId: string): Promise<boolean> {
    const found = await this.#database.sql
      .selectFrom('players')
      .select('id')
      .where('id', '=', playerId)
      .where(hasBelongings(this.#schema))
      .executeTakeFirst()
    return found !== undefined
  }

  /** `oldPasswordHash` is what the session's right was checked against: if that has changed, nothing is set. */
  async setLogin(
    session: SessionKey,
    { login, foldedLogin, passwordHash }: Login,
    oldPasswordHash: string | null,
  ): Promise<'set' | 'taken' | 'outdated'> {
    try {
      const change = { login, loginHash: hashOf(foldedLogin), passwordHash }
      return (await this.#changeSecrets(session, change, oldPasswordHash)) ? 'set' : 'outdated'
    } catch (error) {
      if (isUniqueViolation(error)) return 'taken'
      throw error
    }
  }

  /** The code before it stops working. False, and nothing is set, if the password is no longer the one checked. */
  setRecoveryCode(session: SessionKey, recoveryCode: string, passwordHash: string | null = null): Promise<boolean> {
    return this.#changeSecrets(session, { recoveryHash: hashOf(recoveryCode) }, passwordHash)
  }

  /** The session's code before it stops working, and this one ends with the session. */
  async setShortCode(session: SessionKey, shortCode: string, expiresAt: number): Promise<void> {
    await this.sessions.commitAs(session, (sql) =>
      sql
        .updateTable('sessions')
        .set({ shortCodeHash: hashOf(shortCode), shortCodeExpiresAt: expiresAt })
        .where('id', '=', session.sessionId)
        .execute(),
    )
  }

  async findByLogin(foldedLogin: string): Promise<PasswordHolder | undefined> {
    const row = await this.#database.sql
      .selectFrom('players')
      .select(['id', 'passwordHash'])
      .where('loginHash', '=', hashOf(foldedLogin))
      .executeTakeFirst()
    return row?.passwordHash ? { playerId: row.id, passwordHash: row.passwordHash } : undefined
  }

  /** One more session for a player whose password was found right, unless it has changed since. */
  signIn({ playerId, passwordHash }: PasswordHolder, newcomer: Newcomer): Promise<NewSession | undefined> {
    return this.#database.commit(async (sql) => {
      const player = await lockPlayer(sql, playerId)
      return player?.passwordHash === passwordHash ? addSession(sql, player, newcomer) : undefined
    })
  }

  /** One more session for the player whose recovery code it is. */
  async recover(recoveryCode: string, newcomer: Newcomer = {}): Promise<NewSession | undefined> {
    const hash = hashOf(recoveryCode)
    const found = await this.#database.sql
      .selectFrom('players')
      .select('id')
      .where('recoveryHash', '=', hash)
      .executeTakeFirst()
    if (!found) return undefined
    return this.#database.commit(async (sql) => {
      const player = await lockPlayer(sql, found.id)
      return player?.recoveryHash === hash ? addSession(sql, player, newcomer) : undefined
    })
  }

  /** One more session for the player whose short code it is, which uses the code up. */
  async redeemShortCode(shortCode: string, newcomer: Newcomer): Promise<NewSession | undefined> {
    const hash = hashOf(shortCode)
    const found = await this.#database.sql
      .selectFrom('sessions')
      .select('playerId')
      .where('shortCodeHash', '=', hash)
      .where('shortCodeExpiresAt', '>', Date.now())
      .executeTakeFirst()
    if (!found) return undefined
    return this.#database.commit(async (sql) => {
      const player = await lockPlayer(sql, found.playerId)
      const { numUpdatedRows } = await sql
        .updateTable('sessions')
        .set({ shortCodeHash: null })
        .where('shortCodeHash', '=', hash)
        .executeTakeFirstOrThrow()
      return player && numUpdatedRows > 0 ? addSession(sql, player, { ...newcomer, isByShortCode: true }) : undefined
    })
  }

  #changeSecrets(
    session: SessionKey,
    change: Partial<Tables['players']>,
    passwordHash: string | null,
  ): Promise<boolean> {
    return this.sessions.commitAs(session, async (sql) => {
      const { numUpdatedRows } = await sql
        .updateTable('players')
        .set(change)
        .where('id', '=', session.playerId)
        .where('passwordHash', passwordHash === null ? 'is' : '=', passwordHash)
        .executeTakeFirstOrThrow()
      if (numUpdatedRows > 0 && change.passwordHash) {
        await sql
          .updateTable('sessions')
          .set({ rescuedAt: 0 })
          .where('playerId', '=', session.playerId)
          .where('rescuedAt', 'is not', null)
          .execute()
      }
      return numUpdatedRows > 0
    })
  }
}
