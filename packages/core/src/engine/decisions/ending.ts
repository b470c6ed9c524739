import { ABANDONED_AFTER_MS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import { type GameResult, otherPeople, otherSeats, type Room, type RoomStatus, type Seat } from '../../protocol/room'
import type { AnyGame } from '../game'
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

function playingOthers(room: Room, seat: Seat): Seat[] {
  return otherSeats(room, seat).filter((other) => room.seats[other]?.bot?.role !== 'heir')
}

/** The level of the bot that would play on for a seat that concedes: it does while two others can, and one is a person. */
export function heirLevelOf(game: AnyGame, room: Room, seat: Seat): string | undefined {
  const canGoOn = playingOthers(room, seat).length > 1 && otherPeople(room, seat).length > 0
  return canGoOn ? game.autoplay?.bots?.standInLevel : undefined
}

export function concede(decision: RoomDecision): undefined {
  const { game, state, seat, emit } = decision
  const level = heirLevelOf(game, state.room, seat)
  emit({ type: 'game-conceded', seat })
  if (level !== undefined) return void emit({ type: 'bot-stood-in', seat, bot: { level, role: 'heir' } })
  const others = playingOthers(state.room, seat)
  const winner = others.length > 1 ? game.leaderAmong?.(state.game, others) : others[0]
  endGame(decision, { winners: game.isCooperative || typeof winner !== 'number' ? [] : [winner], reason: 'conceded' })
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
