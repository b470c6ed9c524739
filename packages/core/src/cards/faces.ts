import type { Face } from './card'
import { drawOdds } from './decks/statistics'
import { cardsIn, type ReadonlySide } from './table'
import { ZONES } from './zones'

/** One face for each copy. */
export function expandEntries(entries: readonly Readonly<Face & { count: number }>[]): Face[] {
  return entries.flatMap(({ cardNumber, imageFileName, count }) =>
    Array.from({ length: count }, () => ({ cardNumber, imageFileName })),
  )
}

/** The cards of a side's list that this view does not show: all that its player may know about their deck and life. */
export function unseenFaces(side: ReadonlySide): Face[] {
  const unseen = expandEntries(side.deck?.cards ?? [])
  for (const card of ZONES.flatMap((zone) => cardsIn(side.zones[zone]))) {
    const index = unseen.findIndex(({ imageFileName }) => imageFileName === card.imageFileName)
    if (index !== -1) unseen.splice(index, 1)
  }
  return unseen
}

/** The chance that at least one of these cards is among the next `draws`, going only by what a view shows. */
export function chanceToDraw(side: ReadonlySide, cardNumbers: readonly string[], draws: number): number {
  const isWanted = ({ cardNumber }: Readonly<Partial<Face>>): boolean =>
    cardNumber !== undefined && cardNumbers.includes(cardNumber)
  if (side.look?.kind === 'search') {
    // The searcher knows what is in the deck, but it is shuffled before the next draw.
    const deck = cardsIn(side.zones.deck)
    return drawOdds({ deckSize: deck.length, copies: deck.filter(isWanted).length, draws })
  }
  const next = side.zones.deck.slice(0, draws)
  const known = cardsIn(next)
  if (known.some(isWanted)) return 1
  // Any unseen card may as well be in life, so life counts as part of the pool.
  const unseen = unseenFaces(side)
  return drawOdds({
    deckSize: unseen.length,
    copies: unseen.filter(isWanted).length,
    draws: next.length - known.length,
  })
}
