import { type Refusal, refuse } from '../../protocol/refusal'
import type { CommandOf } from '../commands'
import { cardsIn, fieldCards, opponentOf, type ReadonlyTable } from '../table'
import { isRefusal, ownFieldCard, type TableDecision } from './table-decision'
import { transfer } from './transfer'
import { advanceTo } from './turns'

const attackOver = refuse('outdated', 'That attack is over')

function isFielded({ seats }: ReadonlyTable, seat: number, instanceId: string): boolean {
  const side = seats[seat]
  return side !== undefined && fieldCards(side).some((card) => card.instanceId === instanceId)
}

export function declareAttack(
  decision: TableDecision,
  { instanceId, targetId }: CommandOf<'attack-declared'>,
): Refusal | undefined {
  const { table, seat, emit } = decision
  const attacker = ownFieldCard(decision, instanceId)
  if (isRefusal(attacker)) return attacker
  if (targetId !== undefined && !isFielded(table, opponentOf(seat), targetId)) {
    return refuse('outdated', 'The target is not on your opponent’s field')
  }
  advanceTo(decision, 'attack')
  emit({ type: 'card-tapped', seat, instanceId, isTapped: true })
  const attackId = table.lastId + 1
  emit({
    type: 'attack-declared',
    attack: { attackId, seat, attackerId: instanceId, targetId: targetId ?? null, isAnswered: false, blockerId: null },
  })
}

export function answerAttack(
  decision: TableDecision,
  { attackId, blockerId }: CommandOf<'attack-answered'>,
): Refusal | undefined {
  const { table, seat, emit } = decision
  if (table.attack?.attackId !== attackId || table.attack.isAnswered) return attackOver
  if (table.attack.seat === seat) return refuse('not-allowed', 'Only the defender answers an attack')
  if (blockerId !== null) {
    const blocker = ownFieldCard(decision, blockerId)
    if (isRefusal(blocker)) return blocker
    emit({ type: 'card-tapped', seat, instanceId: blockerId, isTapped: true })
  }
  emit({ type: 'attack-answered', seat, blockerId })
}

export function clearAttack(
  { table, emit }: TableDecision,
  { attackId }: CommandOf<'attack-cleared'>,
): Refusal | undefined {
  if (table.attack?.attackId !== attackId) return attackOver
  emit({ type: 'attack-cleared' })
}

/** Ends an attack whose attacker, target or blocker has left the field. */
export function updateAttack({ table, emit }: TableDecision): void {
  if (!table.attack) return
  const { seat, attackerId, targetId, blockerId } = table.attack
  const areDefendersThere = [targetId, blockerId].every((id) => id === null || isFielded(table, opponentOf(seat), id))
  if (!isFielded(table, seat, attackerId) || !areDefendersThere) emit({ type: 'attack-cleared' })
}

export function markLife(
  decision: TableDecision,
  { seat, index, isMarked }: CommandOf<'life-marked'>,
): Refusal | undefined {
  if (index >= (decision.table.seats[seat]?.zones.life.length ?? 0)) {
    return refuse('not-allowed', 'There is no life card in that place', 'empty-place')
  }
  decision.emit({ type: 'life-marked', seat, by: decision.seat, index, isMarked })
}

export function checkLife(decision: TableDecision): Refusal | undefined {
  const { table, seat, side, emit } = decision
  const marked = cardsIn(side.markedLife.map((index) => side.zones.life[index] ?? null))
  if (marked.length === 0) return refuse('outdated', 'No life card is marked', 'no-life-marked')
  emit({ type: 'life-checked', seat })
  for (const card of marked) transfer(decision, card, { zone: 'reveal' })
  if (table.attack) emit({ type: 'attack-cleared' })
}
