import { type AnyGame, applyEvent, type Room, type Seat, type Typed } from '@playuniare/core/engine'
import {
  type Ack,
  type HistoryEntry,
  type HistoryQuery,
  MAX_SOCKET_MESSAGE_BYTES,
  type Presence,
  type Refusal,
  refuse,
  type RoomSignal,
  type Snapshot,
  type Update,
} from '@playuniare/core/protocol'
import { createNanoEvents } from 'nanoevents'
import type { Link } from './link'
import { Outbox, type PendingCommand } from './outbox'

export type ConnectionState = 'connecting' | 'online' | 'reconnecting' | 'refused' | 'closed'

/** The room as this client knows it, from confirmed events only. `room` and `view` are changed in place. */
export interface ClientState {
  seq: number
  seat: Seat | null
  room: Room
  view: unknown
  presence: Presence
}

export interface ClientEvents {
  /** The state, the connection or the pending commands changed. */
  change: undefined
  /** An update was applied, this client's own included. */
  entry: HistoryEntry
  /** The state was replaced, so entries may have been skipped. */
  snapshot: Snapshot
  signal: RoomSignal
  /** One of this client's commands was refused. */
  refusal: { refusal: Refusal; command: Typed }
}

type Listeners = { [Name in keyof ClientEvents]: (payload: ClientEvents[Name]) => void }

const SNAPSHOT_TIMEOUT_MS = 5000
// What the command id and Socket.IO's framing add to a command.
const ENVELOPE_BYTES = 128
const encoder = new TextEncoder()
const closed = refuse('unavailable', 'The client was closed before an answer came')

/** Follows one room over a link, and sends commands exactly once and in order, across reconnects. */
export class RoomClient {
  readonly game: AnyGame
  /** Undefined until the first snapshot. */
  state: ClientState | undefined
  connection: ConnectionState = 'connecting'
  /** Why the connection is `refused`. */
  refusal: Refusal | undefined
  readonly #link: Link
  readonly #outbox: Outbox
  readonly #events = createNanoEvents<Listeners>()
  #clockOffset = 0
  #snapshotTimer: ReturnType<typeof setTimeout> | undefined

  constructor(game: AnyGame, link: Link) {
    this.game = game
    this.#link = link
    this.#outbox = new Outbox(link, (ack, command) => {
      if (ack.ok) this.#apply(ack)
      else this.#events.emit('refusal', { refusal: ack, command })
      this.#events.emit('change', undefined)
    })
    link.open({
      snapshot: (snapshot) => this.#replace(snapshot),
      update: (update) => {
        if (this.#apply(update)) this.#events.emit('change', undefined)
      },
      presence: (presence) => {
        if (this.state) this.state.presence = presence
        this.#events.emit('change', undefined)
      },
      signal: (signal) => this.#events.emit('signal', signal),
      lost: () => this.#goOffline(this.state ? 'reconnecting' : 'connecting'),
      refused: (refusal) => {
        this.refusal = refusal
        this.#end('refused', refusal)
      },
    })
  }

  /** Sent or queued, and not yet answered, oldest first. Show them as an overlay on the view. */
  get pending(): PendingCommand[] {
    return this.#outbox.pending
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.#clockOffset
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof ClientEvents>(name: Name, listener: Listeners[Name]): () => void {
    return this.#events.on(name, listener)
  }

  /** Resolves once the client is online and the state passes the test; rejects if the client ends first. */
  until(isMet: (state: ClientState) => boolean = () => true): Promise<ClientState> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { state, connection, refusal = closed } = this
        if (state && connection === 'online' && isMet(state)) resolve(state)
        else if (this.#hasEnded()) reject(Object.assign(new Error(refusal.message), { code: refusal.code }))
        else return
        stop()
      }
      const stop = this.on('change', check)
      check()
    })
  }

  /** Resolves with the final answer, however many reconnects that takes. Pass `commandId` to resume an earlier send. */
  send<Command extends Typed>(command: Command, commandId?: string): Promise<Ack> {
    const refusal = this.#hasEnded() ? (this.refusal ?? closed) : checkSize(command)
    if (refusal) {
      this.#events.emit('refusal', { refusal, command })
      return Promise.resolve({ ok: false, ...refusal })
    }
    const answer = this.#outbox.post(command, commandId)
    this.#events.emit('change', undefined)
    return answer
  }

  signal<Signal extends Typed>(signal: Signal): void {
    if (this.connection === 'online') this.#link.signal(signal)
  }

  /** This viewer's earlier entries, oldest first; undefined if they cannot be had right now. */
  history(query: HistoryQuery): Promise<HistoryEntry[] | undefined> {
    return new Promise((resolve) => {
      if (this.connection !== 'online') return resolve(undefined)
      const finish = (entries?: HistoryEntry[]): void => {
        stop()
        resolve(entries)
      }
      const stop = this.on('change', () => this.connection !== 'online' && finish())
      this.#link.requestHistory(query, (ack) => finish(ack.ok ? ack.entries : undefined))
    })
  }

  /** Asks for a fresh snapshot, and reconnects if none comes. Call it when a suspended page wakes. */
  resync(): void {
    if (this.#hasEnded() || this.#snapshotTimer !== undefined) return
    if (this.connection !== 'online') return this.#link.reconnect()
    this.#snapshotTimer = setTimeout(() => this.#link.reconnect(), SNAPSHOT_TIMEOUT_MS)
    this.#link.requestSnapshot((answer) => {
      if ('room' in answer) this.#replace(answer)
    })
  }

  close(): void {
    this.#end('closed', closed)
  }

  #hasEnded(): boolean {
    return this.connection === 'closed' || this.connection === 'refused'
  }

  #stopAwaitingSnapshot(): void {
    clearTimeout(this.#snapshotTimer)
    this.#snapshotTimer = undefined
  }

  #replace(snapshot: Snapshot): void {
    if (this.#hasEnded()) return
    const { now, ...state } = snapshot
    this.#stopAwaitingSnapshot()
    this.#clockOffset = now - Date.now()
    this.state = state
    this.connection = 'online'
    this.#outbox.resume()
    this.#events.emit('snapshot', snapshot)
    this.#events.emit('change', undefined)
  }

  /** Applies the next update, or the ack of an own command; returns whether it did. A gap asks for a snapshot. */
  #apply({ seq, events }: Update): boolean {
    const { state } = this
    if (!state || seq <= state.seq || this.#hasEnded()) return false
    if (seq > state.seq + 1) {
      this.resync()
      return false
    }
    for (const event of events) state.view = applyEvent(this.game, state.room, state.view, event, seq)
    state.seq = seq
    this.#events.emit('entry', { seq, at: this.now(), events })
    return true
  }

  #goOffline(connection: ConnectionState): void {
    this.#stopAwaitingSnapshot()
    this.#outbox.pause()
    this.connection = connection
    this.#events.emit('change', undefined)
  }

  #end(connection: 'refused' | 'closed', refusal: Refusal): void {
    this.#link.close()
    this.#outbox.abandon(refusal)
    this.#goOffline(connection)
  }
}

/** The server drops a connection that sends too large a message, so the outbox would resend it for ever. */
function checkSize(command: Typed): Refusal | undefined {
  if (encoder.encode(JSON.stringify(command)).length + ENVELOPE_BYTES <= MAX_SOCKET_MESSAGE_BYTES) return undefined
  return refuse('invalid-command', `A message is at most ${MAX_SOCKET_MESSAGE_BYTES / 1024} KB`)
}
