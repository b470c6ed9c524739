import { z } from 'zod'
import type { Person } from './person'
import type { Refusal } from './refusal'
import type { Room, Seat, Typed } from './room'

export const roleSchema = z.enum(['player', 'spectator'])
export type Role = z.infer<typeof roleSchema>

export type Spectator = Person

export interface Presence {
  /** By seat: when its player's last connection closed; null while they are here, or the seat is free. */
  awaySince: (number | null)[]
  /** Everyone who is watching and has no seat. */
  spectators: Spectator[]
  spectatorCount: number
}

export interface Snapshot<View = unknown> {
  seq: number
  seat: Seat | null
  room: Room
  view: View
  presence: Presence
  /** The server's clock, so that every screen counts down to the same moment. */
  now: number
}

export interface Update {
  seq: number
  events: Typed[]
}

/** An update as the log keeps it. */
export interface HistoryEntry extends Update {
  at: number
}

export type Failure = { ok: false } & Refusal
export type Ack = ({ ok: true } & Update) | Failure

export const historyQuerySchema = z.object({ beforeSeq: z.int().min(0), limit: z.int().min(1) })
export type HistoryQuery = z.infer<typeof historyQuerySchema>
/** Oldest first. */
export type HistoryAck = { ok: true; entries: HistoryEntry[] } | Failure

/** Something a seat is doing this instant, such as a drag. Never stored. */
export interface RoomSignal {
  seat: Seat
  signal: Typed
}

export interface ServerEvents {
  'room-snapshot': (snapshot: Snapshot) => void
  'room-updated': (update: Update) => void
  'presence-changed': (presence: Presence) => void
  'room-signal': (signal: RoomSignal) => void
}

export const SNAPSHOT_REQUESTED = 'snapshot-requested'
export const HISTORY_REQUESTED = 'history-requested'
export const SIGNAL_SENT = 'signal-sent'
