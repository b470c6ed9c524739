import { type Refusal, refuse } from '../../protocol/refusal'
import { copyCard, type Position, type ReadonlyCard } from '../card'
import type { CardName, CommandOf, Destination } from '../commands'
import type { EventOf } from '../events'
import { cardsBeneath, layoutLine, nextFreePosition, slotPosition } from '../line-layout'
import { canRead, onlySeat } from '../readers'
import { findCard, isOnField } from '../table'
import { isHiddenZone, isLine, isPile, type Line, LINES } from '../zones'
import { turnOver } from './card-states'
import { isRefusal, ownCards, ownFieldCard, type TableDecision } from './table-decision'
import { transfer } from './transfer'

type StackCause = EventOf<'stack-arranged'>['cause']

function arrange({ seat, emit }: TableDecision, instanceIds: string[], position: Position, cause: StackCause): void {
  emit({ type: 'stack-arranged', seat, instanceIds, position: { ...position }, cause })
}

/** The ids of the stack that a card is in, bottom first. */
function stackAround({ side }: TableDecision, card: ReadonlyCard): string[] {
  const top = (card.coveredBy === undefined ? undefined : findCard(side, card.coveredBy)) ?? card
  return [...cardsBeneath(side, top), top].map(({ instanceId }) => instanceId)
}

/** Runs an action on a card as it lies now, since earlier steps of the same command may have moved it. */
function withCard({ side }: TableDecision, instanceId: string, action: (card: ReadonlyCard) => void): void {
  const card = findCard(side, instanceId)
  if (card) action(card)
}

function slide(decision: TableDecision, card: ReadonlyCard, zone: Line, destination: Omit<Destination, 'zone'>): void {
  const { seat, side, emit } = decision
  const { instanceId } = card
  const { isTapped, isFaceUp } = destination
  const isAlong = zone === card.zone
  const { x, y } = destination.position ?? (isAlong ? card.position : nextFreePosition(side, zone))
  emit(isAlong ? { type: 'card-slid', seat, instanceId, x, y } : { type: 'card-slid', seat, instanceId, zone, x, y })
  if (isTapped === !card.isTapped) emit({ type: 'card-tapped', seat, instanceId, isTapped })
  if (isFaceUp === !card.isFaceUp) turnOver(decision, card, isFaceUp)
}

function moveCard(decision: TableDecision, card: ReadonlyCard, destination: Destination): void {
  const leadsStack = isOnField(card) && !(destination.isAlone && cardsBeneath(decision.side, card).length > 0)
  if (leadsStack && isLine(destination.zone)) return slide(decision, card, destination.zone, destination)
  const rest = stackAround(decision, card).filter((instanceId) => instanceId !== card.instanceId)
  if (leadsStack)
    for (const id of rest) withCard(decision, id, (beneath) => transfer(decision, beneath, { zone: 'sideline' }))
  transfer(decision, card, destination)
  if (!leadsStack && rest.length > 0) arrange(decision, rest, card.position, 'removal')
}

/** Covered cards go first, or their stack's top would take them along. */
function coveredFirst(cards: ReadonlyCard[]): string[] {
  const covered = cards.filter(({ coveredBy }) => coveredBy !== undefined)
  return covered.concat(cards.filter(({ coveredBy }) => coveredBy === undefined)).map(({ instanceId }) => instanceId)
}

/** In a pile, the cards end up in the order named, top first. */
export function moveCards(
  decision: TableDecision,
  names: readonly CardName[],
  destination: Destination,
): Refusal | undefined {
  const cards = ownCards(decision, names)
  if (isRefusal(cards)) return cards
  const firstIndex = destination.toIndex ?? (isPile(destination.zone) ? 0 : undefined)
  const instanceIds = coveredFirst(cards)
  if (destination.isShown) {
    for (const card of cards) if (isHiddenZone(card.zone)) transfer(decision, card, { zone: 'reveal' })
  }
  instanceIds.forEach((instanceId, order) => {
    const toIndex = firstIndex === undefined ? undefined : firstIndex + order
    const place = order === 0 ? destination : { ...destination, position: undefined, toIndex }
    withCard(decision, instanceId, (card) => moveCard(decision, card, place))
  })
}

/** Where a stack is drawn, which is not its stored position if another took that slot first. */
function shownPosition({ side }: TableDecision, card: ReadonlyCard): Position {
  return slotPosition(layoutLine(side, card.zone).find(({ top }) => top === card)?.slot ?? 0)
}

export function stackCards(decision: TableDecision, command: CommandOf<'cards-stacked'>): Refusal | undefined {
  const cards = ownCards(decision, command.cards)
  if (isRefusal(cards)) return cards
  const target = ownFieldCard(decision, command.targetId)
  if (isRefusal(target)) return target
  const [first] = cards
  if (!first || cards.some((card) => card === target || card.coveredBy === target.instanceId)) {
    return refuse('not-allowed', 'That card is already in this stack', 'same-stack')
  }
  const { mode, isFaceUp } = command
  if (mode !== 'tuck' && cards.length > 1) return refuse('invalid-command', `cards: A ${mode} takes one card`)
  if (mode === 'swap' && !isOnField(first)) return refuse('not-allowed', 'Only cards on the field swap', 'not-on-field')
  const place = { zone: target.zone, position: shownPosition(decision, target) }
  if (mode === 'swap' || mode === 'replace') {
    moveCard(
      decision,
      target,
      mode === 'swap' ? { zone: first.zone, position: shownPosition(decision, first) } : { zone: 'removal' },
    )
    return void moveCard(decision, first, { ...place, isFaceUp, isTapped: isOnField(first) ? undefined : true })
  }
  const arrival = { ...place, isTapped: false, isFaceUp: isFaceUp ?? mode === 'raid' }
  const base = stackAround(decision, target)
  const added: string[] = []
  for (const instanceId of coveredFirst(cards)) {
    withCard(decision, instanceId, (card) => {
      added.push(...(isOnField(card) ? stackAround(decision, card) : [instanceId]))
      moveCard(decision, card, arrival)
    })
  }
  arrange(decision, mode === 'raid' ? [...base, ...added] : [...added, ...base], place.position, mode)
}

export function reorderStack(decision: TableDecision, command: CommandOf<'stack-reordered'>): Refusal | undefined {
  const top = ownFieldCard(decision, command.instanceId)
  if (isRefusal(top)) return top
  const beneath = cardsBeneath(decision.side, top).map(({ instanceId }) => instanceId)
  const { instanceIds } = command
  if (
    beneath.length === 0 ||
    instanceIds.length !== beneath.length ||
    beneath.some((id) => !instanceIds.includes(id))
  ) {
    return refuse('outdated', 'Name every card beneath that one', 'stack-changed')
  }
  arrange(decision, [...instanceIds, top.instanceId], top.position, 'reorder')
}

/** A player may look at the face-down cards beneath their own, even those that came unseen from the deck. */
export function readCardsBeneath({ seat, side, emit }: TableDecision): void {
  for (const zone of LINES) {
    side.zones[zone].forEach((card, index) => {
      if (card?.coveredBy === undefined || canRead(card.readers, seat)) return
      emit({ type: 'card-read', seat, zone, index, card: { ...copyCard(card), readers: onlySeat(seat) } })
    })
  }
}
