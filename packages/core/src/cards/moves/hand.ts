import { type Card, copyCard, newInstanceId } from '../card'
import type { CommandOf } from '../commands'
import { handReaders } from '../readers'
import { cardsIn, guestsSchema } from '../table'
import type { TableDecision } from './table-decision'

/** Once someone may no longer read the hand, it takes fresh ids, so that they cannot follow its cards. */
function copyHand({ side, random }: TableDecision, isLostToSomeone: boolean): Card[] {
  return cardsIn(side.zones.hand).map((card) => ({
    ...copyCard(card),
    instanceId: isLostToSomeone ? newInstanceId(random) : card.instanceId,
  }))
}

export function showHand(decision: TableDecision, { isShown }: CommandOf<'hand-shown'>): undefined {
  const { seat, side, emit } = decision
  const readers = handReaders(seat, { isHandShown: isShown })
  const cards = copyHand(decision, side.isHandShown && !isShown).map((card) => ({ ...card, readers }))
  emit({ type: 'hand-shown', seat, isShown, cards })
}

/** Opens the hand to spectators who are watching now, in place of those to whom it was open before. */
export function openHand(decision: TableDecision, { isOpen, spectatorIds }: CommandOf<'hand-opened'>): undefined {
  const { seat, side, resource, emit } = decision
  const watching = isOpen ? guestsSchema.parse(resource) : []
  const guests = watching.filter(({ playerId }) => spectatorIds?.includes(playerId) ?? true)
  const isAnyoneLeftOut = side.handGuests.some((earlier) =>
    guests.every(({ playerId }) => playerId !== earlier.playerId),
  )
  emit({ type: 'hand-opened', seat, isOpen, guests, cards: copyHand(decision, isAnyoneLeftOut) })
}
