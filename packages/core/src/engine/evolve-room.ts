import { newMatch } from '../protocol/match'
import { isOpenToClaims, type Room, type RoomStatus, type Typed } from '../protocol/room'
import { clone } from './clone'
import type { AnyGame } from './game'
import { isRoomEvent, isStateCarrier, type RoomEvent } from './room-events'

/** Applies any event in place, to a full state or a view, and returns it, or the state that replaces it. */
export function applyEvent(game: AnyGame, room: Room, state: unknown, event: Typed, seq: number): unknown {
  if (isRoomEvent(event)) for (const evolve of [evolveRoom, evolveDoor, evolveMatch]) evolve(room, event, seq)
  else game.evolve(state, event)
  return isStateCarrier(event) ? clone(event.state) : state
}

function evolveRoom(room: Room, event: RoomEvent, seq: number): void {
  switch (event.type) {
    case 'seat-taken':
      room.seats[event.seat] = { playerId: event.playerId, name: event.name, isReady: false }
      if (event.bot) updateHolder(room, event.seat, { bot: { ...event.bot }, isReady: true })
      room.seatedSeqs[event.seat] = seq
      room.score.fill(0)
      if (event.playerId === room.hostId) room.hasHostLeft = false
      // Open requests end, since the new player was not among those asked.
      room.requests = []
      return
    case 'seat-claimed':
      room.seats[event.seat] = { playerId: event.playerId, name: event.name, isReady: room.status !== 'lobby' }
      room.seatedSeqs[event.seat] = seq
      room.requests = []
      return
    case 'bot-stood-in':
      room.requests = []
      return updateHolder(room, event.seat, { bot: { ...event.bot } })
    case 'bot-stood-down':
      return void delete room.seats[event.seat]?.bot
    case 'player-expelled':
      room.requests = []
      return updateHolder(room, event.seat, { isGone: true })
    case 'seat-left':
      if (room.seats[event.seat]?.playerId === room.hostId && !event.staysHost) room.hasHostLeft = true
      room.seats[event.seat] = null
      room.requests = []
      return
    case 'host-left':
      room.hasHostLeft = true
      return
    case 'host-changed':
      room.hostId = event.hostId
      room.hasHostLeft = false
      return
    case 'player-renamed':
      return updateHolder(room, event.seat, { name: event.name })
    case 'player-readied':
      return updateHolder(room, event.seat, { isReady: event.isReady })
    case 'options-changed':
      room.options = clone(event.options)
      return clearReadiness(room)
    case 'game-started':
      room.gameNumber = event.gameNumber
      return changeStatus(room, 'playing', seq)
    case 'game-ended':
      room.result = clone(event.result)
      for (const seat of event.result.winners) room.score[seat] = (room.score[seat] ?? 0) + 1
      for (const holder of room.seats) if (holder?.bot?.role !== 'own') delete holder?.bot
      return changeStatus(room, 'finished', seq)
    case 'lobby-reopened':
      room.result = null
      clearReadiness(room)
      return changeStatus(room, 'lobby', seq)
    case 'request-opened':
      // Old logs hold claims on people's seats, which must not be put to anyone again.
      if (event.request.kind !== 'claim' || isOpenToClaims(room, event.request.seat))
        room.requests.push(clone(event.request))
      return
    case 'request-approved':
      for (const request of room.requests) {
        if (request.requestId === event.requestId)
          request.awaited = request.awaited.filter((seat) => seat !== event.seat)
      }
      return
    case 'request-closed':
      room.requests = room.requests.filter(({ requestId }) => requestId !== event.request.requestId)
  }
}

function evolveDoor({ door }: Room, event: RoomEvent): void {
  switch (event.type) {
    case 'door-changed': {
      const { isListed, isLocked, allowsSpectators, guestIds } = event
      return void Object.assign(door, { isListed, isLocked, allowsSpectators, guestIds: [...guestIds] })
    }
    case 'player-blocked':
      return void door.blocked.push({ playerId: event.playerId, name: event.name })
    case 'player-unblocked':
      door.blocked = door.blocked.filter(({ playerId }) => playerId !== event.playerId)
      return
    case 'room-closed':
      return void Object.assign(door, { isClosed: true, isListed: false })
  }
}

function evolveMatch(room: Room, event: RoomEvent): void {
  if (event.type === 'match-set') {
    room.match = event.bestOf === 1 && event.minutes === null ? null : newMatch(event)
    return clearReadiness(room)
  }
  const { match } = room
  if (!match) return
  switch (event.type) {
    case 'clock-set':
      return void Object.assign(match, { deadline: event.deadline, overtime: null })
    case 'time-called':
      match.overtime = { lastTurn: event.lastTurn, endsAt: event.endsAt }
      return
    case 'game-ended': {
      const [winner, ...others] = event.result.winners
      if (winner !== undefined && others.length === 0) match.wins[winner] = (match.wins[winner] ?? 0) + 1
      match.gameCount++
      match.overtime = null
      return
    }
    case 'match-ended':
      match.result = { ...event.result }
      // Such as one for the next game.
      room.requests = []
      return
    // A match is between two players, so another begins when either changes, and after one that is over.
    case 'seat-left':
      if (!match.result) room.match = newMatch(match)
      return
    case 'seat-taken':
    case 'lobby-reopened':
      if (match.result) room.match = newMatch(match)
  }
}

function updateHolder(room: Room, seat: number, change: Partial<NonNullable<Room['seats'][number]>>): void {
  const holder = room.seats[seat]
  if (holder) Object.assign(holder, change)
}

function clearReadiness(room: Room): void {
  for (const holder of room.seats) if (holder) holder.isReady = holder.bot !== undefined
}

function changeStatus(room: Room, status: RoomStatus, seq: number): void {
  room.status = status
  room.statusSeq = seq
  room.requests = []
}
