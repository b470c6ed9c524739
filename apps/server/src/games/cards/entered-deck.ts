import { deckSchema, isSampleDeckId, sampleDeckNames } from '@playuniare/core/decks'
import { z } from 'zod'
import { HttpError, parseInput } from '../../http/errors'
import type { EnteredList } from '../../storage/entered-list-store'
import { type DeckStore, findDeck } from './deck-store'

const entrySchema = z.object({
  deckId: z.string(),
  /** A sample deck has a name in each. */
  language: z.enum(['en', 'ko']).default('en'),
})

/** The copy holds only what a game deals, and later edits never reach it. */
export async function copyEnteredDeck(decks: DeckStore, body: unknown): Promise<EnteredList> {
  const { deckId, language } = parseInput(entrySchema, body)
  const deck = await findDeck(decks, deckId)
  if (!deck) throw new HttpError(404, 'deck-not-found', 'There is no deck with that id')
  const command = { type: 'deck-selected', deckId }
  const name = isSampleDeckId(deckId) ? sampleDeckNames[deckId][language] : deck.name
  return { name, setUp: { command, resource: deckSchema.parse(deck) } }
}
