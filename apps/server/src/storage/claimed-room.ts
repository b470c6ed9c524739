import type { Append, RoomState, RoomStorage } from '@playuniare/core/engine'
import { CompiledQuery } from 'kysely'
import type { Database } from './database'
import { writeGrants } from './ledger-store'
import { LOG_COLUMNS, toLogRow } from './log-row'
import { isProjected, projectGames, projectMembers, touchRoom, writeSnapshot } from './projection'
import { isNullViolation, SupersededError } from './store-errors'
import { StoredLog } from './stored-log'
import type { Sql } from './tables'

/**
 * Under any other epoch the room's code comes out null, which the table refuses. On PostgreSQL the lock makes a claim
 * wait for an append under way, so that the next holder loads a log that has it.
 */
const insertEntry = (engine: Database['engine']): string => `insert into log (${LOG_COLUMNS}) values (
  (select code from rooms where code = $1 and epoch = $2 ${engine === 'postgres' ? 'for share' : ''}),
  $3, $4, $5, $6, $7, $8, $9, $10)`

const UPDATED_AT_PRECISION_MS = 60_000

/** Takes a room from whoever holds it; with `fromEpoch`, only from that holder. Returns the new epoch. */
export function raiseEpoch(database: Database, code: string, fromEpoch?: number): Promise<number> {
  return database.commit(async (sql) => {
    const row = await sql
      .updateTable('rooms')
      .set((room) => ({ epoch: room('epoch', '+', 1), isLoaded: 1 }))
      .where((room) => room.and({ code, epoch: fromEpoch }))
      .returning('epoch')
      .executeTakeFirst()
    if (!row) throw new SupersededError(code)
    await database.announce(sql, { type: 'room-claimed', code, epoch: row.epoch })
    return row.epoch
  })
}

/** A room's storage for the one node that holds it. Once another claims the room, every append fails. */
export class ClaimedRoom extends StoredLog implements RoomStorage {
  /** A snapshot is as large as a hundred entries, and as slow to write. */
  readonly snapshotInterval = 500
  epoch: number
  readonly #database: Database
  readonly #code: string
  readonly #insertEntry: string
  #updatedAt = 0
  #isInDoubt = false

  constructor(database: Database, code: string, epoch: number) {
    super(database.sql, code)
    this.#database = database
    this.#code = code
    this.#insertEntry = insertEntry(database.engine)
    this.epoch = epoch
  }

  override async readSnapshot(atSeq?: number): Promise<RoomState> {
    if (this.#isInDoubt) {
      this.epoch = await raiseEpoch(this.#database, this.#code, this.epoch)
      this.#isInDoubt = false
    }
    return super.readSnapshot(atSeq)
  }

  async findSeq(playerId: string, commandId: string): Promise<number | undefined> {
    const row = await this.#database.sql
      .selectFrom('log')
      .select('seq')
      .where((entry) => entry.and({ roomCode: this.#code, playerId, commandId }))
      .executeTakeFirst()
    return row?.seq
  }

  async append(append: Append): Promise<void> {
    const { entries, isSnapshotDue } = append
    const last = entries.at(-1)
    if (!last) return
    const isTouchDue = last.at - this.#updatedAt > UPDATED_AT_PRECISION_MS || entries.some(isProjected)
    const isOneRow = entries.length === 1 && !last.grants && !isSnapshotDue && !isTouchDue
    try {
      if (isOneRow && (await this.#database.commitEntry?.(toLogRow(this.#code, this.epoch, last)))) return
      await this.#database.commit((sql) => this.#write(sql, append, isTouchDue ? last.at : undefined))
    } catch (error) {
      // Over a network the write may yet arrive. Raising the epoch before the room is reloaded makes it fail if it does.
      this.#isInDoubt = this.#database.engine === 'postgres'
      throw error
    }
    if (isTouchDue) this.#updatedAt = last.at
  }

  /** Marks the room as not loaded, so that the clean-up may remove it, unless another node has claimed it since. */
  async release(): Promise<void> {
    await this.#database.commit((sql) =>
      sql
        .updateTable('rooms')
        .set({ isLoaded: 0 })
        .where((room) => room.and({ code: this.#code, epoch: this.epoch }))
        .execute(),
    )
  }

  async #write(sql: Sql, { entries, state, isSnapshotDue }: Append, updatedAt: number | undefined): Promise<void> {
    for (const entry of entries) {
      const query = CompiledQuery.raw(this.#insertEntry, toLogRow(this.#code, this.epoch, entry))
      await sql.executeQuery(query).catch((error: unknown) => {
        throw isNullViolation(error) ? new SupersededError(this.#code) : error
      })
    }
    await writeGrants(sql, state.room.game, entries)
    if (isSnapshotDue) await writeSnapshot(sql, state)
    if (updatedAt !== undefined) await touchRoom(sql, state.room, updatedAt)
    if (!entries.some(isProjected)) return
    await projectMembers(sql, state.room)
    for (const entry of entries) await projectGames(sql, this.#code, entry)
  }
}
