import { ABANDONED_AFTER_MS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import { type GameResult, otherPeople, otherSeats, type Room, type RoomStatus, type Seat } from '../../protocol/room'
import { settleMatch } from './match'
import type { RoomDecision } from './room-decision'

/** Refuses a command that was meant for another game, or for another stage of this one. */
export function checkGame(room: Room, status: RoomStatus, gameNumber = room.gameNumber): Refusal | undefined {
  if (gameNumber !== room.gameNumber) return refuse('outdated', 'That game is over', 'game-over')
  if (room.status === status) return undefined
  if (room.status === 'finished') return refuse('not-allowed', 'The game is over', 'game-over')
  if (room.status === 'playing') return refuse('not-allowed', 'The game is still running', 'game-running')
  return refuse('not-allowed', 'The game has not started', 'not-started')
}

export function endGame(decision: RoomDecision<Seat | null>, result: GameResult): void {
  decision.emit({ type: 'game-ended', gameNumber: decision.state.room.gameNumber, result })
  settleMatch(decision)
}

/** While two others can play on and one of them is a person, a bot takes the seat over; otherwise the game ends. */
export function concede(decision: RoomDecision): undefined {
  const { game, state, seat, emit } = decision
  const others = otherSeats(state.room, seat).filter((other) => state.room.seats[other]?.bot?.role !== 'heir')
  const level = game.autoplay?.bots?.standInLevel
  emit({ type: 'game-conceded', seat })
  if (level !== undefined && others.length > 1 && otherPeople(state.room, seat).length > 0) {
    return void emit({ type: 'bot-stood-in', seat, bot: { level, role: 'heir' } })
  }
  endGame(decision, { winners: game.isCooperative ? [] : others, reason: 'conceded' })
}

/** Whether all the other players have been away for so long that this seat may close the game. */
export function isAbandoned(room: Room, awaySince: readonly (number | null)[], seat: Seat, now: number): boolean {
  const others = otherPeople(room, seat)
  return others.length > 0 && others.every((other) => now - (awaySince[other] ?? now) >= ABANDONED_AFTER_MS)
}

export function closeAbandoned(decision: RoomDecision): Refusal | undefined {
  if (!isAbandoned(decision.state.room, decision.awaySince(), decision.seat, decision.now)) {
    const message = `The others must have been away for ${ABANDONED_AFTER_MS / 60_000} minutes`
    return refuse('not-allowed', message, 'not-abandoned')
  }
  endGame(decision, { winners: [], reason: 'abandoned' })
}
