import { type Refusal, refuse } from '../../protocol/refusal'
import type { CommandOf } from '../commands'
import { cardsIn, opponentOf, type ReadonlyTable } from '../table'
import { isRefusal, ownFieldCard, type TableTurn } from './table-turn'
import { transfer } from './transfer'
import { advanceTo, fieldCards } from './turns'

const attackOver = refuse('outdated', 'That attack is over')

function isFielded({ seats }: ReadonlyTable, seat: number, instanceId: string): boolean {
  const side = seats[seat]
  return side !== undefined && fieldCards(side).some((card) => card.instanceId === instanceId)
}

export function declareAttack(
  turn: TableTurn,
  { instanceId, targetId }: CommandOf<'attack-declared'>,
): Refusal | undefined {
  const { table, seat, emit } = turn
  const attacker = ownFieldCard(turn, instanceId)
  if (isRefusal(attacker)) return attacker
  if (targetId !== undefined && !isFielded(table, opponentOf(seat), targetId)) {
    return refuse('outdated', 'The target is not on your opponent’s field')
  }
  advanceTo(turn, 'attack')
  emit({ type: 'card-tapped', seat, instanceId, isTapped: true })
  const attackId = table.attackCount + 1
  emit({
    type: 'attack-declared',
    attack: { attackId, seat, attackerId: instanceId, targetId: targetId ?? null, isAnswered: false, blockerId: null },
  })
}

export function answerAttack(
  turn: TableTurn,
  { attackId, blockerId }: CommandOf<'attack-answered'>,
): Refusal | undefined {
  const { table, seat, emit } = turn
  if (table.attack?.attackId !== attackId || table.attack.isAnswered) return attackOver
  if (table.attack.seat === seat) return refuse('not-allowed', 'Only the defender answers an attack')
  if (blockerId !== null) {
    const blocker = ownFieldCard(turn, blockerId)
    if (isRefusal(blocker)) return blocker
    emit({ type: 'card-tapped', seat, instanceId: blockerId, isTapped: true })
  }
  emit({ type: 'attack-answered', seat, blockerId })
}

export function clearAttack(
  { table, emit }: TableTurn,
  { attackId }: CommandOf<'attack-cleared'>,
): Refusal | undefined {
  if (table.attack?.attackId !== attackId) return attackOver
  emit({ type: 'attack-cleared' })
}

/** An arrow needs both its ends. */
export function updateAttack({ table, emit }: TableTurn): void {
  if (!table.attack) return
  const { seat, attackerId, targetId, blockerId } = table.attack
  const areDefendersThere = [targetId, blockerId].every((id) => id === null || isFielded(table, opponentOf(seat), id))
  if (!isFielded(table, seat, attackerId) || !areDefendersThere) emit({ type: 'attack-cleared' })
}

export function markLife(turn: TableTurn, { seat, index, isMarked }: CommandOf<'life-marked'>): Refusal | undefined {
  if (index >= (turn.table.seats[seat]?.zones.life.length ?? 0)) {
    return refuse('not-allowed', 'There is no life card in that place', 'empty-place')
  }
  turn.emit({ type: 'life-marked', seat, by: turn.seat, index, isMarked })
}

export function checkLife(turn: TableTurn): Refusal | undefined {
  const { table, seat, side, emit } = turn
  const marked = cardsIn(side.markedLife.map((index) => side.zones.life[index] ?? null))
  if (marked.length === 0) return refuse('outdated', 'No life card is marked', 'no-life-marked')
  emit({ type: 'life-checked', seat })
  for (const card of marked) transfer(turn, card, { zone: 'reveal' })
  if (table.attack) emit({ type: 'attack-cleared' })
}
