import type { RoomState } from '@playuniare/core/engine'
import { type Door, doorSchema, openDoor } from '@playuniare/core/protocol'
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely'
import { ClaimedRoom, raiseEpoch } from './claimed-room'
import type { Database, Page } from './database'
import { columnsOfRoom, rowOfSnapshot, rowsOfMembers } from './projection'
import { StoredLog } from './stored-log'
import type { Sql, Tables } from './tables'

/** What can be known of a room without loading it. */
export type RoomListing = Tables['rooms'] & { members: Tables['members'][] }

/** A room from before there were doors has none stored. */
export function doorOf({ door }: RoomListing): Door {
  return door === null ? openDoor() : doorSchema.parse(JSON.parse(door))
}

/** A new room, ready to be stored. Making these rows is most of the work, so it is done before a transaction begins. */
export interface NewRoomRows {
  room: Tables['rooms']
  snapshot: Tables['snapshots']
  members: Tables['members'][]
}

export function rowsOfNewRoom(state: RoomState): NewRoomRows {
  const { code, game, seats, tournament } = state.room
  const now = Date.now()
  const fixed = { code, game, epoch: 0, isLoaded: 0, seatCount: seats.length, createdAt: now, updatedAt: now }
  return {
    room: { ...fixed, tournamentId: tournament?.tournamentId ?? null, ...columnsOfRoom(state.room) },
    snapshot: rowOfSnapshot(state),
    members: rowsOfMembers(state.room),
  }
}

/** Stores new rooms as part of a transaction. False if a code is taken; with several, the caller must then roll back. */
export async function insertRooms(sql: Sql, rooms: NewRoomRows[]): Promise<boolean> {
  if (rooms.length === 0) return true
  const { numInsertedOrUpdatedRows } = await sql
    .insertInto('rooms')
    .values(rooms.map(({ room }) => room))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow()
  if (Number(numInsertedOrUpdatedRows) < rooms.length) return false
  await sql
    .insertInto('snapshots')
    .values(rooms.map(({ snapshot }) => snapshot))
    .execute()
  const members = rooms.flatMap((room) => room.members)
  if (members.length > 0) await sql.insertInto('members').values(members).execute()
  return true
}

/** Unfinished, or finished with its players still at the table. */
function isOpen(room: ExpressionBuilder<Tables, 'rooms'>): Expression<SqlBool> {
  // No user's text can look like this, since JSON escapes its quotes.
  const isNotClosed = room(room.fn.coalesce('door', room.val('')), 'not like', '%"isClosed":true%')
  return room.or([room('status', '!=', 'finished'), room.and([room('isLoaded', '=', 1), isNotClosed])])
}

export class RoomStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** False if its code is taken. */
  create(state: RoomState): Promise<boolean> {
    return this.#database.commit((sql) => insertRooms(sql, [rowsOfNewRoom(state)]))
  }

  async find(code: string): Promise<RoomListing | undefined> {
    const rooms = await this.#database.sql.selectFrom('rooms').selectAll().where('code', '=', code).execute()
    const [listing] = await this.#withMembers(rooms)
    return listing
  }

  /** Where the player has a seat and the game is not over, the latest first. */
  async listUnfinished(playerId: string, limit: number): Promise<RoomListing[]> {
    const rooms = await this.#database.sql
      .selectFrom('members')
      .innerJoin('rooms', 'rooms.code', 'members.roomCode')
      .selectAll('rooms')
      .where('playerId', '=', playerId)
      .where('status', '!=', 'finished')
      .orderBy('updatedAt', 'desc')
      .limit(limit)
      .execute()
    return this.#withMembers(rooms)
  }

  /** The listed rooms that a node holds, or that are too new for that, the latest first. */
  async listListed({ orCreatedAfter }: { orCreatedAfter: number }, limit: number): Promise<RoomListing[]> {
    const rooms = await this.#database.sql
      .selectFrom('rooms')
      .selectAll()
      // A literal, without which the index of listed rooms would not be used.
      .where((room) => room('isListed', '=', room.lit(1)))
      .where((room) => room.or([room('isLoaded', '=', 1), room('createdAt', '>', orCreatedAfter)]))
      .orderBy('updatedAt', 'desc')
      .limit(limit)
      .execute()
    return this.#withMembers(rooms)
  }

  /** Running games first, then the latest. */
  async listOpen({ offset, limit }: Page): Promise<RoomListing[]> {
    const rooms = await this.#database.sql
      .selectFrom('rooms')
      .selectAll()
      .where(isOpen)
      .orderBy((room) => room('status', '=', 'playing'), 'desc')
      .orderBy('updatedAt', 'desc')
      .limit(limit)
      .offset(offset)
      .execute()
    return this.#withMembers(rooms)
  }

  /** Where the player has a seat or is the host, the latest first. */
  listWith(playerId: string, which: 'open' | 'all'): Promise<Pick<RoomListing, 'code' | 'game'>[]> {
    const { sql } = this.#database
    const seated = sql.selectFrom('members').select('roomCode').where('playerId', '=', playerId)
    return sql
      .selectFrom('rooms')
      .select(['code', 'game'])
      .where((room) => room.or([room('code', 'in', seated), room('hostId', '=', playerId)]))
      .$if(which === 'open', (query) => query.where(isOpen))
      .orderBy('updatedAt', 'desc')
      .execute()
  }

  async shareRunningGame(playerId: string, otherId: string): Promise<boolean> {
    const shared = await this.#database.sql
      .selectFrom('members as one')
      .innerJoin('members as other', 'other.roomCode', 'one.roomCode')
      .innerJoin('rooms', 'rooms.code', 'one.roomCode')
      .select('code')
      .where((row) => row.and({ 'one.playerId': playerId, 'other.playerId': otherId, status: 'playing' }))
      .executeTakeFirst()
    return shared !== undefined
  }

  log(code: string): StoredLog {
    return new StoredLog(this.#database.sql, code)
  }

  /** Makes the caller the room's one writer. */
  async claim(code: string): Promise<ClaimedRoom> {
    return new ClaimedRoom(this.#database, code, await raiseEpoch(this.#database, code))
  }

  async #withMembers(rooms: Tables['rooms'][]): Promise<RoomListing[]> {
    if (rooms.length === 0) return []
    const codes = rooms.map(({ code }) => code)
    const members = await this.#database.sql.selectFrom('members').selectAll().where('roomCode', 'in', codes).execute()
    return rooms.map((room) => ({ ...room, members: members.filter(({ roomCode }) => roomCode === room.code) }))
  }
}
