import { clone } from '../engine/clone'
import { type Card, copyCard } from './card'
import type { EventOf, TableEvent } from './events'
import { copyMarks, NO_MARKS } from './marks'
import { cardsIn, copyDeck, copyGuests, findCard, lookZone, type Side, sideOf, type Table } from './table'

type SideEvent = Extract<TableEvent, { seat: number }>

export function evolve(table: Table, event: TableEvent): void {
  switch (event.type) {
    case 'choice-given':
      table.chooser = event.seat
      table.stage = 'choosing'
      return
    case 'first-player-chosen':
      table.firstSeat = event.seat
      table.stage = 'mulligan'
      return
    case 'turn-passed':
      table.turn = { ...event.turn }
      table.stage = 'playing'
      return
    case 'turn-started':
      if (table.turn) table.turn.isStarted = true
      return
    case 'extra-card-drawn':
      if (table.turn?.seat === event.seat) table.turn.hasDrawnExtra = true
      return
    case 'draw-missed':
      if (table.turn) table.turn.hasMissedDraw = true
      return
    case 'effect-used':
      table.effects.push(clone(event.effect))
      table.effectCount++
      table.lastId = Math.max(table.lastId, event.effect.effectId)
      return
    case 'effect-closed':
      table.effects = table.effects.filter(({ effectId }) => effectId !== event.effect.effectId)
      return
    case 'phase-set':
      if (table.turn) table.turn.phase = event.phase
      return
    case 'attack-declared':
      table.attack = { ...event.attack }
      table.attackCount++
      table.lastId = Math.max(table.lastId, event.attack.attackId)
      return
    case 'attack-answered':
      if (table.attack) table.attack = { ...table.attack, isAnswered: true, blockerId: event.blockerId }
      return
    case 'attack-cleared':
      table.attack = null
      return
    case 'card-moved': {
      const isDraw = event.from.zone === 'deck' && event.to.zone === 'hand' && !event.wasLookedAt
      if (isDraw && table.turn?.seat === event.seat && !table.turn.isStarted && !table.turn.hasDrawnExtra)
        table.turn.hasDrawn = true
      break
    }
    case 'deck-cleared':
      table.chooser = null
  }
  evolveSide(sideOf(table, event.seat), event)
}

function evolveSide(side: Side, event: SideEvent): void {
  switch (event.type) {
    case 'deck-selected':
      return void Object.assign(side, { hasDeck: true, deck: copyDeck(event), deckId: event.deckId })
    case 'deck-cleared':
      return void Object.assign(side, { hasDeck: false, deck: null, deckId: null })
    case 'deck-placed':
      side.ownerId = event.ownerId
      side.zones.deck = event.cards.map(copyPlace)
      return
    case 'hand-kept':
    case 'hand-mulliganed':
      side.hasSettledHand = true
      return
    case 'card-moved':
      return moveCard(side, event)
    case 'card-slid':
      return slideStack(side, event)
    case 'stack-arranged':
      return arrangeStack(side, event)
    case 'card-flipped':
    case 'card-read':
      return replaceCard(side, event.zone, event)
    case 'card-tapped':
      requireCard(side, event.instanceId).isTapped = event.isTapped
      return
    case 'card-annotated': {
      const card = requireCard(side, event.instanceId)
      card.marks = copyMarks({ ...NO_MARKS, ...card.marks, ...event.marks })
      return
    }
    case 'deck-shuffled':
      if (event.order) side.zones.deck = event.order.map((index) => side.zones.deck[index] ?? null)
      return
    case 'look-started':
    case 'look-reordered':
    case 'look-ended':
      return changeLook(side, event)
    case 'look-narrowed':
      if (side.look) side.look.count = event.count
      return
    case 'hand-shown':
      side.isHandShown = event.isShown
      side.zones.hand = event.cards.map(copyPlace)
      return
    case 'hand-opened':
      side.isHandOpen = event.isOpen
      side.handGuests = copyGuests(event.guests)
      side.zones.hand = event.cards.map(copyPlace)
      return
    case 'action-point-added':
      side.zones.actionPoints.push(copyCard(event.card))
      side.actionPointsAdded++
      return
    case 'action-point-paid':
      requireCard(side, event.instanceId).isTapped = true
      return
    case 'life-marked':
      side.markedLife = side.markedLife.filter((index) => index !== event.index)
      if (event.isMarked) side.markedLife.push(event.index)
  }
}

function copyPlace(card: Card | null): Card | null {
  return card && copyCard(card)
}

function requireCard(side: Side, instanceId: string): Card {
  const card = findCard(side, instanceId)
  if (!card) throw new Error('An event names a card that is not on the table')
  return card
}

function replaceCard(side: Side, zone: Card['zone'], { index, card }: { index: number; card: Card | null }): void {
  if (index >= side.zones[zone].length) throw new Error('An event names an empty place')
  side.zones[zone][index] = copyPlace(card)
}

function moveCard(side: Side, { from, to, card }: EventOf<'card-moved'>): void {
  if (side.zones[from.zone].splice(from.index ?? 0, 1).length === 0) throw new Error('An event names an empty place')
  side.zones[to.zone].splice(to.index ?? 0, 0, copyPlace(card))
  // Life cards are marked by index, and the indexes have just shifted.
  if (from.zone === 'life' || to.zone === 'life') side.markedLife = []
}

function slideStack(side: Side, event: EventOf<'card-slid'>): void {
  const top = requireCard(side, event.instanceId)
  const { instanceId, zone = top.zone, x, y } = event
  const isInStack = (card: Card | null): boolean => card === top || card?.coveredBy === instanceId
  const stack = cardsIn(side.zones[top.zone].filter(isInStack))
  side.zones[top.zone] = side.zones[top.zone].filter((card) => !isInStack(card))
  for (const card of stack) {
    card.zone = zone
    card.position = { x, y }
    side.zones[zone].push(card)
  }
}

function arrangeStack(side: Side, { instanceIds, position }: EventOf<'stack-arranged'>): void {
  const topId = instanceIds.at(-1)
  instanceIds.forEach((instanceId, stackOrder) => {
    const card = Object.assign(requireCard(side, instanceId), { stackOrder, position: { ...position } })
    if (instanceId === topId) return void delete card.coveredBy
    card.coveredBy = topId
    card.isTapped = false
    delete card.marks
  })
}

function changeLook(side: Side, event: EventOf<'look-started' | 'look-reordered' | 'look-ended'>): void {
  for (const change of event.changes) replaceCard(side, lookZone(event.kind), change)
  if (event.type === 'look-started') side.look = { kind: event.kind, count: event.count }
  if (event.type === 'look-ended') side.look = null
  if (event.type === 'look-reordered' && event.kind === 'life') side.markedLife = []
}
