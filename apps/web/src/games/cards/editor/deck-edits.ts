import { baseNumberOf, type BuiltDeck, countCards, dealtEntriesOf, type DeckEntry } from '@playuniare/core/decks'
import { isActionPoint, isSameCard, mergeEntries, readPrinting } from '@playuniare/core/decks'
import type { PicturedCard } from '../faces/catalog'

/** All of a deck but its name. A card that is taken down to 0 stays in its list, so that it can be put back. */
export type Lists = Omit<BuiltDeck, 'name'>
export type Pile = 'deck' | 'spare'

function listFor(pile: Pile, { cardNumber }: PicturedCard): 'cards' | 'actionPointCards' | 'spareCards' {
  if (pile === 'spare') return 'spareCards'
  return isActionPoint(cardNumber) ? 'actionPointCards' : 'cards'
}

const artOf = ({ imageFileName }: PicturedCard): number => readPrinting(imageFileName)?.art ?? 0

/** The rows of a card, in any art. A number with no set is the same card as that number with one. */
export function rowsOf(lists: Lists, pile: Pile, card: PicturedCard): DeckEntry[] {
  return lists[listFor(pile, card)].filter(({ cardNumber }) => isSameCard(cardNumber, card.cardNumber))
}

/** The row of a card in exactly this art. */
export function rowOf(lists: Lists, pile: Pile, card: PicturedCard): DeckEntry | undefined {
  const rows = rowsOf(lists, pile, card).filter((row) => artOf(row) === artOf(card))
  return rows.find(({ cardNumber }) => cardNumber === card.cardNumber) ?? rows[0]
}

/** The deck's copies of a card, whatever their set or art. The limit of four counts these. */
export function copiesOf(lists: Lists, card: PicturedCard): DeckEntry[] {
  const baseNumber = baseNumberOf(card.cardNumber)
  return dealtEntriesOf(lists).filter(({ cardNumber, count }) => count > 0 && baseNumberOf(cardNumber) === baseNumber)
}

export function changeCount(lists: Lists, pile: Pile, card: PicturedCard, by: number): Lists {
  const list = listFor(pile, card)
  const row = rowOf(lists, pile, card)
  const { cardNumber, imageFileName } = row ?? card
  const changed = { cardNumber, imageFileName, count: (row?.count ?? 0) + by }
  if (changed.count < 0) return lists
  return { ...lists, [list]: row ? lists[list].with(lists[list].indexOf(row), changed) : [...lists[list], changed] }
}

/** Moves one copy between the deck and its spare cards. */
export function moveTo(lists: Lists, pile: Pile, card: PicturedCard): Lists {
  const taken = changeCount(lists, pile === 'deck' ? 'spare' : 'deck', card, -1)
  return taken === lists ? lists : changeCount(taken, pile, card, 1)
}

/** Gives every copy of a card in the deck this art. */
export function changeArt(lists: Lists, { cardNumber, imageFileName }: PicturedCard): Lists {
  const list = listFor('deck', { cardNumber, imageFileName })
  const copies = copiesOf(lists, { cardNumber, imageFileName })
  const entries = lists[list].map((row) => (copies.includes(row) ? { ...row, cardNumber, imageFileName } : row))
  const isCover = copies.some((copy) => copy.imageFileName === lists.coverImageFileName)
  return { ...lists, [list]: mergeEntries(entries), ...(isCover && { coverImageFileName: imageFileName }) }
}

/** What a save holds: no empty row, and no cover that has left the deck. */
export function tidy(lists: Lists): Lists {
  const kept = (entries: DeckEntry[]): DeckEntry[] => entries.filter(({ count }) => count > 0)
  const cover = kept(dealtEntriesOf(lists)).find(({ imageFileName }) => imageFileName === lists.coverImageFileName)
  return {
    cards: kept(lists.cards),
    actionPointCards: kept(lists.actionPointCards),
    spareCards: kept(lists.spareCards),
    ...(cover && { coverImageFileName: cover.imageFileName }),
  }
}

export function sizeOfLargestPile(lists: Lists): number {
  return Math.max(countCards(dealtEntriesOf(lists)), countCards(lists.spareCards))
}
