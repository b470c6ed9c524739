import {
  dealtEntriesOf,
  type Deck,
  type DeckImport,
  type ImportedDeck,
  isSampleCard,
  type Problem,
} from '@playuniare/core/decks'
import type { StoredDeck } from './deck-store'
import type { ImageFolder } from './image-folder'

/** Without the folder, the server cannot know which images exist, and warns of none. */
export async function missingImages(deck: Deck, images: ImageFolder | undefined): Promise<Problem[]> {
  if (!images) return []
  const missing = new Set<string>()
  for (const { cardNumber, imageFileName } of dealtEntriesOf(deck)) {
    if (!isSampleCard(cardNumber) && !(await images.find(imageFileName))) missing.add(cardNumber)
  }
  return [...missing].map((text) => ({ code: 'no-image', message: `There is no image of ${text}`, text }))
}

/** The answer to an import, for the route and the command line alike. */
export async function previewOf(
  { deck, errors, warnings }: ImportedDeck,
  stored: (Pick<StoredDeck, 'id' | 'version'> & { isNew: boolean }) | undefined,
  images: ImageFolder | undefined,
): Promise<DeckImport> {
  if (!deck || !stored) {
    const noCards = { cards: [], actionPointCards: [], spareCards: [] }
    return { deckId: null, version: null, isNew: false, name: null, ...noCards, errors, warnings }
  }
  const { name, cards, actionPointCards, spareCards } = deck
  return {
    deckId: stored.id,
    version: stored.version,
    isNew: stored.isNew,
    name,
    cards,
    actionPointCards,
    spareCards,
    errors,
    warnings: [...warnings, ...(await missingImages(deck, images))],
  }
}
