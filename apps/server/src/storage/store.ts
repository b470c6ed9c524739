import type { Config } from '../platform/config'
import type { Logger } from '../platform/logger'
import { cleanUp, type CleanUpCounts, type CleanUpOptions } from './clean-up'
import { ClubStore } from './club-store'
import type { Database, NoticeListener } from './database'
import { GameStore } from './game-store'
import { LedgerStore } from './ledger-store'
import { PlayerStore } from './player-store'
import { openPostgres } from './postgres/open-postgres'
import { RescueStore } from './rescue-store'
import { RoomStore } from './room-store'
import { RosterStore } from './roster-store'
import type { Schema } from './schema'
import { ShareStore } from './share-store'
import { openSqlite } from './sqlite/open-sqlite'
import { isOutage } from './store-errors'
import type { Sql } from './tables'
import { TournamentStore } from './tournament-store'

/** Everything that the server keeps, on either engine. */
export interface Store {
  /** For a game's own tables. */
  database: Database
  players: PlayerStore
  roster: RosterStore
  rescues: RescueStore
  club: ClubStore
  rooms: RoomStore
  games: GameStore
  shares: ShareStore
  ledger: LedgerStore
  tournaments: TournamentStore
  watchNotices(listener: NoticeListener): void
  /** Rejects while the store cannot be used. */
  check(): Promise<void>
  cleanUp(before: number, options?: CleanUpOptions): Promise<CleanUpCounts>
  close(): Promise<void>
}

/** Makes the engine write a page, yet changes nothing. */
async function rewriteRow(sql: Sql): Promise<void> {
  for (const step of [1, -1])
    await sql
      .updateTable('migrations')
      .set((row) => ({ appliedAt: row('appliedAt', '+', step) }))
      .execute()
}

function createStore(engine: Database, schema: Schema): Store {
  let hasWriteFailed = false
  const noteOutage = (error: unknown): never => {
    hasWriteFailed ||= isOutage(error)
    throw error
  }
  const { commitEntry } = engine
  const database: Database = {
    ...engine,
    commit: (write) => engine.commit(write).catch(noteOutage),
    commitEntry: commitEntry && ((row) => commitEntry(row).catch(noteOutage)),
  }
  const players = new PlayerStore(database, schema)
  return {
    database,
    players,
    roster: new RosterStore(database, schema, players.sessions),
    rescues: new RescueStore(database),
    club: new ClubStore(database),
    rooms: new RoomStore(database),
    games: new GameStore(database),
    shares: new ShareStore(database),
    ledger: new LedgerStore(database),
    tournaments: new TournamentStore(database),
    watchNotices: (listener) => database.watchNotices(listener),
    async check() {
      await database.sql.selectFrom('migrations').select('version').execute()
      // A full disk still reads. Writing on every check, though, would never let a NAS's disks sleep.
      if (hasWriteFailed) await database.commit(rewriteRow)
      hasWriteFailed = false
    },
    cleanUp: (before, options) => cleanUp(database, schema, before, options),
    close: () => database.close(),
  }
}

/** The store on the configured database, migrated and ready. */
export async function openStore(
  { databaseUrl, dataDirectory }: Config,
  logger: Logger,
  schema: Schema,
): Promise<Store> {
  const { migrations } = schema
  const opening = databaseUrl ? openPostgres(databaseUrl, logger, migrations) : openSqlite(dataDirectory, migrations)
  return createStore(await opening, schema)
}
