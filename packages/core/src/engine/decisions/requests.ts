import { MAX_SEAT_CLAIMS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import { isOpenToClaims, otherPeople, type RoomRequest, type Seat, seatOf } from '../../protocol/room'
import { clone } from '../clone'
import type { RoomCommandOf } from '../room-commands'
import type { RoomEvent } from '../room-events'
import { endGame } from './ending'
import { reopenLobby } from './lobby'
import { checkDraw, matchOver } from './match'
import type { RoomDecision } from './room-decision'
import { planUndo, rewind } from './undo'

type Outcome = Extract<RoomEvent, { type: 'request-closed' }>['outcome']

const noLongerOpen = refuse('outdated', 'That request is no longer open', 'request-closed')

function close({ seat, emit }: RoomDecision<Seat | null>, request: RoomRequest, outcome: Outcome): void {
  emit({ type: 'request-closed', request: clone(request), outcome, seat })
}

/** A player has one request open at a time. */
export function withdrawRequestOf(decision: RoomDecision<Seat | null>, playerId: string): void {
  const request = decision.state.room.requests.find((open) => open.playerId === playerId)
  if (request) close(decision, request, 'withdrawn')
}

function open(decision: RoomDecision<Seat | null>, request: RoomRequest): undefined {
  withdrawRequestOf(decision, decision.playerId)
  decision.emit({ type: 'request-opened', request })
}

function askOrGrant(decision: RoomDecision, request: RoomRequest): undefined {
  if (request.awaited.length > 0 && !decision.state.room.isSolo) return open(decision, request)
  grant(decision, request)
}

function grant(decision: RoomDecision, request: RoomRequest): void {
  const { room } = decision.state
  switch (request.kind) {
    case 'undo':
      lapseUndoRequests(decision)
      return rewind(decision, request)
    case 'result':
      return endGame(decision, { winners: [...request.winners], reason: 'agreed' })
    case 'rematch':
      return reopenLobby(decision)
    case 'claim': {
      const { seat, playerId, name } = request
      return decision.emit({ type: 'seat-claimed', seat, playerId, name, gameNumber: room.gameNumber })
    }
  }
}

function approve(decision: RoomDecision, request: RoomRequest): undefined {
  if (request.awaited.length > 1) {
    decision.emit({ type: 'request-approved', requestId: request.requestId, seat: decision.seat })
    return
  }
  close(decision, request, 'accepted')
  grant(decision, request)
}

function askOthers({ seq, playerId, seat, state }: RoomDecision): Omit<RoomRequest, 'kind'> {
  return { requestId: seq, playerId, seat, awaited: otherPeople(state.room, seat) }
}

function awaiting({ state, seat }: RoomDecision): RoomRequest[] {
  return state.room.requests.filter(({ awaited }) => awaited.includes(seat))
}

/** Consent was asked for the table as it stood, so any change to it ends the question. */
export function lapseUndoRequests(decision: RoomDecision): void {
  for (const request of decision.state.room.requests) if (request.kind === 'undo') close(decision, request, 'lapsed')
}

export function requestUndo(decision: RoomDecision, { fromSeq }: RoomCommandOf<'undo-requested'>): Refusal | undefined {
  const plan = planUndo(decision.state, decision.seat, fromSeq)
  if (!plan)
    return refuse(
      fromSeq === undefined ? 'not-allowed' : 'outdated',
      'There is no such move to undo',
      'nothing-to-undo',
    )
  return askOrGrant(decision, { ...askOthers(decision), kind: 'undo', ...plan })
}

export function proposeResult(decision: RoomDecision, command: RoomCommandOf<'result-proposed'>): Refusal | undefined {
  if (decision.game.isCooperative) return refuse('not-allowed', 'Only its rules decide a co-operative game')
  const winners = [...new Set(command.winners)].sort((left, right) => left - right)
  if (winners.some((seat) => !decision.state.room.seats[seat]))
    return refuse('invalid-command', 'winners: No such player')
  const refusal = checkDraw(decision.state.room, winners)
  if (refusal) return refusal
  const same = awaiting(decision).find(
    (request) => request.kind === 'result' && String(request.winners) === String(winners),
  )
  return same ? approve(decision, same) : askOrGrant(decision, { ...askOthers(decision), kind: 'result', winners })
}

export function requestRematch(decision: RoomDecision): Refusal | undefined {
  const { tournament, match } = decision.state.room
  if (tournament && match?.result) return matchOver
  const same = awaiting(decision).find(({ kind }) => kind === 'rematch')
  return same ? approve(decision, same) : askOrGrant(decision, { ...askOthers(decision), kind: 'rematch' })
}

/** A spectator asks to take over from a bot. */
export function requestSeat(decision: RoomDecision<Seat | null>, seat: Seat): Refusal | undefined {
  const { state, seq, playerId, name } = decision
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
  return open(decision, { kind: 'claim', requestId: seq, playerId, name, seat, awaited })
}

export function answerRequest(decision: RoomDecision, command: RoomCommandOf<'request-answered'>): Refusal | undefined {
  const request = decision.state.room.requests.find(({ requestId }) => requestId === command.requestId)
  if (!request) return noLongerOpen
  if (!request.awaited.includes(decision.seat)) return refuse('not-allowed', 'You were not asked')
  return command.isAccepted ? approve(decision, request) : void close(decision, request, 'declined')
}

export function withdrawRequest(decision: RoomDecision<Seat | null>, requestId: number): Refusal | undefined {
  const request = decision.state.room.requests.find((open) => open.requestId === requestId)
  if (!request) return noLongerOpen
  if (request.playerId !== decision.playerId) return refuse('not-owner', 'That request is not yours')
  close(decision, request, 'withdrawn')
}
