import type { UndoPolicy } from '../engine/game'
import type { Random } from '../engine/random'
import { newInstanceId } from './card'
import type { TableEvent } from './events'
import { EVERYONE, hasNewReader, NOBODY } from './readers'
import {
  cardsIn,
  copyGuests,
  findCard,
  type ReadonlySide,
  type ReadonlyTable,
  type Side,
  sideOf,
  type Table,
} from './table'

export function undoPolicy(event: TableEvent): UndoPolicy {
  switch (event.type) {
    case 'card-moved':
      // Sorting a hand is no move, so it gives its player no say in the other's undo.
      if (event.from.zone === 'hand' && event.to.zone === 'hand') return 'none'
      return hasNewReader(event.secret?.readers ?? NOBODY, event.card?.readers ?? NOBODY) ? 'consent' : 'free'
    case 'card-flipped':
      return event.isFaceUp ? 'consent' : 'free'
    case 'hand-shown':
      return event.isShown ? 'consent' : 'free'
    case 'effect-closed':
      // Even in a shown hand, where nothing new is seen, chance is not to be tried twice.
      return event.outcome === 'accepted' && event.effect.ask?.kind === 'randomDiscard' ? 'consent' : 'free'
    case 'card-read':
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

/** Cards that are in the hand both times keep the order that their player has since given them. */
function keepHandOrder(earlier: Side, current: ReadonlySide): void {
  const hand = cardsIn(earlier.zones.hand)
  const kept = cardsIn(current.zones.hand).flatMap((card) =>
    hand.filter(({ instanceId }) => instanceId === card.instanceId),
  )
  const inOrder = kept.values()
  earlier.zones.hand = hand.map((card) => (kept.includes(card) ? (inOrder.next().value ?? card) : card))
}

/**
 * A card that comes back into hiding must not keep the id under which it was seen. One that has not stirred keeps
 * its id, so that its owner's waiting move, or their picks in a look, still name it. So does one that everyone can
 * see, at which a request may point.
 */
function renewHiddenIds(earlier: Side, current: ReadonlySide, random: Random): void {
  const { hand, deck, life } = earlier.zones
  for (const card of cardsIn([...hand, ...deck, ...life])) {
    if (card.readers === EVERYONE) continue
    const now = findCard(current, card.instanceId)
    if (now?.zone !== card.zone || now.readers !== card.readers) card.instanceId = newInstanceId(random)
  }
}

export function prepareRewind(earlier: Table, current: ReadonlyTable, random: Random): void {
  earlier.seats.forEach((side, seat) => {
    const currentSide = sideOf(current, seat)
    // Opening a hand to spectators is a setting: an undo must not open one that its owner has closed.
    Object.assign(side, { isHandOpen: currentSide.isHandOpen, handGuests: copyGuests(currentSide.handGuests) })
    keepHandOrder(side, currentSide)
    renewHiddenIds(side, currentSide, random)
  })
  // No id is used twice, so that a late answer cannot meet another attack or request.
  earlier.lastId = current.lastId
}
