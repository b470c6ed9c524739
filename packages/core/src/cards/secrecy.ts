import { clone } from '../engine/clone'
import type { Viewer } from '../engine/game'
import type { Seat } from '../protocol/room'
import { type Card, faceOf, viewCard } from './card'
import type { Effect } from './effect'
import type { EventOf, TableEvent } from './events'
import { canRead, viewerIn } from './readers'
import { copyDeck, copyGuests, type ReadonlySide, type ReadonlyTable, type Side, type Table } from './table'
import { byZone, isHiddenZone } from './zones'

function isOwner(seat: Seat, viewer: Viewer): boolean {
  return viewer === seat || viewer === 'all'
}

export function viewTable(table: ReadonlyTable, viewer: Viewer): Table {
  return {
    stage: table.stage,
    seats: table.seats.map((side, seat) => viewSide(side, seat, viewer)),
    chooser: table.chooser,
    firstSeat: table.firstSeat,
    turn: table.turn && { ...table.turn },
    attack: table.attack && { ...table.attack },
    attackCount: table.attackCount,
    effects: clone<Effect[]>(table.effects),
    effectCount: table.effectCount,
    lastId: table.lastId,
  }
}

function viewSide(side: ReadonlySide, seat: Seat, viewer: Viewer): Side {
  return {
    ownerId: side.ownerId,
    hasDeck: side.hasDeck,
    deck: isOwner(seat, viewer) ? copyDeck(side) : null,
    deckId: isOwner(seat, viewer) ? side.deckId : null,
    zones: byZone((zone) => side.zones[zone].map((card) => viewCard(card, viewerIn(zone, seat, viewer)))),
    hasSettledHand: side.hasSettledHand,
    actionPointsAdded: side.actionPointsAdded,
    isHandShown: side.isHandShown,
    isHandOpen: side.isHandOpen,
    handGuests: copyGuests(side.handGuests),
    look: side.look && { ...side.look },
    markedLife: [...side.markedLife],
  }
}

/** Every type is listed, so a new event does not compile until someone has decided who may see it. */
export function redact(event: TableEvent, viewer: Viewer): TableEvent {
  if (viewer === 'all') return event
  const show = (seat: Seat, card: Card | null): Card | null => card && viewCard(card, viewerIn(card.zone, seat, viewer))
  const showAll = ({ seat, cards }: { seat: Seat; cards: (Card | null)[] }): typeof cards =>
    cards.map((card) => show(seat, card))
  const showChanges = ({ seat, changes }: Pick<EventOf<'look-ended'>, 'seat' | 'changes'>): typeof changes =>
    seat === viewer ? changes.map(({ index, card }) => ({ index, card: show(seat, card) })) : []
  switch (event.type) {
    case 'card-moved':
      return redactMove(event, viewer)
    case 'deck-selected':
      return event.seat === viewer ? event : { type: event.type, seat: event.seat, deck: null, deckId: null }
    case 'deck-placed':
      return { type: event.type, seat: event.seat, ownerId: event.ownerId, cards: showAll(event) }
    case 'card-flipped': {
      const { type, seat, zone, index, isFaceUp } = event
      return { type, seat, zone, index, isFaceUp, card: show(seat, event.card) }
    }
    case 'card-read':
      return { ...event, card: show(event.seat, event.card) }
    case 'deck-shuffled':
      return { type: event.type, seat: event.seat }
    case 'look-started':
      return { type: event.type, seat: event.seat, kind: event.kind, count: event.count, changes: showChanges(event) }
    case 'look-reordered':
    case 'look-ended':
      return { type: event.type, seat: event.seat, kind: event.kind, changes: showChanges(event) }
    case 'hand-shown':
      return { type: event.type, seat: event.seat, isShown: event.isShown, cards: showAll(event) }
    case 'hand-opened':
      return { type: event.type, seat: event.seat, isOpen: event.isOpen, guests: event.guests, cards: showAll(event) }
    case 'deck-cleared':
    case 'choice-given':
    case 'first-player-chosen':
    case 'hand-kept':
    case 'hand-mulliganed':
    case 'card-slid':
    case 'stack-arranged':
    case 'card-tapped':
    case 'card-annotated':
    case 'look-narrowed':
    case 'action-point-added':
    case 'action-point-paid':
    case 'extra-card-drawn':
    case 'turn-passed':
    case 'turn-started':
    case 'draw-missed':
    case 'turn-ended':
    case 'phase-set':
    case 'attack-declared':
    case 'attack-answered':
    case 'attack-cleared':
    case 'life-marked':
    case 'life-checked':
    case 'effect-used':
    case 'effect-closed':
    case 'coin-flipped':
    case 'die-rolled':
      return event
  }
}

function redactMove(event: EventOf<'card-moved'>, viewer: Viewer): TableEvent {
  const { type, seat, from, to, isToBottom, wasLookedAt, card, was, secret } = event
  const couldRead = secret !== undefined && canRead(secret.readers, viewerIn(from.zone, seat, viewer))
  const after = viewCard(card, viewerIn(to.zone, seat, viewer))
  const redacted: EventOf<'card-moved'> = { type, seat, from: { zone: from.zone }, to: { zone: to.zone }, card: after }
  if (couldRead) redacted.from.index = from.index
  else if (from.zone !== 'hand') redacted.from.index = secret?.maskedIndex
  if (after || to.zone !== 'hand') redacted.to.index = to.index
  if (isToBottom) redacted.isToBottom = true
  if (wasLookedAt) redacted.wasLookedAt = true
  if (was && couldRead) redacted.was = { instanceId: was.instanceId, ...faceOf(was) }
  else if (was && !isHiddenZone(from.zone)) redacted.was = { instanceId: was.instanceId }
  return redacted
}
