import { createHash } from 'node:crypto'
import { type Deck, deckSchema } from '@playuniare/core/decks'
import { randomText } from '@playuniare/core/engine'
import { z } from 'zod'
import { random } from '../../platform/random'
import type { StoredDeck } from './deck-store'

/** A new deck's version, which every save raises. The format of its content has a version of its own. */
export const FIRST_VERSION = 1
const FORMAT_VERSION = 1
const contentSchema = deckSchema.omit({ name: true }).extend({ version: z.literal(FORMAT_VERSION) })

/** 71 random bits. Letters and digits only, so that a chat app never cuts the link short. */
export function newDeckId(): string {
  return randomText(random, 12)
}

export function deckOf({ name, content }: StoredDeck): Deck {
  const { cards, actionPointCards } = contentSchema.parse(JSON.parse(content))
  return { name, cards, actionPointCards }
}

/** Two lists of the same cards have one fingerprint, whatever their order or name. */
export function columnsOf({
  name,
  cards,
  actionPointCards,
}: Deck): Omit<StoredDeck, 'id' | 'ownerId' | 'createdAt' | 'version'> {
  const lines = [...cards, ...actionPointCards].map(({ imageFileName, count }) => `${imageFileName} ${count}`)
  return {
    name,
    fingerprint: createHash('sha256').update(lines.sort().join('\n')).digest('base64url'),
    content: JSON.stringify({ version: FORMAT_VERSION, cards, actionPointCards }),
    updatedAt: Date.now(),
  }
}
