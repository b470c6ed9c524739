import type { Typed } from '@playuniare/core/engine'
import type {
  Ack,
  Failure,
  HistoryAck,
  HistoryQuery,
  Presence,
  Refusal,
  RoomSignal,
  Snapshot,
  Update,
} from '@playuniare/core/protocol'

export interface LinkListener {
  /** The whole state. It comes first on every connect, and after any change that is not sent as events. */
  snapshot(snapshot: Snapshot): void
  update(update: Update): void
  presence(presence: Presence): void
  signal(signal: RoomSignal): void
  /** The connection is down and the link is trying again. Replies that were due will never come. */
  lost(): void
  /** The room turned this client away for good. */
  refused(refusal: Refusal): void
}

/** A connection to a room. Replies are callbacks, so that they stay in order with updates. */
export interface Link {
  open(listener: LinkListener): void
  close(): void
  /** Drops the connection and connects again at once. */
  reconnect(): void
  command(name: string, payload: object, reply: (ack: Ack) => void): void
  requestSnapshot(reply: (snapshot: Snapshot | Failure) => void): void
  requestHistory(query: HistoryQuery, reply: (ack: HistoryAck) => void): void
  signal(signal: Typed): void
}
