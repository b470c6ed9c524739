import { type MatchRules, newMatch } from '../protocol/match'
import type { Room, Typed } from '../protocol/room'
import type { AnyGame } from './game'
import type { Random } from './random'
import { createRoomState, type RoomSetup, type RoomState } from './room-state'

export interface ReservedSeat {
  playerId: string
  name: string
  /** The lobby command that sets the seat up, such as choosing a deck, with what that command needs. */
  setUp: { command: Typed; resource: unknown }
}

export interface Reservation extends Pick<RoomSetup, 'code' | 'hostId' | 'options'> {
  tournament: NonNullable<Room['tournament']>
  seats: [ReservedSeat, ReservedSeat]
  rules: MatchRules
  needsWinner: boolean
  /** The clock runs from this moment, whenever the players sit down. */
  now: number
}

/** A tournament's table: its players are seated and set up, and have only to say that they are ready. */
export function createReservedRoom(game: AnyGame, reservation: Reservation, random: Random): RoomState {
  const { code, hostId, options, tournament, seats, rules, needsWinner, now } = reservation
  const state = createRoomState(game, { code, hostId, options, seatCount: seats.length })
  const emit = (event: Typed): void => game.evolve(state.game, event)
  seats.forEach(({ playerId, name, setUp: { command, resource } }, seat) => {
    state.room.seats[seat] = { playerId, name, isReady: false }
    const refusal = game.decide(state.game, command, { seat, now, random, resource, emit })
    if (refusal) throw new Error(`Seat ${seat} could not be set up: ${refusal.message}`)
  })
  state.activeAt.fill(now)
  state.room.tournament = tournament
  state.room.match = { ...newMatch(rules, needsWinner), deadline: rules.minutes && now + rules.minutes * 60_000 }
  return state
}
