import {
  assembleDeck,
  type BuiltDeck,
  countCards,
  dealtEntriesOf,
  deckEntrySchema,
  entryOf,
  MAX_DECK_CARDS,
  MAX_DECK_NAME_LENGTH,
  mergeEntries,
  readPrinting,
  tooManyCards,
} from '@playuniare/core/decks'
import { lineSchema } from '@playuniare/core/protocol'
import { z } from 'zod'
import { HttpError, parseInput } from '../../http/errors'

/** The number and the image are made again from what was sent, so that they cannot name two cards. */
const entrySchema = deckEntrySchema.partial({ imageFileName: true }).transform((entry, context) => {
  const printing = readPrinting(entry.cardNumber)
  if (!printing) context.addIssue('Not a card number')
  const art = readPrinting(entry.imageFileName ?? entry.cardNumber)?.art ?? 0
  return printing ? entryOf({ ...printing, art }, entry.count) : z.NEVER
})

const changesSchema = z.object({
  name: lineSchema(MAX_DECK_NAME_LENGTH)
    .refine((name) => name.length <= MAX_DECK_NAME_LENGTH, `At most ${MAX_DECK_NAME_LENGTH} characters`)
    .optional(),
  cards: z.array(entrySchema).optional(),
  actionPointCards: z.array(entrySchema).optional(),
  spareCards: z.array(entrySchema).optional(),
  coverImageFileName: deckEntrySchema.shape.imageFileName.nullish(),
  /** The version that the changes were made to. */
  version: z.int().min(0).optional(),
})
type DeckChanges = z.infer<typeof changesSchema>

const tooManyCardsError = (): HttpError => new HttpError(400, tooManyCards.code, tooManyCards.message)

/** Reads the body of a save, or throws a 400 that says why not. */
export function readChanges(body: unknown): DeckChanges {
  // Counted first, since finding the faults of thousands of entries is slow.
  const { cards, actionPointCards, spareCards } = parseInput(z.record(z.string(), z.unknown()), body)
  if ([cards, actionPointCards, spareCards].some((list) => Array.isArray(list) && list.length > MAX_DECK_CARDS)) {
    throw tooManyCardsError()
  }
  return parseInput(changesSchema, body)
}

/** The deck with those changes, or with no `deck` a new one. It throws a 400 if that is no deck. */
export function editDeck(deck: BuiltDeck | undefined, changes: DeckChanges): BuiltDeck {
  const edited = { cards: [], actionPointCards: [], spareCards: [], ...deck, ...changes }
  const { name, spareCards, coverImageFileName } = edited
  const entries = dealtEntriesOf(edited)
  if (entries.length === 0) throw new HttpError(400, 'empty-deck', 'A deck needs at least one card')
  if ([entries, spareCards].some((list) => countCards(list) > MAX_DECK_CARDS)) throw tooManyCardsError()
  // A cover goes when its card does.
  const cover = entries.find(({ imageFileName }) => imageFileName === coverImageFileName)
  return {
    ...assembleDeck(name, entries),
    spareCards: mergeEntries(spareCards),
    coverImageFileName: cover?.imageFileName,
  }
}
