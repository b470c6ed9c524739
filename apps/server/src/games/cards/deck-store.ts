import { type BuiltDeck, builtDeckSchema, dealtEntriesOf, type DeckEntry, findSampleDeck } from '@playuniare/core/decks'
import { randomText } from '@playuniare/core/engine'
import type { Kysely } from 'kysely'
import { z } from 'zod'
import { random } from '../../platform/random'
import type { Database } from '../../storage/database'
import { hashOf } from '../../storage/hash'
import type { Sql, Tables } from '../../storage/tables'

/** A row of `decks`. Decks of the same list have the same `fingerprint`. */
export interface StoredDeck {
  id: string
  ownerId: string
  name: string
  fingerprint: string
  content: string
  /** Rises with every save. */
  version: number
  createdAt: number
  updatedAt: number
}

const withDecks = (sql: Sql): Kysely<Tables & { decks: StoredDeck }> => sql.withTables<{ decks: StoredDeck }>()

/** The oldest, so that a list leads to its original and not to a copy. */
function findByFingerprint(sql: Sql, ownerId: string, fingerprint: string): Promise<StoredDeck | undefined> {
  return withDecks(sql)
    .selectFrom('decks')
    .selectAll()
    .where((row) => row.and({ ownerId, fingerprint }))
    .orderBy('createdAt')
    .orderBy('id')
    .executeTakeFirst()
}

const PAGE_SIZE = 25

// Ids come from URLs and commands, and PostgreSQL throws on a NUL in one.
const isPossibleId = (id: string): boolean => /^[\w-]+$/.test(id)

/** A new deck's version, which every save raises. The format of its content has a version of its own. */
export const FIRST_VERSION = 1
const FORMAT_VERSION = 1
const contentSchema = builtDeckSchema.omit({ name: true }).extend({ version: z.literal(FORMAT_VERSION) })

/** 71 random bits. Letters and digits only, so that a chat app never cuts the link short. */
export function newDeckId(): string {
  return randomText(random, 12)
}

export function deckOf({ name, content }: StoredDeck): BuiltDeck {
  return builtDeckSchema.parse({ name, ...contentSchema.parse(JSON.parse(content)) })
}

/** Two lists of the same cards have one fingerprint, whatever their order, name or cover. */
export function columnsOf(deck: BuiltDeck): Omit<StoredDeck, 'id' | 'ownerId' | 'createdAt' | 'version'> {
  const lineOf = ({ imageFileName, count }: DeckEntry): string => `${imageFileName} ${count}`
  const lines = [...dealtEntriesOf(deck).map(lineOf), ...deck.spareCards.map((entry) => `spare ${lineOf(entry)}`)]
  const { name, ...content } = deck
  return {
    name,
    fingerprint: hashOf(lines.sort().join('\n')),
    content: JSON.stringify({ version: FORMAT_VERSION, ...content }),
    updatedAt: Date.now(),
  }
}

export class DeckStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /**
   * Returns what is stored: with `isOnce`, the owner's earlier deck of the same fingerprint if there is one. Undefined,
   * and nothing is added, if the owner has `maxDecks` others.
   */
  add(deck: StoredDeck, { maxDecks = Infinity, isOnce = false } = {}): Promise<StoredDeck | undefined> {
    const { ownerId, fingerprint } = deck
    return this.#database.commit(async (sql) => {
      // This changes nothing but locks the owner's row, so that two imports cannot both add a list or take the last place.
      await sql
        .updateTable('players')
        .set((row) => ({ name: row.ref('name') }))
        .where('id', '=', ownerId)
        .execute()
      const earlier = isOnce && (await findByFingerprint(sql, ownerId, fingerprint))
      if (earlier) return earlier
      const owned = withDecks(sql).selectFrom('decks').where('ownerId', '=', ownerId)
      const { count } = await owned.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
      if (count >= maxDecks) return undefined
      await withDecks(sql).insertInto('decks').values(deck).execute()
      return deck
    })
  }

  findByFingerprint(ownerId: string, fingerprint: string): Promise<StoredDeck | undefined> {
    return findByFingerprint(this.#database.sql, ownerId, fingerprint)
  }

  async find(id: string): Promise<StoredDeck | undefined> {
    if (!isPossibleId(id)) return undefined
    return withDecks(this.#database.sql).selectFrom('decks').selectAll().where('id', '=', id).executeTakeFirst()
  }

  /** The last updated first, read a page at a time. The order is settled at once, so a save meanwhile hides no deck. */
  async listByOwner(ownerId: string): Promise<AsyncIterable<StoredDeck>> {
    const rows = await withDecks(this.#database.sql)
      .selectFrom('decks')
      .select('id')
      .where('ownerId', '=', ownerId)
      .orderBy('updatedAt', 'desc')
      .orderBy('id')
      .execute()
    return this.#readInPages(rows.map(({ id }) => id))
  }

  async *#readInPages(ids: string[]): AsyncIterable<StoredDeck> {
    for (let start = 0; start < ids.length; start += PAGE_SIZE) {
      const page = ids.slice(start, start + PAGE_SIZE)
      const rows = await withDecks(this.#database.sql).selectFrom('decks').selectAll().where('id', 'in', page).execute()
      yield* rows.sort((one, other) => page.indexOf(one.id) - page.indexOf(other.id))
    }
  }

  /** Saves over `version`, and raises it by one. False, and nothing changes, if the deck is no longer at that version. */
  async update({ id, version, name, fingerprint, content, updatedAt }: StoredDeck): Promise<boolean> {
    const { numUpdatedRows } = await this.#database.commit((sql) =>
      withDecks(sql)
        .updateTable('decks')
        .set({ name, fingerprint, content, updatedAt, version: version + 1 })
        .where((row) => row.and({ id, version }))
        .executeTakeFirstOrThrow(),
    )
    return numUpdatedRows > 0
  }

  async remove(id: string): Promise<void> {
    if (isPossibleId(id))
      await this.#database.commit((sql) => withDecks(sql).deleteFrom('decks').where('id', '=', id).execute())
  }
}

/** A saved deck, or one of the samples, which have ids but no rows. */
export async function findDeck(decks: DeckStore, deckId: string): Promise<BuiltDeck | undefined> {
  const stored = await decks.find(deckId)
  return stored ? deckOf(stored) : findSampleDeck(deckId)
}
