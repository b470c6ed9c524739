import { assembleDeck, countCards, type Deck, deckEntrySchema, entryOf, readPrinting } from '@playuniare/core/decks'
import { MAX_DECK_CARDS, MAX_DECK_NAME_LENGTH, tooManyCards } from '@playuniare/core/decks'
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
  /** The version that the changes were made to. */
  version: z.int().min(0).optional(),
})
type DeckChanges = z.infer<typeof changesSchema>

const tooManyCardsError = (): HttpError => new HttpError(400, tooManyCards.code, tooManyCards.message)

/** Reads a PATCH body, or throws a 400 that says why not. */
export function readChanges(body: unknown): DeckChanges {
  // Counted first, since finding the faults of thousands of entries is slow.
  const { cards, actionPointCards } = parseInput(z.record(z.string(), z.unknown()), body)
  if ([cards, actionPointCards].some((list) => Array.isArray(list) && list.length > MAX_DECK_CARDS)) {
    throw tooManyCardsError()
  }
  return parseInput(changesSchema, body)
}

/** The deck with those changes. It throws a 400 if that is no deck. */
export function editDeck(deck: Deck, changes: DeckChanges): Deck {
  const { name, cards, actionPointCards } = { ...deck, ...changes }
  const entries = [...cards, ...actionPointCards]
  if (entries.length === 0) throw new HttpError(400, 'empty-deck', 'A deck needs at least one card')
  if (countCards(entries) > MAX_DECK_CARDS) throw tooManyCardsError()
  return assembleDeck(name, entries)
}
