import type { Database } from './database'
import { isUniqueViolation } from './store-errors'
import type { Tables } from './tables'

/** The store does not look inside `content`. One owner has at most one deck of a `fingerprint`. */
export type StoredDeck = Tables['decks']

// Ids come from URLs and commands, and PostgreSQL throws on a NUL in one.
const isPossibleId = (id: string): boolean => /^[\w-]+$/.test(id)

export class DeckStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** Returns what is stored: the owner's earlier deck, if one has the same fingerprint. */
  add(deck: StoredDeck): Promise<StoredDeck> {
    const { ownerId, fingerprint } = deck
    return this.#database.commit(async (sql) => {
      await sql
        .insertInto('decks')
        .values(deck)
        .onConflict((conflict) => conflict.columns(['ownerId', 'fingerprint']).doNothing())
        .execute()
      return sql
        .selectFrom('decks')
        .selectAll()
        .where((row) => row.and({ ownerId, fingerprint }))
        .executeTakeFirstOrThrow()
    })
  }

  async find(id: string): Promise<StoredDeck | undefined> {
    if (!isPossibleId(id)) return undefined
    return this.#database.sql.selectFrom('decks').selectAll().where('id', '=', id).executeTakeFirst()
  }

  /** The last updated first. */
  listByOwner(ownerId: string): Promise<StoredDeck[]> {
    return this.#database.sql
      .selectFrom('decks')
      .selectAll()
      .where('ownerId', '=', ownerId)
      .orderBy('updatedAt', 'desc')
      .orderBy('id')
      .execute()
  }

  /** False, and nothing changes, if another of the owner's decks has that fingerprint. */
  async update({ id, name, fingerprint, content, updatedAt }: StoredDeck): Promise<boolean> {
    try {
      await this.#database.commitStatement((sql) =>
        sql.updateTable('decks').set({ name, fingerprint, content, updatedAt }).where('id', '=', id).execute(),
      )
      return true
    } catch (error) {
      if (isUniqueViolation(error)) return false
      throw error
    }
  }

  async remove(id: string): Promise<void> {
    if (isPossibleId(id))
      await this.#database.commitStatement((sql) => sql.deleteFrom('decks').where('id', '=', id).execute())
  }
}
