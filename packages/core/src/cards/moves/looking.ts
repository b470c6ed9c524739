import { shuffled } from '../../engine/random'
import { type Refusal, refuse } from '../../protocol/refusal'
import { copyCard, newInstanceId, type ReadonlyCard } from '../card'
import type { CommandOf } from '../commands'
import { NOBODY, onlySeat } from '../readers'
import { cardsIn, lookedAt, lookZone } from '../table'
import { turnOver } from './card-states'
import type { TableDecision } from './table-decision'
import { deal } from './transfer'

const notLooking = refuse('outdated', 'You are not looking at any cards', 'not-looking')

function indexOf({ side }: TableDecision, card: ReadonlyCard): number {
  return side.zones[card.zone].indexOf(card)
}

function putLookedBack(decision: TableDecision): void {
  const { seat, side, random, emit } = decision
  if (!side.look) return
  const changes = lookedAt(side, seat).map((card) => ({
    index: indexOf(decision, card),
    card: { ...copyCard(card), instanceId: newInstanceId(random), readers: NOBODY },
  }))
  emit({ type: 'look-ended', seat, kind: side.look.kind, changes })
}

/** Every card that anyone could see takes a fresh id first; nobody knows the ids of the rest. */
export function shuffleDeck(decision: TableDecision): undefined {
  const { seat, side, random, emit } = decision
  if (side.look?.kind !== 'life') putLookedBack(decision)
  for (const card of cardsIn(side.zones.deck)) if (card.isFaceUp) turnOver(decision, card, false)
  emit({ type: 'deck-shuffled', seat, order: shuffled([...side.zones.deck.keys()], random) })
}

export function closeLook(decision: TableDecision): void {
  if (decision.side.look?.kind === 'search') shuffleDeck(decision)
  else putLookedBack(decision)
}

export function startLook(decision: TableDecision, { kind, count }: CommandOf<'look-started'>): Refusal | undefined {
  const { seat, side, emit } = decision
  const inReach = (): ReadonlyCard[] => {
    const cards = cardsIn(side.zones[lookZone(kind)])
    const reached = kind === 'top' ? cards.slice(0, count) : kind === 'bottom' ? cards.slice(-count) : cards
    return reached.filter(({ isFaceUp }) => !isFaceUp)
  }
  if (inReach().length === 0) return refuse('not-allowed', 'There is no face-down card to look at', 'nothing-to-see')
  // Shuffled before as well as after, or undoing a search would bring back an order that the searcher has seen.
  if (kind === 'search') shuffleDeck(decision)
  closeLook(decision)
  const changes = inReach().map((card) => ({
    index: indexOf(decision, card),
    card: { ...copyCard(card), readers: onlySeat(seat) },
  }))
  emit({ type: 'look-started', seat, kind, count: changes.length, changes })
}

export function reorderLook(
  decision: TableDecision,
  { instanceIds }: CommandOf<'look-reordered'>,
): Refusal | undefined {
  const { seat, side, emit } = decision
  if (!side.look) return notLooking
  const cards = lookedAt(side, seat)
  const ordered = [...new Set(instanceIds)].flatMap((id) => cards.filter(({ instanceId }) => instanceId === id))
  if (ordered.length !== cards.length) return refuse('outdated', 'Name every card that you are looking at')
  const changes = cards.map((card, order) => ({
    index: indexOf(decision, card),
    card: copyCard(ordered[order] ?? card),
  }))
  emit({ type: 'look-reordered', seat, kind: side.look.kind, changes })
}

export function endLook(decision: TableDecision): Refusal | undefined {
  if (!decision.side.look) return notLooking
  closeLook(decision)
}

/** Keeps the count that others see true, and ends a look once its last card has been dealt with. */
export function updateLook(decision: TableDecision): void {
  const { seat, side, emit } = decision
  const count = lookedAt(side, seat).length
  if (!side.look || side.look.count === count) return
  if (count === 0) closeLook(decision)
  else emit({ type: 'look-narrowed', seat, count })
}

export function checkDeckHas({ side }: TableDecision, count: number): Refusal | undefined {
  const { length } = side.zones.deck
  return length < count ? refuse('not-allowed', `The deck has only ${length} cards`, 'deck-too-small') : undefined
}

/** A searcher knows the order, so drawing ends the search first. */
export function draw(decision: TableDecision, count: number): undefined {
  if (decision.side.look?.kind === 'search') closeLook(decision)
  deal(decision, count, 'hand')
}
