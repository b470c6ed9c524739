import { type Refusal, refuse } from '../../protocol/refusal'
import { copyCard, newInstanceId, type ReadonlyCard } from '../card'
import type { CommandOf } from '../commands'
import { isHiddenZone } from '../zones'
import { isRefusal, ownCard, ownCards, ownFieldCard, type TableDecision } from './table-decision'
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

export function tapCards(
  decision: TableDecision,
  instanceIds: readonly string[],
  isTapped: boolean,
): Refusal | undefined {
  const cards = ownCards(
    decision,
    instanceIds.map((instanceId) => ({ instanceId })),
  )
  if (isRefusal(cards)) return cards
  if (cards.some(({ zone, coveredBy }) => isHiddenZone(zone) || coveredBy !== undefined)) {
    return refuse('not-allowed', 'Only a card lying open on the table can rest or stand', 'not-on-field')
  }
  for (const { instanceId } of cards) decision.emit({ type: 'card-tapped', seat: decision.seat, instanceId, isTapped })
}

export function annotateCard(
  decision: TableDecision,
  { instanceId, marks }: CommandOf<'card-annotated'>,
): Refusal | undefined {
  const card = ownFieldCard(decision, instanceId)
  if (isRefusal(card)) return card
  decision.emit({ type: 'card-annotated', seat: decision.seat, instanceId, marks })
}
