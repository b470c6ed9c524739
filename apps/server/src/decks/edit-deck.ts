import { assembleDeck, countCards, type Deck, deckEntrySchema, entryOf, readPrinting } from '@playuniare/core/decks'
import { MAX_DECK_CARDS, MAX_DECK_NAME_LENGTH, tooManyCards } from '@playuniare/core/decks'
import { lineSchema } from '@playuniare/core/protocol'
import { z } from 'zod'
import { HttpError, parseInput } from '../http/http-error'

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
})

/** Applies a PATCH body, or throws a 400 that says why not. */
export function editDeck(deck: Deck, body: unknown): Deck {
  const { name, cards, actionPointCards } = { ...deck, ...parseInput(changesSchema, body) }
  const entries = [...cards, ...actionPointCards]
  if (entries.length === 0) throw new HttpError(400, 'empty-deck', 'A deck needs at least one card')
  if (countCards(entries) > MAX_DECK_CARDS) throw new HttpError(400, tooManyCards.code, tooManyCards.message)
  return assembleDeck(name, entries)
}
