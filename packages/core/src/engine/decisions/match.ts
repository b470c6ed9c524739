import { LATE_GAME_MS, leaderBy, OVERTIME_MS, OVERTIME_TURNS } from '../../protocol/match'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { Room, Seat } from '../../protocol/room'
import type { RoomDecision } from './room-decision'

type AnyDecision = RoomDecision<Seat | null>

export const matchOver = refuse('not-allowed', 'The match is over', 'match-over')

/** Call it as a game starts. */
export function startClock({ state, now, emit }: AnyDecision): void {
  const { match } = state.room
  if (!match || match.minutes === null) return
  if (match.deadline === null) emit({ type: 'clock-set', deadline: now + match.minutes * 60_000 })
  else if (match.deadline <= now) emit({ type: 'clock-set', deadline: now + LATE_GAME_MS })
}

/** Ends the match if its games have decided it, or if it is out of games or time. Call it between games. */
export function settleMatch({ state, now, emit }: AnyDecision): void {
  const { match } = state.room
  if (!match || match.result) return
  const winner = leaderBy(match.wins)
  const isPlayedOut = Math.max(...match.wins) > match.bestOf / 2 || match.gameCount >= match.bestOf
  const isOutOfTime = match.deadline !== null && match.deadline <= now
  if ((!isPlayedOut && !isOutOfTime) || (winner === null && match.needsWinner)) return
  emit({ type: 'match-ended', result: { winner, reason: isPlayedOut ? 'games' : 'time' } })
}

/** When `callTime` is due, if it has anything to do. */
export function timeCallDueAt({ match, status }: Room): number | undefined {
  if (!match || match.result || match.deadline === null) return undefined
  if (status === 'playing') return match.overtime ? undefined : match.deadline
  // Time settles nothing where no game was played, or where a level score needs a decider.
  const canSettle = match.gameCount > 0 && (!match.needsWinner || leaderBy(match.wins) !== null)
  return canSettle ? match.deadline : undefined
}

/** A running game gets its last turns, and is still ended by its players. Between games, the score stands. */
export function callTime(decision: AnyDecision): undefined {
  const { game, state, now, emit } = decision
  if (state.room.status !== 'playing') return void settleMatch(decision)
  const lastTurn = (game.matches?.turnOf(state.game) ?? 0) + OVERTIME_TURNS
  emit({ type: 'time-called', lastTurn, endsAt: now + OVERTIME_MS })
}

/** A game that has to decide its match cannot be agreed drawn. */
export function checkDraw({ match }: Room, winners: readonly Seat[]): Refusal | undefined {
  const isDecider = match?.needsWinner && leaderBy(match.wins) === null && match.gameCount + 1 >= match.bestOf
  return isDecider && winners.length !== 1
    ? refuse('not-allowed', 'This match needs a winner', 'needs-winner')
    : undefined
}
