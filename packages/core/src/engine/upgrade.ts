import { openDoor } from '../protocol/door'
import { isOpenToClaims, type Room, type Typed } from '../protocol/room'
import { currentFormats, type Formats, isNewer } from './formats'
import type { AnyGame, Upgrade } from './game'
import { isRoomEvent, isStateCarrier, type RoomEvent } from './room-events'
import { noUsage, type RoomState } from './room-state'

/** Takes the room's own data to the next format. Each function is handed the older shape. */
interface RoomUpgrade {
  room(room: Room): Room
  /** What only the host keeps. */
  state(state: RoomState): RoomState
  event(event: RoomEvent): RoomEvent
}

const toRoomFormat2: RoomUpgrade = {
  room: (room) => ({
    ...room,
    requests: room.requests.filter(({ kind, seat }) => kind !== 'claim' || isOpenToClaims(room, seat)),
  }),
  state: (state) => ({
    ...state,
    usage: { ...noUsage(), commandCount: state.seq - state.room.statusSeq },
  }),
  event: (event) => event,
}

const toRoomFormat3: RoomUpgrade = {
  room: (room) => ({
    ...room,
    hasHostLeft: room.seatedSeqs.some((seq) => seq > 0) && room.seats.every((holder) => !holder || holder.bot),
    door: openDoor(),
    match: null,
    tournament: null,
  }),
  state: (state) => ({ ...state, usage: { ...state.usage, hostCommandCount: 0 } }),
  event: (event) => event,
}

/** `roomUpgrades[0]` takes format 1 to 2, and so on up to `ROOM_FORMAT`. */
const roomUpgrades = [toRoomFormat2, toRoomFormat3]

function upgradesFrom(game: AnyGame, formats: Formats): { ofGame: readonly Upgrade[]; ofRoom: RoomUpgrade[] } {
  const { format, roomFormat = 1 } = formats
  if (isNewer(game, formats)) {
    throw new Error(`Format ${format} of ${game.id} in room format ${roomFormat} is newer than this release reads`)
  }
  return { ofGame: game.format.upgrades.slice(format - 1), ofRoom: roomUpgrades.slice(roomFormat - 1) }
}

export function upgradeGameState(game: AnyGame, state: unknown, formats: Formats): unknown {
  return upgradesFrom(game, formats).ofGame.reduce((older, upgrade) => upgrade.state(older), state)
}

function upgradeOptions(game: AnyGame, options: unknown, formats: Formats): unknown {
  return upgradesFrom(game, formats).ofGame.reduce((older, upgrade) => upgrade.options?.(older) ?? older, options)
}

export function upgradeRoom(game: AnyGame, stored: Room, formats: Formats): Room {
  const room = upgradesFrom(game, formats).ofRoom.reduce((older, upgrade) => upgrade.room(older), stored)
  return { ...room, options: upgradeOptions(game, room.options, formats) }
}

export function upgradeSnapshot(game: AnyGame, snapshot: RoomState): RoomState {
  const state = upgradesFrom(game, snapshot).ofRoom.reduce((older, upgrade) => upgrade.state(older), snapshot)
  return {
    ...state,
    ...currentFormats(game),
    room: upgradeRoom(game, state.room, snapshot),
    game: upgradeGameState(game, state.game, snapshot),
  }
}

export function upgradeEvents(game: AnyGame, events: Typed[], formats: Formats): Typed[] {
  const { ofGame, ofRoom } = upgradesFrom(game, formats)
  return events.map((stored) => {
    if (!isRoomEvent(stored)) return ofGame.reduce((older, upgrade) => upgrade.event(older), stored)
    const event = ofRoom.reduce((older, upgrade) => upgrade.event(older), stored)
    if (event.type === 'options-changed') return { ...event, options: upgradeOptions(game, event.options, formats) }
    return isStateCarrier(event) ? { ...event, state: upgradeGameState(game, event.state, formats) } : event
  })
}
