import { z } from 'zod'
import { cardInfoSchema } from './card-info'
import { builtDeckSchema, deckEntrySchema } from './deck'
import { problemSchema } from './problem'

/** `POST /api/decks {source, mends?}`. `deckId`, `version` and `name` are null when no card was read. */
export const deckImportSchema = z.object({
  deckId: z.string().nullable(),
  version: z.int().nullable(),
  name: z.string().nullable(),
  cards: z.array(deckEntrySchema),
  actionPointCards: z.array(deckEntrySchema),
  spareCards: z.array(deckEntrySchema).default([]),
  /** False if the player had this list already. */
  isNew: z.boolean().default(false),
  errors: z.array(problemSchema),
  warnings: z.array(problemSchema),
})
export type DeckImport = z.infer<typeof deckImportSchema>

/** `POST /api/deck-files`, whose body is a file's bytes. */
export const deckFileSchema = z.object({ source: z.string() })

/** The answer of `GET` and `PATCH /api/decks/:deckId`, and of `POST /api/me/decks`. */
export const savedDeckSchema = builtDeckSchema.extend({
  deckId: z.string(),
  /** Rises with every save. A save that names an older one is refused with `deck-changed`. */
  version: z.int(),
  warnings: z.array(problemSchema),
})
export type SavedDeck = z.infer<typeof savedDeckSchema>

/** `GET /api/me/decks`: the last changed first. */
export const deckListSchema = z.object({ decks: z.array(savedDeckSchema) })

/** `GET /api/catalog`: always whole, so that no request tells which cards a player holds. */
export const catalogSchema = z.object({ cards: z.array(cardInfoSchema) })

export const libraryCardSchema = cardInfoSchema.partial().extend({
  cardNumber: z.string(),
  /** The usual art first, then other art. Empty if the card is known to have no picture. */
  imageFileNames: z.array(z.string()),
})
export type LibraryCard = z.infer<typeof libraryCardSchema>

/** `GET /api/cards`: every card of the image folder and the catalog, by title, number and set. It too is always whole. */
export const cardLibrarySchema = z.object({ cards: z.array(libraryCardSchema) })
