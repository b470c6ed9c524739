import type { Face } from './card'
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
