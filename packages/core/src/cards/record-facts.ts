import { z } from 'zod'
import type { FactFinder } from '../engine/game'
import type { Seat } from '../protocol/room'
import { isActionPoint, readPrinting, titleOf } from './decks/card-number'
import { opponentOf, type ReadonlyTable, sideOf, type Table } from './table'
import { ZONES } from './zones'

/** What a card game's record says beyond its result. All are null if the game's log cannot be read. */
export const cardFactsSchema = z.object({
  /** As the deck was called when it was dealt. */
  deckName: z.string().nullable(),
  /** Null in the first release's games, which did not note it. */
  deckId: z.string().nullable(),
  /** A title code such as `HTR`; null if the player saw no card of the opponent's. */
  opponentTitle: z.string().nullable(),
  /** Null until the first player is chosen. */
  isFirst: z.boolean().nullable(),
  /** The number of the last turn, which counts both players' turns. */
  turnCount: z.int().nullable(),
})
export type CardFacts = z.infer<typeof cardFactsSchema>

/** In a tie, the title that was seen first. */
function commonestTitle(cardNumbers: string[]): string | undefined {
  const counts = new Map<string, number>()
  for (const title of cardNumbers.map(titleOf)) counts.set(title, (counts.get(title) ?? 0) + 1)
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0]
}

function titleAmong(seenNumbers: Set<string>): string | null {
  // The table's plain AP cards and blank cards have no title.
  const printed = [...seenNumbers].filter((cardNumber) => readPrinting(cardNumber))
  // Players borrow AP cards from other titles, so these count only when nothing else was seen.
  return commonestTitle(printed.filter((cardNumber) => !isActionPoint(cardNumber))) ?? commonestTitle(printed) ?? null
}

export function findFacts(seat: Seat): FactFinder<Table> {
  // An undo takes nothing out of this: a card that was seen stays seen.
  const seenNumbers = new Set<string>()
  let table: ReadonlyTable | undefined
  return {
    see(view) {
      table = view
      const opponent = view.seats[opponentOf(seat)]
      for (const zone of ZONES) {
        for (const card of opponent?.zones[zone] ?? []) if (card?.cardNumber) seenNumbers.add(card.cardNumber)
      }
    },
    facts(): CardFacts {
      if (!table) return { deckName: null, deckId: null, opponentTitle: null, isFirst: null, turnCount: null }
      const { deck, deckId } = sideOf(table, seat)
      return {
        deckName: deck?.name ?? null,
        deckId,
        opponentTitle: titleAmong(seenNumbers),
        isFirst: table.firstSeat === null ? null : table.firstSeat === seat,
        turnCount: table.turn?.number ?? 0,
      }
    },
  }
}
