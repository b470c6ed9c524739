import type { Typed } from '@playuniare/core/engine'
import type { Database } from './database'
import type { Sql } from './tables'

/** A player's copy of what they play a tournament with, such as a deck. */
export interface EnteredList {
  name: string
  /** The lobby command that sets their seat up, and the copy of what it needs. Only the copy is ever published. */
  setUp: { command: Typed; resource: unknown }
}

export async function writeEnteredList(
  sql: Sql,
  key: { tournamentId: string; playerId: string },
  { name, setUp }: EnteredList,
): Promise<void> {
  const content = { name, setUp: JSON.stringify(setUp) }
  await sql
    .insertInto('enteredLists')
    .values({ ...key, ...content })
    .onConflict((conflict) => conflict.columns(['tournamentId', 'playerId']).doUpdateSet(content))
    .execute()
}

/** Kept apart from their tournaments, so that no secret list is read along with the pairings. */
export class EnteredListStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  async find(tournamentId: string, playerId: string): Promise<EnteredList | undefined> {
    const row = await this.#database.sql
      .selectFrom('enteredLists')
      .select(['name', 'setUp'])
      .where((list) => list.and({ tournamentId, playerId }))
      .executeTakeFirst()
    return row && { name: row.name, setUp: JSON.parse(row.setUp) }
  }

  /** By player. With `playerId`, only theirs. */
  async namesIn(tournamentId: string, playerId?: string): Promise<Map<string, string>> {
    const rows = await this.#database.sql
      .selectFrom('enteredLists')
      .select(['playerId', 'name'])
      .where((list) => list.and({ tournamentId, playerId }))
      .execute()
    return new Map(rows.map((row) => [row.playerId, row.name]))
  }
}
