import { type BuiltDeck, dealtEntriesOf, MAX_DECKS_PER_PLAYER } from '@playuniare/core/decks'
import { HttpError } from '../../http/errors'
import { columnsOf, deckOf, type DeckStore, FIRST_VERSION, newDeckId, type StoredDeck } from './deck-store'

/** `isNew` is false if the player had that list already, and `stored` is then that deck. */
export interface AddedDeck {
  stored: StoredDeck
  isNew: boolean
}

/** Adds a deck; with `isOnce`, only if the player has none with its list. It throws a 409 at the limit. */
export async function addDeck(
  decks: DeckStore,
  ownerId: string,
  deck: BuiltDeck,
  { isOnce }: { isOnce: boolean },
): Promise<AddedDeck> {
  const row = { id: newDeckId(), ownerId, createdAt: Date.now(), version: FIRST_VERSION, ...columnsOf(deck) }
  const stored = await decks.add(row, { maxDecks: MAX_DECKS_PER_PLAYER, isOnce })
  if (stored) return { stored, isNew: stored.id === row.id }
  throw new HttpError(409, 'too-many-decks', `A player may keep ${MAX_DECKS_PER_PLAYER} decks. Delete one first`)
}

/** Whether at least half of the first list's cards are in the second. */
function isRelated(first: BuiltDeck, second: BuiltDeck): boolean {
  const numbers = new Set(dealtEntriesOf(second).map(({ cardNumber }) => cardNumber))
  const entries = dealtEntriesOf(first)
  return 2 * entries.filter(({ cardNumber }) => numbers.has(cardNumber)).length >= entries.length
}

/**
 * Puts a mended list in the place of its first import. Undefined, and nothing changes, if that deck has been saved
 * since, or if the list is plainly another deck's.
 */
export async function mendDeck(
  decks: DeckStore,
  ownerId: string,
  deck: BuiltDeck,
  { deckId, version }: { deckId: string; version: number },
): Promise<AddedDeck | undefined> {
  const first = await decks.find(deckId)
  if (first?.ownerId !== ownerId || first.version !== version || !isRelated(deckOf(first), deck)) return undefined
  const mended = { ...first, ...columnsOf(deck) }
  const earlier = await decks.findByFingerprint(ownerId, mended.fingerprint)
  if (earlier && earlier.id !== deckId) {
    await decks.remove(deckId)
    return { stored: earlier, isNew: false }
  }
  return (await decks.update(mended)) ? { stored: { ...mended, version: version + 1 }, isNew: true } : undefined
}
