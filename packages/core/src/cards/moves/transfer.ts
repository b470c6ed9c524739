import { faceOf, newInstanceId, plainCard, type ReadonlyCard } from '../card'
import type { Destination } from '../commands'
import { nextFreePosition } from '../line-layout'
import { EVERYONE, handReaders, NOBODY, onlySeat, type Readers } from '../readers'
import { lookedAt } from '../table'
import { isHiddenZone, isLine, isPile, type Zone } from '../zones'
import type { TableDecision } from './table-decision'

/** Face down, a card outside the deck and life stays readable to an owner who already knew it. */
export function readersIn({ seat, side }: TableDecision, zone: Zone, isFaceUp: boolean, before: Readers): Readers {
  if (zone === 'hand') return handReaders(seat, side)
  if (isFaceUp) return EVERYONE
  return isHiddenZone(zone) ? NOBODY : before & onlySeat(seat)
}

/** For a card being looked at in private, the first of the face-down places around it: to others they are all alike. */
function maskIndex({ side, seat }: TableDecision, card: ReadonlyCard, index: number): number {
  if (!isHiddenZone(card.zone) || card.readers !== onlySeat(seat)) return index
  return side.zones[card.zone].slice(0, index).findLastIndex((above) => above?.isFaceUp) + 1
}

/** Moves one card, heedless of any stack that it is part of. */
export function transfer(decision: TableDecision, card: ReadonlyCard, destination: Destination): void {
  const { seat, side, random, emit } = decision
  const { zone } = destination
  const isFaceUp = zone !== 'hand' && (destination.isFaceUp ?? !isHiddenZone(zone))
  const isReordered = zone === 'hand' && card.zone === 'hand'
  const instanceId = isHiddenZone(zone) && !isReordered ? newInstanceId(random) : card.instanceId
  const face = faceOf(card)
  const moved = plainCard(
    { instanceId, ownerId: card.ownerId },
    face,
    zone,
    readersIn(decision, zone, isFaceUp, card.readers),
  )
  moved.isFaceUp = isFaceUp
  if (!isHiddenZone(zone)) {
    moved.isTapped = destination.isTapped ?? (zone === card.zone && card.isTapped)
    if (destination.position) moved.position = { ...destination.position }
    else if (isLine(zone)) moved.position = nextFreePosition(side, zone)
  }
  const index = side.zones[card.zone].indexOf(card)
  const lastIndex = side.zones[zone].length - (zone === card.zone ? 1 : 0)
  const toIndex = isLine(zone) ? lastIndex : Math.min(destination.toIndex ?? (isPile(zone) ? 0 : lastIndex), lastIndex)
  emit({
    type: 'card-moved',
    seat,
    from: { zone: card.zone, index },
    to: { zone, index: toIndex },
    ...(zone === 'deck' && toIndex === lastIndex && toIndex > 0 && { isToBottom: true }),
    ...(lookedAt(side, seat).includes(card) && { wasLookedAt: true }),
    card: moved,
    was: { instanceId: card.instanceId, ...face },
    secret: { readers: card.readers, maskedIndex: maskIndex(decision, card, index) },
  })
}

/** Moves up to `count` cards from the top of the deck, one at a time. */
export function deal(decision: TableDecision, count: number, zone: Zone): void {
  for (const card of decision.side.zones.deck.slice(0, count)) if (card) transfer(decision, card, { zone })
}
