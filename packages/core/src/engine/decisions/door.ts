import { type DoorRefusal, knock } from '../../protocol/door'
import { MAX_BLOCKED_PLAYERS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import { isHost, type Room, type Seat, seatOf } from '../../protocol/room'
import type { Role } from '../../protocol/wire'
import type { RoomCommandOf } from '../room-commands'
import { freeSeat, hostOnly } from './lobby'
import { withdrawRequestOf } from './requests'
import type { RoomDecision } from './room-decision'

const REFUSALS: Record<DoorRefusal, string> = {
  'room-closed': 'The room was closed by the club’s owner',
  blocked: 'The host has blocked you from this room',
  'room-locked': 'The room is locked',
  'no-spectators': 'The room takes no spectators',
}

export function checkDoor(room: Room, playerId: string, role: Role): Refusal | undefined {
  const belongs = seatOf(room, playerId) !== null || isHost(room, playerId)
  const reason = knock(room.door, { playerId, belongs })
  if (reason === null || (reason === 'no-spectators' && role === 'player')) return undefined
  return refuse('not-allowed', REFUSALS[reason], reason)
}

export function changeDoor(
  { state: { room }, playerId, spectators, emit }: RoomDecision<Seat | null>,
  command: RoomCommandOf<'door-changed'>,
): Refusal | undefined {
  if (!isHost(room, playerId)) return hostOnly
  const { door } = room
  const { isListed = door.isListed, isLocked = door.isLocked, allowsSpectators = door.allowsSpectators } = command
  const guestIds = door.isLocked ? [...door.guestIds] : spectators().map((spectator) => spectator.playerId)
  emit({ type: 'door-changed', isListed, isLocked, allowsSpectators, guestIds: isLocked ? guestIds : [] })
}

/** Sends a spectator, or between games a player, out of the room, and keeps them out. */
export function blockPlayer(decision: RoomDecision<Seat | null>, blockedId: string): Refusal | undefined {
  const { room } = decision.state
  if (!isHost(room, decision.playerId)) return hostOnly
  if (blockedId === decision.playerId) return refuse('not-allowed', 'The host cannot be blocked')
  if (room.door.blocked.length >= MAX_BLOCKED_PLAYERS)
    return refuse('limit-reached', `A room blocks at most ${MAX_BLOCKED_PLAYERS} players`, 'block-limit')
  const person = [...room.seats, ...decision.spectators()].find((present) => present?.playerId === blockedId)
  if (!person) return refuse('not-found', 'That person is not in the room', 'not-here')
  const seat = seatOf(room, blockedId)
  const refusal = seat === null ? undefined : freeSeat(decision, seat)
  if (refusal) return refusal
  // A yes to their request for a bot's seat would let them back in.
  withdrawRequestOf(decision, blockedId)
  decision.emit({ type: 'player-blocked', playerId: blockedId, name: person.name })
}

export function unblockPlayer(decision: RoomDecision<Seat | null>, blockedId: string): Refusal | undefined {
  const { room } = decision.state
  if (!isHost(room, decision.playerId)) return hostOnly
  if (!room.door.blocked.some(({ playerId }) => playerId === blockedId))
    return refuse('outdated', 'That person is not blocked')
  decision.emit({ type: 'player-unblocked', playerId: blockedId })
}
