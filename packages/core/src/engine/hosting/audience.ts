import type { Presence, Role, RoomSignal, Snapshot, Update } from '../../protocol/wire'
import type { Seat } from '../game'
import { type Room, seatOf } from '../room'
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
}

export function seatFor({ playerId, role }: Member, room: Room): Seat | null {
  return role === 'player' ? seatOf(room, playerId) : null
}

/** Who is connected. It counts connections, so a dead one that closes late never marks a rejoined seat away. */
export class Audience {
  readonly attendees = new Set<Attendee>()
  readonly #leftAt = new Map<Seat, number>()

  get spectatorCount(): number {
    return [...this.attendees].filter(({ role }) => role === 'spectator').length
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
    return { awaySince: this.awaySince(state), spectatorCount: this.spectatorCount }
  }
}
