import type { Decision } from '../../engine/game'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { ReadonlyCard } from '../card'
import type { CardName } from '../commands'
import type { TableEvent } from '../events'
import { canRead } from '../readers'
import { findCard, isOnField, type ReadonlySide, type ReadonlyTable, sideOf } from '../table'
import { isHiddenZone } from '../zones'

/** A decision, with the table and the deciding seat's side of it. Both stay current as events are emitted. */
export interface TableDecision extends Decision<TableEvent> {
  table: ReadonlyTable
  side: ReadonlySide
}

export function tableDecision(
  table: ReadonlyTable,
  decision: Decision<TableEvent>,
  seat = decision.seat,
): TableDecision {
  return { ...decision, seat, table, side: sideOf(table, seat) }
}

/** The same decision as each seat's, for what is done to both sides. */
export function everySide(decision: TableDecision): TableDecision[] {
  return decision.table.seats.map((_, seat) => tableDecision(decision.table, decision, seat))
}

export function isRefusal(result: object): result is Refusal {
  return 'code' in result
}

// One answer for another's card, an unseen one and none at all, so that guessing ids teaches nothing.
const notYours = refuse('not-owner', 'You have no such card')

export function ownCard({ side, seat }: TableDecision, { instanceId, from }: CardName): ReadonlyCard | Refusal {
  if (from && instanceId === undefined) {
    return side.zones[from.zone][from.index] ?? refuse('not-allowed', 'There is no card in that place', 'empty-place')
  }
  if (from || instanceId === undefined) return refuse('invalid-command', 'Name the card by instanceId or by from')
  const card = findCard(side, instanceId)
  return card && (!isHiddenZone(card.zone) || canRead(card.readers, seat)) ? card : notYours
}

export function ownCards(decision: TableDecision, names: readonly CardName[]): ReadonlyCard[] | Refusal {
  const cards: ReadonlyCard[] = []
  for (const name of names) {
    const card = ownCard(decision, name)
    if (isRefusal(card)) return card
    if (!cards.includes(card)) cards.push(card)
  }
  return cards
}

export function ownCardsById(decision: TableDecision, instanceIds: readonly string[]): ReadonlyCard[] | Refusal {
  return ownCards(
    decision,
    instanceIds.map((instanceId) => ({ instanceId })),
  )
}

/** One's own card on a line, with nothing on top of it. */
export function ownFieldCard(decision: TableDecision, instanceId: string): ReadonlyCard | Refusal {
  const card = ownCard(decision, { instanceId })
  return isRefusal(card) || isOnField(card)
    ? card
    : refuse('not-allowed', 'That card is not on the field', 'not-on-field')
}
