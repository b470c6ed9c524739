import type { Expression, ExpressionBuilder, SqlBool } from 'kysely'
import type { Database } from './database'
import { hasBelongings, type Schema } from './schema'
import type { Sql, Tables } from './tables'

// Small transactions, so that games go on in between.
const BATCH_SIZE = 50

/** Those that never paired a round. Their entrants' lists go with them. */
async function removeTournaments(sql: Sql, before: number): Promise<number> {
  const unused = sql
    .selectFrom('tournaments')
    .select('id')
    .where('updatedAt', '<', before)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('rooms').select('code').whereRef('tournamentId', '=', 'id'))),
    )
    .limit(BATCH_SIZE)
  const removed = await sql
    .deleteFrom('tournaments')
    .where('id', 'in', unused)
    .where('updatedAt', '<', before)
    .executeTakeFirstOrThrow()
  return Number(removed.numDeletedRows)
}

async function removeRooms(sql: Sql, before: number): Promise<number> {
  const isUnused = ({ and, eb, not, exists, selectFrom }: ExpressionBuilder<Tables, 'rooms'>): Expression<SqlBool> =>
    and([
      eb('updatedAt', '<', before),
      eb('isLoaded', '=', 0),
      // A tournament reads its results from its rooms, even from one where no game was played.
      eb('tournamentId', 'is', null),
      not(exists(selectFrom('games').select('roomCode').whereRef('roomCode', '=', 'code'))),
    ])
  const batch = sql.selectFrom('rooms').select('code').where(isUnused).limit(BATCH_SIZE)
  // Asked again of the row itself, in case another node has just loaded it.
  const removed = await sql.deleteFrom('rooms').where('code', 'in', batch).where(isUnused).executeTakeFirstOrThrow()
  return Number(removed.numDeletedRows)
}

async function removePlayers(sql: Sql, before: number, schema: Schema): Promise<number> {
  const unused = sql
    .selectFrom('players')
    .select('id')
    .where('seenAt', '<', before)
    .where('recoveryHash', 'is', null)
    .where('passwordHash', 'is', null)
    .where('ownerTerm', 'is', null)
    .where(({ and, not, exists, selectFrom }) =>
      and([
        not(exists(selectFrom('members').select('playerId').whereRef('playerId', '=', 'id'))),
        not(hasBelongings(schema)),
      ]),
    )
    .limit(BATCH_SIZE)
  const removed = await sql
    .deleteFrom('players')
    .where('id', 'in', unused)
    .where('seenAt', '<', before)
    .executeTakeFirstOrThrow()
  return Number(removed.numDeletedRows)
}

export interface CleanUpCounts {
  roomCount: number
  playerCount: number
}

export interface CleanUpOptions {
  /** Where being a player is what lets someone in, even one with nothing else has something to lose. */
  shouldKeepPlayers?: boolean
}

/** Removes tournaments and unloaded rooms that never started, then players with nothing to their name, if untouched since `before`. */
export async function cleanUp(
  database: Database,
  schema: Schema,
  before: number,
  { shouldKeepPlayers }: CleanUpOptions = {},
): Promise<CleanUpCounts> {
  const removeAll = async (removeBatch: typeof removePlayers): Promise<number> => {
    for (let total = 0; ; total += BATCH_SIZE) {
      const count = await database.commit((sql) => removeBatch(sql, before, schema))
      if (count < BATCH_SIZE) return total + count
    }
  }
  await removeAll(removeTournaments)
  return {
    roomCount: await removeAll(removeRooms),
    playerCount: shouldKeepPlayers ? 0 : await removeAll(removePlayers),
  }
}
