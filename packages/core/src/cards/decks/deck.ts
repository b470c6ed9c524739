import { z } from 'zod'

/** The most cards that one deck may hold, AP cards included. */
export const MAX_DECK_CARDS = 200
export const MAX_DECKS_PER_PLAYER = 500
export const MAX_DECK_NAME_LENGTH = 60
export const MAX_DECK_SOURCE_BYTES = 256 * 1024
/** The same source as UTF-16, with its byte order mark. */
export const MAX_DECK_FILE_BYTES = 2 * MAX_DECK_SOURCE_BYTES + 2
/** What the rules ask for. Other sizes get a warning, never a refusal. */
export const STANDARD_DECK_SIZE = 50
export const STANDARD_COPY_LIMIT = 4
export const STANDARD_TRIGGER_LIMIT = 4
export const ACTION_POINT_CARD_COUNT = 3

export const deckEntrySchema = z.object({
  cardNumber: z.string().regex(/^[\w/-]{1,48}$/),
  // It becomes part of an image address, so it can name nothing but a file.
  imageFileName: z.string().regex(/^\w[\w.-]{0,63}$/),
  count: z.int().min(1).max(MAX_DECK_CARDS),
})
export type DeckEntry = z.infer<typeof deckEntrySchema>

export function countCards(entries: readonly { count: number }[]): number {
  return entries.reduce((total, { count }) => total + count, 0)
}

const entriesSchema = z
  .array(deckEntrySchema)
  .max(MAX_DECK_CARDS)
  .refine((entries) => countCards(entries) <= MAX_DECK_CARDS, `At most ${MAX_DECK_CARDS} cards`)

/** What a game is dealt from. */
export const deckSchema = z.object({
  name: z.string().max(MAX_DECK_NAME_LENGTH),
  cards: entriesSchema,
  actionPointCards: entriesSchema,
})
export type Deck = z.infer<typeof deckSchema>

/** A deck as its builder keeps it. Its spare cards and its cover never enter a game. */
export const builtDeckSchema = deckSchema.extend({
  spareCards: entriesSchema.default([]),
  /** One of the deck's own cards. */
  coverImageFileName: deckEntrySchema.shape.imageFileName.optional(),
})
export type BuiltDeck = z.infer<typeof builtDeckSchema>

/** The cards that a game is dealt, AP cards included. */
export function dealtEntriesOf({ cards, actionPointCards }: Omit<Deck, 'name'>): DeckEntry[] {
  return [...cards, ...actionPointCards]
}

/** One entry an image, in the order in which each first appears. */
export function mergeEntries(entries: readonly DeckEntry[]): DeckEntry[] {
  const byImage = new Map<string, DeckEntry>()
  for (const entry of entries) {
    byImage.set(entry.imageFileName, { ...entry, count: entry.count + (byImage.get(entry.imageFileName)?.count ?? 0) })
  }
  return [...byImage.values()]
}
