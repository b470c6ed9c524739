import type { Credentials, Player } from '@playuniare/core/protocol'
import type { SelectQueryBuilder } from 'kysely'
import { newId, newSecret } from '../platform/random'
import type { Database, Write } from './database'
import { hashOf } from './hash'
import type { Sql, Tables } from './tables'

const MAX_USER_AGENT_LENGTH = 400
/** A session gains a token each time its browser's storage is wiped. The latest are enough for all its open tabs. */
const MAX_SESSION_SECRETS = 20
const MAX_LISTED_SESSIONS = 100
const SEEN_PRECISION_MS = 10 * 60_000

/** Names one signed-in browser or program. */
export interface SessionKey {
  playerId: string
  sessionId: string
}

export interface Session extends SessionKey {
  player: Player
}

/** What is known of a browser or program that signs in. */
export interface Newcomer {
  userAgent?: string
  /** The origin of a page, which gets a cookie too. A program has none. */
  origin?: string
}

export type NewSession = SessionKey & Credentials & { cookie?: string }

export type SessionListing = Pick<Tables['sessions'], 'id' | 'userAgent' | 'createdAt' | 'seenAt' | 'rescuedAt'>

export class SignedOutError extends Error {
  constructor() {
    super('The session was signed out while its request was under way')
  }
}

export class BannedError extends Error {
  constructor() {
    super('An owner has banned this player')
  }
}

/** With the origin inside its hash, a cookie is unknown to every other origin. */
const hashOfCookie = (cookie: string, origin: string): string => hashOf(`${origin} ${cookie}`)

async function addSecret(
  sql: Sql,
  table: 'tokens' | 'cookies' | 'pictureCookies',
  sessionId: string,
  hash: string,
): Promise<void> {
  const kept = sql
    .selectFrom(table)
    .select('hash')
    .where('sessionId', '=', sessionId)
    .orderBy('createdAt', 'desc')
    .limit(MAX_SESSION_SECRETS - 1)
  await sql.deleteFrom(table).where('sessionId', '=', sessionId).where('hash', 'not in', kept).execute()
  await sql.insertInto(table).values({ hash, sessionId, createdAt: Date.now() }).execute()
}

async function addToken(sql: Sql, sessionId: string): Promise<string> {
  const token = newSecret()
  await addSecret(sql, 'tokens', sessionId, hashOf(token))
  return token
}

async function addCookie(sql: Sql, sessionId: string, origin: string): Promise<string> {
  const cookie = newSecret()
  await addSecret(sql, 'cookies', sessionId, hashOfCookie(cookie, origin))
  return cookie
}

export async function addSession(
  sql: Sql,
  { id: playerId, name }: { id: string; name: string },
  { userAgent = '', origin, isByShortCode, rescuedAt }: Newcomer & { isByShortCode?: boolean; rescuedAt?: number },
): Promise<NewSession> {
  const sessionId = newId()
  const now = Date.now()
  await sql
    .insertInto('sessions')
    .values({
      id: sessionId,
      playerId,
      userAgent: userAgent.slice(0, MAX_USER_AGENT_LENGTH),
      isByShortCode: isByShortCode ? 1 : 0,
      rescuedAt,
      createdAt: now,
      seenAt: now,
    })
    .execute()
  const token = await addToken(sql, sessionId)
  return { playerId, sessionId, name, token, ...(origin && { cookie: await addCookie(sql, sessionId, origin) }) }
}

/**
 * Notes that the player is active, and locks their row until the transaction ends. Every change to a player's secrets
 * starts here, so that on PostgreSQL too they happen one after another, and none slips past a sign-out or a
 * ban. It throws `BannedError` for a banned player.
 */
export async function lockPlayer(sql: Sql, playerId: string): Promise<Tables['players'] | undefined> {
  const player = await sql
    .updateTable('players')
    .set({ seenAt: Date.now() })
    .where('id', '=', playerId)
    .returningAll()
    .executeTakeFirst()
  if (player?.bannedAt) throw new BannedError()
  return player
}

/** Signed-in browsers and programs, with their tokens and cookies, of which only hashes are kept. */
export class SessionStore {
  readonly #database: Database
  readonly #signOutListeners: ((playerId: string) => Promise<void>)[] = []
  readonly #idsBeingNoted = new Set<string>()

  constructor(database: Database) {
    this.#database = database
  }

  /** Also notes that the player is still active, which spares them from the clean-up. It throws `BannedError`. */
  findByToken(token: string): Promise<Session | undefined> {
    return this.#find('tokens', hashOf(token))
  }

  findByCookie(cookie: string, origin: string): Promise<Session | undefined> {
    return this.#find('cookies', hashOfCookie(cookie, origin))
  }

  /** The id of a session that has one of these picture cookies, unless its player is banned. */
  async findByPictureCookies(cookies: string[]): Promise<string | undefined> {
    if (cookies.length === 0) return undefined
    const found = await this.#live()
      .innerJoin('pictureCookies', 'pictureCookies.sessionId', 'sessions.id')
      .where('hash', 'in', cookies.map(hashOf))
      .executeTakeFirst()
    return found?.id
  }

  /** Those of the ids that are still signed in, and not banned. */
  async findLive(sessionIds: string[]): Promise<Set<string>> {
    const rows = await this.#live().where('sessions.id', 'in', sessionIds).execute()
    return new Set(rows.map(({ id }) => id))
  }

  /** The asker's own first, then the last seen. */
  list({ playerId, sessionId }: SessionKey): Promise<SessionListing[]> {
    return this.#database.sql
      .selectFrom('sessions')
      .select(['id', 'userAgent', 'createdAt', 'seenAt', 'rescuedAt'])
      .where('playerId', '=', playerId)
      .orderBy((row) => row('id', '=', sessionId), 'desc')
      .orderBy('seenAt', 'desc')
      .limit(MAX_LISTED_SESSIONS)
      .execute()
  }

  /** Commits a change that a session asks for, or throws `SignedOutError` if the session is gone by then. */
  commitAs<Result>({ playerId, sessionId }: SessionKey, write: Write<Result>): Promise<Result> {
    return this.#database.commit(async (sql) => {
      await lockPlayer(sql, playerId)
      const session = await sql.selectFrom('sessions').select('id').where('id', '=', sessionId).executeTakeFirst()
      if (!session) throw new SignedOutError()
      return write(sql)
    })
  }

  addToken(session: SessionKey): Promise<string> {
    return this.commitAs(session, (sql) => addToken(sql, session.sessionId))
  }

  /** For a page that has a token and no cookie. A session that has no user agent yet takes this one. */
  addCookie(session: SessionKey, origin: string, userAgent = ''): Promise<string> {
    return this.commitAs(session, async (sql) => {
      await sql
        .updateTable('sessions')
        .set({ userAgent: userAgent.slice(0, MAX_USER_AGENT_LENGTH) })
        .where('id', '=', session.sessionId)
        .where('userAgent', '=', '')
        .execute()
      return addCookie(sql, session.sessionId, origin)
    })
  }

  async addPictureCookie(session: SessionKey): Promise<string> {
    const cookie = newSecret()
    await this.commitAs(session, (sql) => addSecret(sql, 'pictureCookies', session.sessionId, hashOf(cookie)))
    return cookie
  }

  /** False if the asker's player has no such session. */
  signOut(asker: SessionKey, sessionId: string): Promise<boolean> {
    return this.#commitSignOut(asker, async (sql) => {
      const { numDeletedRows } = await sql
        .deleteFrom('sessions')
        .where('playerId', '=', asker.playerId)
        .where('id', '=', sessionId)
        .executeTakeFirstOrThrow()
      return numDeletedRows > 0
    })
  }

  /** Also voids every code, since whoever was signed out may have made or seen one. */
  signOutOthers(asker: SessionKey): Promise<void> {
    const { playerId, sessionId } = asker
    return this.#commitSignOut(asker, async (sql) => {
      await sql.deleteFrom('sessions').where('playerId', '=', playerId).where('id', '!=', sessionId).execute()
      await sql.updateTable('sessions').set({ shortCodeHash: null }).where('id', '=', sessionId).execute()
      await sql.updateTable('players').set({ recoveryHash: null }).where('id', '=', playerId).execute()
      await sql.deleteFrom('rescueCodes').where('playerId', '=', playerId).execute()
    })
  }

  /** Commits a ban or an erasure. Every node then drops the player's sockets, as after a sign-out. */
  commitLockOut(playerId: string, write: Write<void>): Promise<void> {
    return this.#announced(playerId, write, (announcing) => this.#database.commit(announcing))
  }

  /** Hears of this node's sign-outs, which wait for it. Those of other nodes come as notices. */
  watchSignOuts(listener: (playerId: string) => Promise<void>): void {
    this.#signOutListeners.push(listener)
  }

  #live(): SelectQueryBuilder<Tables, 'sessions' | 'players', { id: string }> {
    return this.#database.sql
      .selectFrom('sessions')
      .innerJoin('players', 'players.id', 'sessions.playerId')
      .select('sessions.id')
      .where('bannedAt', 'is', null)
  }

  #commitSignOut<Result>(asker: SessionKey, write: Write<Result>): Promise<Result> {
    return this.#announced(asker.playerId, write, (announcing) => this.commitAs(asker, announcing))
  }

  async #announced<Result>(
    playerId: string,
    write: Write<Result>,
    commit: (write: Write<Result>) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await commit(async (sql) => {
        await this.#database.announce(sql, { type: 'player-signed-out', playerId })
        return write(sql)
      })
    } finally {
      // A commit whose answer was lost may have happened all the same.
      await Promise.all(this.#signOutListeners.map((listener) => listener(playerId)))
    }
  }

  async #find(table: 'tokens' | 'cookies', hash: string): Promise<Session | undefined> {
    const { sql } = this.#database
    const row = await sql
      .selectFrom('sessions')
      .innerJoin('players', 'players.id', 'sessions.playerId')
      .select(['sessions.id as sessionId', 'playerId', 'name', 'recoveryHash', 'bannedAt', 'sessions.seenAt'])
      .where('sessions.id', '=', sql.selectFrom(table).select('sessionId').where('hash', '=', hash))
      .executeTakeFirst()
    if (!row) return undefined
    if (row.bannedAt !== null) throw new BannedError()
    const { playerId, sessionId, name } = row
    if (Date.now() - row.seenAt > SEEN_PRECISION_MS) this.#noteSeen(row)
    return { playerId, sessionId, player: { playerId, name, hasRecoveryCode: row.recoveryHash !== null } }
  }

  /** Nobody waits for this, so that a full disk or a locked database locks nobody out. */
  #noteSeen(session: SessionKey): void {
    const { sessionId } = session
    if (this.#idsBeingNoted.has(sessionId)) return
    this.#idsBeingNoted.add(sessionId)
    void this.commitAs(session, (sql) =>
      sql.updateTable('sessions').set({ seenAt: Date.now() }).where('id', '=', sessionId).execute(),
    )
      .catch(() => undefined)
      .finally(() => this.#idsBeingNoted.delete(sessionId))
  }
}
