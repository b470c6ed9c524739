import { MAX_SEAT_CLAIMS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import { isOpenToClaims, otherPeople, type RoomRequest, type Seat, seatOf } from '../../protocol/room'
import { clone } from '../clone'
import type { RoomCommandOf } from '../room-commands'
import type { RoomEvent } from '../room-events'
import { endGame } from './ending'
import { reopenLobby } from './lobby'
import type { RoomTurn } from './room-turn'
import { planUndo, rewind } from './undo'

type Outcome = Extract<RoomEvent, { type: 'request-closed' }>['outcome']

const noLongerOpen = refuse('outdated', 'That request is no longer open', 'request-closed')

function close({ seat, emit }: RoomTurn<Seat | null>, request: RoomRequest, outcome: Outcome): void {
  emit({ type: 'request-closed', request: clone(request), outcome, seat })
}

/** A player has one request open at a time. */
function open(turn: RoomTurn<Seat | null>, request: RoomRequest): undefined {
  const earlier = turn.state.room.requests.find(({ playerId }) => playerId === turn.playerId)
  if (earlier) close(turn, earlier, 'withdrawn')
  turn.emit({ type: 'request-opened', request })
}

function askOrGrant(turn: RoomTurn, request: RoomRequest): undefined {
  if (request.awaited.length > 0 && !turn.state.room.isSolo) return open(turn, request)
  grant(turn, request)
}

function grant(turn: RoomTurn, request: RoomRequest): void {
  const { room } = turn.state
  switch (request.kind) {
    case 'undo':
      lapseUndoRequests(turn)
      return rewind(turn, request)
    case 'result':
      return endGame(turn, { winners: [...request.winners], reason: 'agreed' })
    case 'rematch':
      return reopenLobby(turn)
    case 'claim': {
      const { seat, playerId, name } = request
      return turn.emit({ type: 'seat-claimed', seat, playerId, name, gameNumber: room.gameNumber })
    }
  }
}

function approve(turn: RoomTurn, request: RoomRequest): undefined {
  if (request.awaited.length > 1) {
    turn.emit({ type: 'request-approved', requestId: request.requestId, seat: turn.seat })
    return
  }
  close(turn, request, 'accepted')
  grant(turn, request)
}

function askOthers({ seq, playerId, seat, state }: RoomTurn): Omit<RoomRequest, 'kind'> {
  return { requestId: seq, playerId, seat, awaited: otherPeople(state.room, seat) }
}

function awaiting({ state, seat }: RoomTurn): RoomRequest[] {
  return state.room.requests.filter(({ awaited }) => awaited.includes(seat))
}

/** Consent was asked for the table as it stood, so any change to it ends the question. */
export function lapseUndoRequests(turn: RoomTurn): void {
  for (const request of turn.state.room.requests) if (request.kind === 'undo') close(turn, request, 'lapsed')
}

export function requestUndo(turn: RoomTurn, { fromSeq }: RoomCommandOf<'undo-requested'>): Refusal | undefined {
  const plan = planUndo(turn.state, turn.seat, fromSeq)
  if (!plan)
    return refuse(
      fromSeq === undefined ? 'not-allowed' : 'outdated',
      'There is no such move to undo',
      'nothing-to-undo',
    )
  return askOrGrant(turn, { ...askOthers(turn), kind: 'undo', ...plan })
}

export function proposeResult(turn: RoomTurn, command: RoomCommandOf<'result-proposed'>): Refusal | undefined {
  const winners = [...new Set(command.winners)].sort((left, right) => left - right)
  if (winners.some((seat) => !turn.state.room.seats[seat])) return refuse('invalid-command', 'winners: No such player')
  const same = awaiting(turn).find(
    (request) => request.kind === 'result' && String(request.winners) === String(winners),
  )
  return same ? approve(turn, same) : askOrGrant(turn, { ...askOthers(turn), kind: 'result', winners })
}

export function requestRematch(turn: RoomTurn): undefined {
  const same = awaiting(turn).find(({ kind }) => kind === 'rematch')
  return same ? approve(turn, same) : askOrGrant(turn, { ...askOthers(turn), kind: 'rematch' })
}

/** A spectator asks to take over from a bot. */
export function requestSeat(turn: RoomTurn<Seat | null>, seat: Seat): Refusal | undefined {
  const { state, seq, playerId, name } = turn
  const { room } = state
  if (seatOf(room, playerId) !== null) return refuse('not-allowed', 'You already have a seat', 'already-seated')
  if (!room.seats[seat]) return refuse('outdated', 'That seat is free')
  if (!isOpenToClaims(room, seat))
    return refuse('not-allowed', 'Only its own player may sit in that seat', 'seat-of-person')
  if (state.usage.claimCount >= MAX_SEAT_CLAIMS) {
    return refuse('limit-reached', `Seats can be asked for at most ${MAX_SEAT_CLAIMS} times a game`, 'claim-limit')
  }
  const awaited = otherPeople(room, seat)
  if (awaited.length === 0) return refuse('not-allowed', 'No other player is seated to approve it', 'no-approver')
  if (
    room.requests.some((request) => request.kind === 'claim' && request.seat === seat && request.playerId !== playerId)
  ) {
    return refuse('not-allowed', 'Someone else has asked for that seat', 'already-claimed')
  }
  return open(turn, { kind: 'claim', requestId: seq, playerId, name, seat, awaited })
}

export function answerRequest(turn: RoomTurn, command: RoomCommandOf<'request-answered'>): Refusal | undefined {
  const request = turn.state.room.requests.find(({ requestId }) => requestId === command.requestId)
  if (!request) return noLongerOpen
  if (!request.awaited.includes(turn.seat)) return refuse('not-allowed', 'You were not asked')
  return command.isAccepted ? approve(turn, request) : void close(turn, request, 'declined')
}

export function withdrawRequest(turn: RoomTurn<Seat | null>, requestId: number): Refusal | undefined {
  const request = turn.state.room.requests.find((open) => open.requestId === requestId)
  if (!request) return noLongerOpen
  if (request.playerId !== turn.playerId) return refuse('not-owner', 'That request is not yours')
  close(turn, request, 'withdrawn')
}
