import { type Room, type Seat, seatOf, type Typed } from '../../protocol/room'
import type { Presence, Role, RoomSignal, Snapshot, Spectator, Update } from '../../protocol/wire'
import { checkDoor } from '../decisions/door'
import type { AnyGame, Viewer } from '../game'
import { redactEvents } from '../redact'
import type { RoomState } from '../room-state'

export interface Member {
  playerId: string
  name: string
  role: Role
}

/** Where one connection's messages go: plain functions that use no `this` and never throw. */
export interface Outlet {
  snapshot(snapshot: Snapshot): void
  update(update: Update): void
  presence(presence: Presence): void
  signal(signal: RoomSignal): void
  /** The host cannot serve this connection any more: close the transport, so that the client connects again. */
  drop(): void
}

export interface Attendee extends Member {
  outlet: Outlet
  seat: Seat | null
  /** Updates flow only after the first snapshot. */
  isSynced: boolean
  /** Its requests for history, which are read one after another. */
  reading: Promise<void>
}

export function seatFor({ playerId, role }: Member, room: Room): Seat | null {
  return role === 'player' ? seatOf(room, playerId) : null
}

/** Whether the door no longer lets a connection stay. One that has no seat counts as watching. */
export function isShutOut({ room }: RoomState, { playerId }: Member): boolean {
  return checkDoor(room, playerId, 'spectator') !== undefined
}

/** What a connection may see of the live game. */
export function viewerFor(game: AnyGame, state: RoomState, { seat, playerId }: Attendee): Viewer {
  if (seat !== null) return seat
  const guestOf = game.guestOf?.(state.game, playerId) ?? []
  return guestOf.length > 0 ? { guestOf } : 'spectator'
}

/** Gives each connection its share of an entry's events. Most spectators see the same, and are handed the same list. */
export function redactorOf(game: AnyGame, state: RoomState, events: Typed[]): (attendee: Attendee) => Typed[] {
  const byViewer = new Map<Seat | string, Typed[]>()
  return (attendee) => {
    const viewer = viewerFor(game, state, attendee)
    const key = typeof viewer === 'object' ? viewer.guestOf.join() : viewer
    const redacted = byViewer.get(key) ?? redactEvents(game, events, viewer)
    byViewer.set(key, redacted)
    return redacted
  }
}

/** Who is connected. It counts connections, so a dead one that closes late never marks a rejoined seat away. */
export class Audience {
  readonly attendees = new Set<Attendee>()
  readonly #leftAt = new Map<Seat, number>()

  get watchingCount(): number {
    return [...this.attendees].filter(({ role }) => role === 'spectator').length
  }

  /** Each person once. A seated player is not one of them, even on a connection that only watches. */
  spectators(room: Room): Spectator[] {
    const watching = [...this.attendees].filter(
      ({ role, playerId }) => role === 'spectator' && seatOf(room, playerId) === null,
    )
    return [...new Map(watching.map(({ playerId, name }) => [playerId, { playerId, name }])).values()]
  }

  synced(): Attendee[] {
    return [...this.attendees].filter(({ isSynced }) => isSynced)
  }

  remove(attendee: Attendee, now: number): boolean {
    if (attendee.seat !== null) this.#leftAt.set(attendee.seat, now)
    return this.attendees.delete(attendee)
  }

  /** After a restart nobody's leaving is remembered, so the seat's last command stands in for it. */
  awaySince({ room, activeAt }: RoomState): (number | null)[] {
    return room.seats.map((holder, seat) => {
      if (!holder || holder.bot?.role === 'own') return null
      for (const { playerId, role } of this.attendees)
        if (role === 'player' && playerId === holder.playerId) return null
      return this.#leftAt.get(seat) ?? activeAt[seat] ?? 0
    })
  }

  presence(state: RoomState): Presence {
    const spectators = this.spectators(state.room)
    return { awaySince: this.awaySince(state), spectators, spectatorCount: spectators.length }
  }
}
