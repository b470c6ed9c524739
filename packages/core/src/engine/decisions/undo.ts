import { otherPeople, type RoomRequest, type Seat, type Typed } from '../../protocol/room'
import { isRoomCommand } from '../room-commands'
import type { RoomState } from '../room-state'
import type { RoomDecision } from './room-decision'

export interface UndoPlan {
  fromSeq: number
  revealingSeqs: number[]
  awaited: Seat[]
}

/** What going back to before `fromSeq` takes; by default, to before the seat's own last move. */
export function planUndo({ room, moves }: RoomState, seat: Seat, fromSeq?: number): UndoPlan | undefined {
  const first = moves.findLast((move) =>
    fromSeq === undefined ? room.isSolo || move.seat === seat : move.seq === fromSeq,
  )
  if (!first) return undefined
  const undone = moves.filter((move) => move.seq >= first.seq)
  const revealingSeqs = undone.filter((move) => move.isRevealing).map((move) => move.seq)
  const hasSay = (other: Seat): boolean => revealingSeqs.length > 0 || undone.some((move) => move.seat === other)
  return { fromSeq: first.seq, revealingSeqs, awaited: otherPeople(room, seat).filter(hasSay) }
}

/** The seq whose game state a command may bring back, so that the host can load it first. */
export function rewindTarget(state: RoomState, command: Typed, seat: Seat | null): number | undefined {
  if (seat === null || !isRoomCommand(command)) return undefined
  if (command.type === 'undo-requested') {
    const plan = planUndo(state, seat, command.fromSeq)
    return plan && plan.fromSeq - 1
  }
  if (command.type !== 'request-answered' || !command.isAccepted) return undefined
  const request = state.room.requests.find(({ requestId }) => requestId === command.requestId)
  return request?.kind === 'undo' ? request.fromSeq - 1 : undefined
}

export function rewind(decision: RoomDecision, { seat, fromSeq, revealingSeqs }: RoomRequest & { kind: 'undo' }): void {
  const { game, state, random, resource: earlier, emit } = decision
  game.prepareRewind?.(earlier, state.game, random)
  emit({ type: 'game-rewound', seat, fromSeq, revealingSeqs: [...revealingSeqs], state: earlier })
}
