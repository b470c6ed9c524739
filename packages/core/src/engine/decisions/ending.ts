import { ABANDONED_AFTER_MS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat } from '../game'
import { type GameResult, otherSeats, type Room, type RoomStatus } from '../room'
import type { RoomTurn } from './room-turn'

/** Refuses a command that was meant for another game, or for another stage of this one. */
export function checkGame(room: Room, status: RoomStatus, gameNumber = room.gameNumber): Refusal | undefined {
  if (gameNumber !== room.gameNumber) return refuse('outdated', 'That game is over', 'game-over')
  if (room.status === status) return undefined
  if (room.status === 'finished') return refuse('not-allowed', 'The game is over', 'game-over')
  if (room.status === 'playing') return refuse('not-allowed', 'The game is still running', 'game-running')
  return refuse('not-allowed', 'The game has not started', 'not-started')
}

export function endGame({ state, emit }: RoomTurn, result: GameResult): void {
  emit({ type: 'game-ended', gameNumber: state.room.gameNumber, result })
}

export function concede(turn: RoomTurn): undefined {
  turn.emit({ type: 'game-conceded', seat: turn.seat })
  endGame(turn, { winners: otherSeats(turn.state.room, turn.seat), reason: 'conceded' })
}

/** Whether all the other players have been away for so long that this seat may close the game. */
export function isAbandoned(room: Room, awaySince: readonly (number | null)[], seat: Seat, now: number): boolean {
  return otherSeats(room, seat).every((other) => now - (awaySince[other] ?? now) >= ABANDONED_AFTER_MS)
}

export function closeAbandoned(turn: RoomTurn): Refusal | undefined {
  if (!isAbandoned(turn.state.room, turn.awaySince, turn.seat, turn.now)) {
    const message = `The others must have been away for ${ABANDONED_AFTER_MS / 60_000} minutes`
    return refuse('not-allowed', message, 'not-abandoned')
  }
  endGame(turn, { winners: [], reason: 'abandoned' })
}
