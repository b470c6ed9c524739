import { type Refusal, refuse } from '../../protocol/refusal'
import { type Face, newInstanceId, plainCard } from '../card'
import { ACTION_POINT_CARD_COUNT } from '../decks/deck'
import { expandEntries } from '../faces'
import { EVERYONE } from '../readers'
import { cardsIn } from '../table'
import { checkDeckHas, draw } from './looking'
import type { TableDecision } from './table-decision'

const PLAIN_ACTION_POINT: Face = { cardNumber: 'AP', imageFileName: 'AP.png' }

/** On their own turns 1, 2 and 3, the first player has 1, 2 and 3 AP, and the second 2, 2 and 3. */
export function actionPointsOnTurn(turnNumber: number): number {
  if (turnNumber === 1) return 1
  return turnNumber <= 4 ? 2 : 3
}

export function addActionPoint({ seat, side, random, emit }: TableDecision): Refusal | undefined {
  if (side.actionPointsAdded >= ACTION_POINT_CARD_COUNT) {
    return refuse('not-allowed', 'All your AP cards are on the table', 'no-more-action-points')
  }
  const face = expandEntries(side.deck?.actionPointCards ?? [])[side.actionPointsAdded] ?? PLAIN_ACTION_POINT
  const card = plainCard({ instanceId: newInstanceId(random), ownerId: side.ownerId }, face, 'actionPoints', EVERYONE)
  emit({ type: 'action-point-added', seat, card: { ...card, isFaceUp: true } })
}

export function payActionPoint({ seat, side, emit }: TableDecision): Refusal | undefined {
  const card = cardsIn(side.zones.actionPoints).find(({ isTapped }) => !isTapped)
  if (!card) return refuse('not-allowed', 'No AP card is standing', 'no-action-point')
  emit({ type: 'action-point-paid', seat, instanceId: card.instanceId })
}

export function drawExtra(decision: TableDecision): Refusal | undefined {
  const refusal = checkDeckHas(decision, 1) ?? payActionPoint(decision)
  if (refusal) return refusal
  decision.emit({ type: 'extra-card-drawn', seat: decision.seat })
  draw(decision, 1)
}
