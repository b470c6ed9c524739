import type { UndoPolicy } from '../engine/game'
import type { Random } from '../engine/random'
import { newInstanceId } from './card'
import type { TableEvent } from './events'
import { hasNewReader, NOBODY } from './readers'
import { cardsIn, copyGuests, type ReadonlyTable, sideOf, type Table } from './table'

export function undoPolicy(event: TableEvent): UndoPolicy {
  switch (event.type) {
    case 'card-moved':
      return hasNewReader(event.secret?.readers ?? NOBODY, event.card?.readers ?? NOBODY) ? 'consent' : 'free'
    case 'card-flipped':
      return event.isFaceUp ? 'consent' : 'free'
    case 'hand-shown':
      return event.isShown ? 'consent' : 'free'
    case 'look-started':
    case 'deck-shuffled':
    case 'coin-flipped':
    case 'die-rolled':
      return 'consent'
    // Who goes first is chosen before any hand is seen.
    case 'first-player-chosen':
      return 'never'
    case 'hand-opened':
      return 'none'
    default:
      return 'free'
  }
}

export function prepareRewind(earlier: Table, current: ReadonlyTable, random: Random): void {
  earlier.seats.forEach((side, seat) => {
    // Opening a hand to spectators is a setting: an undo must not open one that its owner has closed.
    const { isHandOpen, handGuests } = sideOf(current, seat)
    Object.assign(side, { isHandOpen, handGuests: copyGuests(handGuests) })
    // A card that comes back into hiding must not keep the id under which it was seen.
    const { hand, deck, life } = side.zones
    for (const card of cardsIn([...hand, ...deck, ...life])) card.instanceId = newInstanceId(random)
  })
}
