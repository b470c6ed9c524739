import { type Refusal, refuse } from '../../protocol/refusal'
import { copyCard, newInstanceId, type ReadonlyCard } from '../card'
import type { CommandOf } from '../commands'
import { isHiddenZone } from '../zones'
import { isRefusal, ownCard, ownCardsById, ownFieldCard, type TableDecision } from './table-decision'
import { readersIn } from './transfer'

export function turnOver(decision: TableDecision, card: ReadonlyCard, isFaceUp: boolean): void {
  const { seat, side, random, emit } = decision
  const { zone } = card
  const turned = { ...copyCard(card), isFaceUp, readers: readersIn(decision, zone, isFaceUp, card.readers) }
  if (isHiddenZone(zone) && !isFaceUp) turned.instanceId = newInstanceId(random)
  emit({ type: 'card-flipped', seat, zone, index: side.zones[zone].indexOf(card), card: turned, isFaceUp })
}

export function flipCard(decision: TableDecision, command: CommandOf<'card-flipped'>): Refusal | undefined {
  const card = ownCard(decision, command)
  if (isRefusal(card)) return card
  if (card.zone === 'hand') return refuse('not-allowed', 'Show a card in hand by moving it to reveal', 'flip-in-hand')
  if (card.isFaceUp !== command.isFaceUp) turnOver(decision, card, command.isFaceUp)
}

/** "Stays resting" cancels one standing, whether a phase or an effect asks for it. */
export function tapCard({ seat, emit }: TableDecision, card: ReadonlyCard, isTapped: boolean): void {
  const { instanceId } = card
  const isHeldDown = !isTapped && card.isTapped && card.marks?.staysResting
  if (isHeldDown) emit({ type: 'card-annotated', seat, instanceId, marks: { staysResting: false } })
  else emit({ type: 'card-tapped', seat, instanceId, isTapped })
}

export function tapCards(
  decision: TableDecision,
  instanceIds: readonly string[],
  isTapped: boolean,
): Refusal | undefined {
  const cards = ownCardsById(decision, instanceIds)
  if (isRefusal(cards)) return cards
  if (cards.some(({ zone, coveredBy }) => isHiddenZone(zone) || coveredBy !== undefined)) {
    return refuse('not-allowed', 'Only a card lying open on the table can rest or stand', 'not-on-field')
  }
  for (const card of cards) tapCard(decision, card, isTapped)
}

export function annotateCard(
  decision: TableDecision,
  { instanceId, marks, isTapped }: CommandOf<'card-annotated'>,
): Refusal | undefined {
  const card = ownFieldCard(decision, instanceId)
  if (isRefusal(card)) return card
  if (isTapped === !card.isTapped) tapCard(decision, card, isTapped)
  decision.emit({ type: 'card-annotated', seat: decision.seat, instanceId, marks })
}
