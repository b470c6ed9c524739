import { randomText } from '@playuniare/core/engine'
import { type Door, readTournamentId, ROOM_CODE_ALPHABET, TOURNAMENT_ID_LENGTH } from '@playuniare/core/protocol'
import {
  decideRuling,
  findEntrant,
  leave,
  type RoomReport,
  statusOf,
  type Tournament,
  type TournamentRecord,
} from '@playuniare/core/tournament'
import type { SelectQueryBuilder } from 'kysely'
import { giveWay } from '../platform/give-way'
import { random } from '../platform/random'
import type { Database } from './database'
import { type EnteredList, EnteredListStore, writeEnteredList } from './entered-list-store'
import { insertRooms, type NewRoomRows } from './room-store'
import type { Sql, Tables } from './tables'

const RECORD_FORMAT = 1

export interface StoredTournament {
  tournamentId: string
  createdAt: number
  /** Rises with every change. */
  revision: number
  tournament: Tournament
}

/** All of it is stored, or none. */
export interface TournamentChange {
  tournament: Tournament
  newRooms?: NewRoomRows[]
  newList?: { playerId: string; list: EnteredList }
}

class CodeTakenError extends Error {}

function writeRecord({ settings, organiserId, entrants, rounds, log, isCutShort }: TournamentRecord): string {
  return JSON.stringify({ format: RECORD_FORMAT, settings, organiserId, entrants, rounds, log, isCutShort })
}

/** With `codes`, only of those rooms. */
async function readReports(sql: Sql, tournamentId: string, codes?: string[]): Promise<Tournament['reports']> {
  if (codes?.length === 0) return {}
  const rooms = await sql
    .selectFrom('rooms')
    .select(['code', 'status', 'door', 'matchState'])
    .where('tournamentId', '=', tournamentId)
    .$call((query) => (codes ? query.where('code', 'in', codes) : query))
    .$narrowType<{ door: string; matchState: string }>()
    .execute()
  return Object.fromEntries(
    rooms.map(({ code, status, door, matchState }): [string, RoomReport] => {
      const { isClosed }: Door = JSON.parse(door)
      return [code, { match: JSON.parse(matchState), isPlaying: status === 'playing', isClosed }]
    }),
  )
}

/** False, and nothing is written, if the tournament has changed since it was read. */
async function writeChange(sql: Sql, stored: StoredTournament, change: TournamentChange): Promise<boolean> {
  const { tournamentId, revision } = stored
  const { tournament, newRooms = [], newList } = change
  const { numUpdatedRows } = await sql
    .updateTable('tournaments')
    // The last result may have come in while a round was being taken back. If it is still over, the next reading says so.
    .set({ record: writeRecord(tournament), revision: revision + 1, isOver: 0, updatedAt: Date.now() })
    .where((row) => row.and({ id: tournamentId, revision }))
    .executeTakeFirstOrThrow()
  if (!numUpdatedRows) return false
  if (!(await insertRooms(sql, newRooms))) throw new CodeTakenError()
  if (newList) await writeEnteredList(sql, { tournamentId, playerId: newList.playerId }, newList.list)
  for (const { playerId } of stored.tournament.entrants) {
    if (findEntrant(tournament, playerId)) continue
    await sql
      .deleteFrom('enteredLists')
      .where((list) => list.and({ tournamentId, playerId }))
      .execute()
  }
  return true
}

/** A tournament is one row, which holds no result of a room: those are read from the rooms each time. */
export class TournamentStore {
  readonly lists: EnteredListStore
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
    this.lists = new EnteredListStore(database)
  }

  /** Returns its id. */
  async create(tournament: Tournament): Promise<string> {
    const now = Date.now()
    const { organiserId } = tournament
    const row = { organiserId, record: writeRecord(tournament), revision: 0, isOver: 0, createdAt: now, updatedAt: now }
    for (;;) {
      const id = randomText(random, TOURNAMENT_ID_LENGTH, ROOM_CODE_ALPHABET)
      const { numInsertedOrUpdatedRows } = await this.#database.commit((sql) =>
        sql
          .insertInto('tournaments')
          .values({ id, ...row })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow(),
      )
      if (numInsertedOrUpdatedRows) return id
    }
  }

  /** Takes an id as a person may have typed it. */
  async find(typedId: string): Promise<StoredTournament | undefined> {
    const tournamentId = readTournamentId(typedId)
    return tournamentId === undefined ? undefined : this.#read(tournamentId, 'every-round')
  }

  /**
   * Reads the tournament, and stores what `decide` makes of it. If anyone on any node changed it in between, it starts
   * again, so `decide` must change nothing itself. False if there is no such tournament.
   */
  async change(
    tournamentId: string,
    decide: (stored: StoredTournament) => Promise<TournamentChange | undefined>,
  ): Promise<boolean> {
    for (;;) {
      const stored = await this.find(tournamentId)
      if (!stored) return false
      const change = await decide(stored)
      try {
        if (!change || (await this.#database.commit((sql) => writeChange(sql, stored, change)))) return true
      } catch (error) {
        if (!(error instanceof CodeTakenError)) throw error
      }
    }
  }

  /** The ids of those that the player entered or organised, newest first. */
  async listIds(playerId: string, { before, limit }: { before: number; limit: number }): Promise<string[]> {
    const query = this.#withPlayer(playerId).where('createdAt', '<', before).orderBy('createdAt', 'desc')
    return (await query.limit(limit).execute()).map(({ id }) => id)
  }

  /**
   * Those that the player entered or organised and that are not over, the last changed first. Every player asks every
   * few seconds, so only the latest round's rooms are read: that tells who plays now, but not the standings.
   */
  async *unfinishedOf(playerId: string): AsyncGenerator<StoredTournament> {
    const rows = await this.#withPlayer(playerId).where('isOver', '=', 0).orderBy('updatedAt', 'desc').execute()
    for (const { id } of rows) {
      const stored = await this.#read(id, 'latest-round')
      if (stored && statusOf(stored.tournament) !== 'finished') yield stored
    }
  }

  /** Entrants and the organiser count, from the moment of entering: a list is secret before round 1 too. */
  async sharesRunningTournament(playerId: string, otherId: string): Promise<boolean> {
    for await (const { tournament } of this.unfinishedOf(playerId)) {
      if (tournament.organiserId === otherId || findEntrant(tournament, otherId)) return true
    }
    return false
  }

  /** For a player who is banned. They lose any open match, and what they organise ends, since nobody could pair it. */
  async dropEverywhere(playerId: string): Promise<void> {
    for await (const { tournamentId } of this.unfinishedOf(playerId)) {
      await this.change(tournamentId, async ({ tournament }) => {
        const after =
          tournament.organiserId === playerId
            ? decideRuling(tournament, { type: 'tournament-ended' }, Date.now())
            : leave(tournament, playerId, Date.now())
        return typeof after === 'string' ? undefined : { tournament: after }
      })
    }
  }

  /** For a player who is erased: drops them everywhere, and removes their lists. Their results stay. */
  async forget(playerId: string): Promise<void> {
    await this.dropEverywhere(playerId)
    await this.#database.commit((sql) => sql.deleteFrom('enteredLists').where('playerId', '=', playerId).execute())
  }

  async #read(tournamentId: string, reported: 'every-round' | 'latest-round'): Promise<StoredTournament | undefined> {
    const { sql } = this.#database
    for (;;) {
      await giveWay()
      const row = sql.selectFrom('tournaments').where('id', '=', tournamentId)
      const found = await row.select(['record', 'revision', 'isOver', 'createdAt']).executeTakeFirst()
      if (!found) return undefined
      const { revision, createdAt } = found
      const record: TournamentRecord = JSON.parse(found.record)
      const latestCodes = record.rounds.at(-1)?.flatMap(({ code }) => code ?? []) ?? []
      const reports = await readReports(sql, tournamentId, reported === 'latest-round' ? latestCodes : undefined)
      // Rooms of a round that was paired between the two reads would look as if they had been called off.
      if ((await row.select('revision').executeTakeFirst())?.revision !== revision) continue
      const stored = { tournamentId, createdAt, revision, tournament: { ...record, reports } }
      if (!found.isOver && statusOf(stored.tournament) === 'finished') void this.#noteOver(stored)
      return stored
    }
  }

  #withPlayer(playerId: string): SelectQueryBuilder<Tables, 'tournaments', { id: string }> {
    const { sql } = this.#database
    const entered = sql.selectFrom('enteredLists').select('tournamentId as id').where('playerId', '=', playerId)
    const organised = sql.selectFrom('tournaments').select('id').where('organiserId', '=', playerId)
    return sql.selectFrom('tournaments').select('id').where('id', 'in', entered.union(organised))
  }

  /** It only spares later searches a read, so no answer waits for it or fails with it. */
  async #noteOver({ tournamentId, revision }: StoredTournament): Promise<void> {
    const noting = this.#database.commit((sql) =>
      sql
        .updateTable('tournaments')
        .set({ isOver: 1 })
        .where((row) => row.and({ id: tournamentId, revision }))
        .execute(),
    )
    await noting.catch(() => undefined)
  }
}
