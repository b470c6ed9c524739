import { type Refusal, refuse } from '../../protocol/refusal'
import { copyCard, newInstanceId, type ReadonlyCard } from '../card'
import type { CommandOf } from '../commands'
import { isHiddenZone } from '../zones'
import { isRefusal, ownCard, ownCards, ownFieldCard, type TableTurn } from './table-turn'
import { readersIn } from './transfer'

export function turnOver(turn: TableTurn, card: ReadonlyCard, isFaceUp: boolean): void {
  const { seat, side, random, emit } = turn
  const { zone } = card
  const turned = { ...copyCard(card), isFaceUp, readers: readersIn(turn, zone, isFaceUp, card.readers) }
  if (isHiddenZone(zone) && !isFaceUp) turned.instanceId = newInstanceId(random)
  emit({ type: 'card-flipped', seat, zone, index: side.zones[zone].indexOf(card), card: turned, isFaceUp })
}

export function flipCard(turn: TableTurn, command: CommandOf<'card-flipped'>): Refusal | undefined {
  const card = ownCard(turn, command)
  if (isRefusal(card)) return card
  if (card.zone === 'hand') return refuse('not-allowed', 'Show a card in hand by moving it to reveal', 'flip-in-hand')
  if (card.isFaceUp !== command.isFaceUp) turnOver(turn, card, command.isFaceUp)
}

export function tapCards(turn: TableTurn, instanceIds: readonly string[], isTapped: boolean): Refusal | undefined {
  const cards = ownCards(
    turn,
    instanceIds.map((instanceId) => ({ instanceId })),
  )
  if (isRefusal(cards)) return cards
  if (cards.some(({ zone, coveredBy }) => isHiddenZone(zone) || coveredBy !== undefined)) {
    return refuse('not-allowed', 'Only a card lying open on the table can rest or stand', 'not-on-field')
  }
  for (const { instanceId } of cards) turn.emit({ type: 'card-tapped', seat: turn.seat, instanceId, isTapped })
}

export function annotateCard(turn: TableTurn, { instanceId, marks }: CommandOf<'card-annotated'>): Refusal | undefined {
  const card = ownFieldCard(turn, instanceId)
  if (isRefusal(card)) return card
  turn.emit({ type: 'card-annotated', seat: turn.seat, instanceId, marks })
}
