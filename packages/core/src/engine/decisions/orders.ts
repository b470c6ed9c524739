import type { MatchResult } from '../../protocol/match'
import { type Refusal, refuse } from '../../protocol/refusal'
import { isHost, type Seat, seatOf } from '../../protocol/room'
import { concede, endGame } from './ending'
import { passHost, stepDown, vacateSeat } from './lobby'
import { matchOver } from './match'
import type { RoomDecision } from './room-decision'

/** What the club's owner or a tournament's organiser has a room do. It comes from the server, never from a client. */
export type Order =
  /** The player was banned or erased. */
  | { type: 'player-expelled'; playerId: string }
  | { type: 'player-renamed'; playerId: string; name: string }
  | { type: 'room-closed' }
  | { type: 'time-added'; minutes: number }
  /** It ends a running game that way too, and replaces any earlier result of the match. */
  | { type: 'match-ruled'; winner: MatchResult['winner'] }

type Steward = RoomDecision<null>

const nothingToDo = refuse('outdated', 'There is nothing left to do')

/** A running game is conceded. Its seat stays theirs, so that nobody else ever reads what they held. */
function expel(decision: Steward, playerId: string): Refusal | undefined {
  const { state, emit } = decision
  const { room } = state
  const seat = seatOf(room, playerId)
  const holder = seat === null ? undefined : room.seats[seat]
  if (seat === null) return isHost(room, playerId) ? stepDown(decision) : nothingToDo
  if (!holder || holder.isGone) return nothingToDo
  const isMatchOpen = room.match?.result === null && (room.status === 'playing' || room.tournament !== null)
  if (room.status === 'lobby' && !room.tournament) return void vacateSeat(decision, seat, { wasRemoved: true })
  emit({ type: 'player-expelled', seat })
  if (isMatchOpen) emit({ type: 'match-ended', result: { winner: seat === 0 ? 1 : 0, reason: 'forfeit' } })
  if (room.status === 'playing' && holder.bot?.role !== 'heir') concede({ ...decision, seat })
  if (room.hostId === playerId) passHost(decision)
}

function rename({ state, emit }: Steward, playerId: string, name: string): Refusal | undefined {
  const seat = seatOf(state.room, playerId)
  if (seat === null || state.room.seats[seat]?.name === name) return nothingToDo
  emit({ type: 'player-renamed', seat, name })
}

function close(decision: Steward): Refusal | undefined {
  const { room } = decision.state
  if (room.door.isClosed) return nothingToDo
  // Not by `endGame`, since a game that was broken off settles no match.
  if (room.status === 'playing')
    decision.emit({ type: 'game-ended', gameNumber: room.gameNumber, result: { winners: [], reason: 'closed' } })
  decision.emit({ type: 'room-closed' })
}

function addTime({ state, now, emit }: Steward, minutes: number): Refusal | undefined {
  const { match } = state.room
  if (!match || match.deadline === null) return refuse('not-allowed', 'No clock is running here', 'no-clock')
  if (match.result) return matchOver
  emit({ type: 'clock-set', deadline: Math.max(match.deadline, now) + minutes * 60_000 })
}

function rule(decision: Steward, winner: MatchResult['winner']): Refusal | undefined {
  const { match, status } = decision.state.room
  if (!match) return refuse('not-allowed', 'No match is played here')
  if (winner === null && match.needsWinner) return refuse('not-allowed', 'This match needs a winner', 'needs-winner')
  if (match.result?.winner === winner) return nothingToDo
  const winners: Seat[] = winner === null ? [] : [winner]
  decision.emit({ type: 'match-ended', result: { winner, reason: 'ruled' } })
  if (status === 'playing') endGame(decision, { winners, reason: 'ruled' })
}

/** An order that has been carried out already is refused as `outdated`, so all but `time-added` can be given twice. */
export function decideOrder(decision: Steward, order: Order): Refusal | undefined {
  switch (order.type) {
    case 'player-expelled':
      return expel(decision, order.playerId)
    case 'player-renamed':
      return rename(decision, order.playerId, order.name)
    case 'room-closed':
      return close(decision)
    case 'time-added':
      return addTime(decision, order.minutes)
    case 'match-ruled':
      return rule(decision, order.winner)
  }
}
