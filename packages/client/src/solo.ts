import {
  type AnyGame,
  createRoomState,
  type Member,
  type Random,
  type Room,
  type RoomState,
  type Seat,
} from '@playuniare/core/engine'
import type { ReplayFrame } from './replay-player'

/** The stand-in player who holds a seat of a solo room. */
export function soloMember(room: Room, seat: Seat): Member {
  const holder = room.seats[seat]
  if (!holder) throw new Error(`Seat ${seat} is empty`)
  return { playerId: holder.playerId, name: holder.name, role: 'player' }
}

/** A solo lobby with one seat for each name, all taken. Store it as the room's first snapshot. */
export function createSoloRoom(game: AnyGame, setup: { code: string; names: string[]; options?: unknown }): RoomState {
  const { code, names } = setup
  const options = game.schemas.options.parse(setup.options ?? {})
  const state = createRoomState(game, { code, hostId: 'solo-0', options, seatCount: names.length, isSolo: true })
  state.room.seats = names.map((name, seat) => ({ playerId: `solo-${seat}`, name, isReady: false }))
  return state
}

/** A solo room, already playing, that goes on from a moment of a replay; undefined if the game cannot do that. */
export function takeOver(
  game: AnyGame,
  { room, view }: ReplayFrame,
  code: string,
  random: Random,
): RoomState | undefined {
  if (!game.fillIn) return undefined
  const state = createSoloRoom(game, {
    code,
    names: room.seats.map((holder) => holder?.name ?? ''),
    options: room.options,
  })
  return { ...state, room: { ...state.room, status: 'playing', gameNumber: 1 }, game: game.fillIn(view, random) }
}
