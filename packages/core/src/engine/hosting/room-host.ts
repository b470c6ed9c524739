import { MAX_SPECTATORS } from '../../protocol/limits'
import { describeIssue, type Refusal, refuse } from '../../protocol/refusal'
import { seatOf, type Typed } from '../../protocol/room'
import { type Ack, type Failure, type HistoryAck, historyQuerySchema, type Snapshot } from '../../protocol/wire'
import { clone } from '../clone'
import { decideCommand } from '../decisions/decide-command'
import { checkDoor } from '../decisions/door'
import { takeSeat } from '../decisions/lobby'
import { decideOrder, type Order } from '../decisions/orders'
import type { Resources } from '../decisions/room-decision'
import { parseCommand } from '../room-commands'
import { isRoomEvent, isStateCarrier } from '../room-events'
import { type Entry, isSurelyNew, type RoomState } from '../room-state'
import { Alarm, type TimedWork } from './alarm'
import {
  type Attendee,
  Audience,
  isShutOut,
  type Member,
  type Outlet,
  redactorOf,
  seatFor,
  viewerFor,
} from './audience'
import { Autopilot } from './autopilot'
import { type Attempt, draftEntry, STEWARD } from './draft-entry'
import { type Reader, readHistory } from './history'
import type { HostParts } from './host-parts'
import { Lane } from './lane'
import { fetchResources } from './resources'
import { RoomClock } from './room-clock'
import { Timekeeper } from './timekeeper'

/** One client's line to the host. Payloads are taken as they came off the wire; every reply comes exactly once. */
export interface Connection {
  /** Without `reply`, the sender gets an update like everyone else. */
  command(name: string, payload: unknown, reply?: (ack: Ack) => void): void
  requestSnapshot(reply: (snapshot: Snapshot | Failure) => void): void
  requestHistory(payload: unknown, reply: (ack: HistoryAck) => void): void
  signal(payload: unknown): void
  close(): void
}

type Reply = ((ack: Ack) => void) | undefined

const unavailable = refuse('unavailable', 'The room cannot be served right now; send the same command again')
const tooManySpectators = refuse('room-full', `A room takes at most ${MAX_SPECTATORS} spectators`, 'spectator-limit')

/** The authority over one room. It knows no transport and no database, so servers and solo play share it. */
export class RoomHost {
  readonly #parts: HostParts
  readonly #lane: Lane
  readonly #audience = new Audience()
  /** Each makes entries of its own when their time comes. */
  readonly #timers: (Autopilot | Timekeeper)[]
  #isClosed = false

  constructor(parts: HostParts) {
    const clock = new RoomClock(parts.now)
    this.#parts = { ...parts, now: () => clock.now(this.#lane.liveState) }
    this.#lane = new Lane(parts, (error, wasLoaded) => {
      parts.onFault(error)
      if (wasLoaded) this.#resyncAll()
      else this.#dropAll()
    })
    const enqueue = (draft: TimedWork): void =>
      this.#enqueue((state) => {
        const entry = draft(state)
        if (entry) this.#publish(state, entry)
      })
    this.#timers = [Autopilot, Timekeeper].map(
      (Timer) => new Timer(this.#parts, this.#audience, new Alarm(this.#parts, enqueue)),
    )
  }

  /** Nobody is connected and nothing is in flight, so the host can be let go. */
  get isIdle(): boolean {
    return this.#audience.attendees.size === 0 && !this.#lane.isBusy
  }

  /** Checks that a member may come in, and seats a new player, durably. Call `connect` next. */
  admit(member: Member): Promise<Refusal | undefined> {
    return this.#decideDurably(
      (state) =>
        checkDoor(state.room, member.playerId, member.role) ??
        (member.role === 'spectator' ? this.#checkSpectatorRoom() : this.#seat(state, member)),
    )
  }

  /** Carries an order out, durably. */
  obey(order: Order): Promise<Refusal | undefined> {
    return this.#decideDurably((state) => this.#enter(state, STEWARD, (decision) => decideOrder(decision, order)))
  }

  /** The outlet gets a snapshot, then every update after it. */
  connect(member: Member, outlet: Outlet): Connection {
    const attendee: Attendee = { ...member, outlet, seat: null, isSynced: false, reading: Promise.resolve() }
    // Others may have been admitted since this member was.
    if (member.role === 'spectator' && this.#checkSpectatorRoom()) outlet.drop()
    else this.#welcome(attendee)
    const serve = (
      reply: ((failure: Failure) => void) | undefined,
      run: (state: RoomState) => void | Promise<void>,
    ): void => {
      const fail = (): void => reply?.({ ok: false, ...unavailable })
      if (this.#audience.attendees.has(attendee)) this.#enqueue(run, fail)
      else fail()
    }
    return {
      command: (name, payload, reply) => serve(reply, (state) => this.#command(state, attendee, name, payload, reply)),
      requestSnapshot: (reply) => serve(reply, (state) => this.#answer(reply, this.#snapshot(state, attendee))),
      requestHistory: (payload, reply) => serve(reply, (state) => this.#history(state, attendee, payload, reply)),
      signal: (payload) => this.#relay(attendee, payload),
      close: () => this.#leave(attendee),
    }
  }

  /** Takes no more work, answers what is in flight, then drops every connection. */
  async close(): Promise<void> {
    this.#isClosed = true
    await this.#lane.settled()
    for (const timer of this.#timers) timer.stop()
    this.#dropAll()
  }

  #enqueue(run: (state: RoomState) => void | Promise<void>, fail = (): void => undefined): void {
    if (this.#isClosed) fail()
    else this.#lane.enqueue({ run, fail })
  }

  #decideDurably(decide: (state: RoomState) => Refusal | undefined): Promise<Refusal | undefined> {
    return new Promise((resolve) => {
      this.#enqueue(
        (state) => this.#answer(resolve, decide(state)),
        () => resolve(unavailable),
      )
    })
  }

  #arm(state: RoomState, how?: { isAfterFault: boolean }): void {
    for (const timer of this.#timers) timer.arm(state, how)
  }

  #answer<Answer>(reply: ((answer: Answer) => void) | undefined, answer: Answer): void {
    if (reply) this.#lane.afterCommit(() => reply(answer))
  }

  #checkSpectatorRoom(): Refusal | undefined {
    return this.#audience.watchingCount >= MAX_SPECTATORS ? tooManySpectators : undefined
  }

  #seat(state: RoomState, { playerId, name }: Member): Refusal | undefined {
    if (seatOf(state.room, playerId) !== null) return undefined
    return this.#enter(state, { playerId, name, seat: null, commandId: null }, takeSeat)
  }

  #enter(state: RoomState, attempt: Attempt<null>, decide: typeof takeSeat): Refusal | undefined {
    const entry = draftEntry(this.#parts, this.#audience, state, attempt, decide)
    if ('code' in entry) return entry
    this.#publish(state, entry)
  }

  #welcome(attendee: Attendee): void {
    this.#audience.attendees.add(attendee)
    const run = (state: RoomState): void => {
      // The door may have changed since it was admitted.
      if (isShutOut(state, attendee)) return this.#drop(attendee)
      this.#announcePresence(state)
      this.#sync(state, attendee)
    }
    this.#enqueue(run, () => this.#drop(attendee))
  }

  /** Most commands need nothing from storage, and so are decided without waiting. */
  #command(state: RoomState, attendee: Attendee, name: string, payload: unknown, reply: Reply): void | Promise<void> {
    const { game } = this.#parts
    const { playerId, seat } = attendee
    const parsed = parseCommand(game, name, payload)
    if ('code' in parsed) return this.#answer(reply, { ok: false, ...parsed })
    const { commandId, command } = parsed
    const decideWith = (resources?: Resources): void => {
      const attempt = { playerId, name: attendee.name, seat, commandId, ...resources }
      const entry = draftEntry(this.#parts, this.#audience, state, attempt, (decision) =>
        decideCommand(decision, command),
      )
      if ('code' in entry) this.#answer(reply, { ok: false, ...entry })
      else this.#publish(state, entry, reply && { attendee, reply })
    }
    const decide = (): void | Promise<void> => {
      const fetching = fetchResources(
        this.#parts,
        { lane: this.#lane, audience: this.#audience },
        state,
        attendee,
        command,
      )
      return fetching ? fetching.then(decideWith) : decideWith()
    }
    if (isSurelyNew(state, playerId, commandId)) return decide()
    return this.#lane
      .findSeq(playerId, commandId)
      .then((seq) => (seq === undefined ? decide() : this.#answer(reply, { ok: true, seq, events: [] })))
  }

  #publish(state: RoomState, entry: Entry, sender?: { attendee: Attendee; reply: (ack: Ack) => void }): void {
    this.#lane.record(entry)
    const { seq, events } = entry
    const redactedFor = redactorOf(this.#parts.game, state, events)
    if (sender) this.#answer(sender.reply, { ok: true, seq, events: redactedFor(sender.attendee) })
    for (const attendee of this.#audience.attendees) {
      if (attendee.isSynced && attendee !== sender?.attendee)
        this.#answer(attendee.outlet.update, { seq, events: redactedFor(attendee) })
    }
    if (events.some(isRoomEvent)) {
      this.#followSeats(state, events)
      this.#sendOut(state)
    }
    this.#arm(state)
  }

  /** Sends a snapshot wherever events cannot carry the change: to those whose seat changed, or to all. */
  #followSeats(state: RoomState, events: Typed[]): void {
    const isReplaced = events.some(isStateCarrier)
    const claim = events.filter(isRoomEvent).find((event) => event.type === 'seat-claimed')
    for (const attendee of this.#audience.attendees) if (attendee.playerId === claim?.playerId) attendee.role = 'player'
    const moved = this.#audience.synced().filter((attendee) => seatFor(attendee, state.room) !== attendee.seat)
    for (const attendee of isReplaced ? this.#audience.synced() : moved) this.#sync(state, attendee)
    if (moved.length > 0 || events.some(({ type }) => type === 'seat-left' || type === 'seat-taken'))
      this.#announcePresence(state)
  }

  /** Drops whom the door now keeps out, once they have heard why. They connect again, and are refused. */
  #sendOut(state: RoomState): void {
    const unwanted = this.#audience.synced().filter((attendee) => isShutOut(state, attendee))
    for (const attendee of unwanted) this.#lane.afterCommit(() => this.#leave(attendee, { shouldDrop: true }))
  }

  #leave(attendee: Attendee, { shouldDrop = false } = {}): void {
    if (!this.#audience.remove(attendee, this.#parts.now())) return
    if (shouldDrop) attendee.outlet.drop()
    this.#enqueue((state) => this.#announcePresence(state))
  }

  #sync(state: RoomState, attendee: Attendee): void {
    attendee.seat = seatFor(attendee, state.room)
    attendee.isSynced = true
    const snapshot = this.#snapshot(state, attendee)
    this.#lane.afterCommit(() => {
      // Someone who lost their seat becomes a spectator only now, since a failed write would have given it back.
      if (snapshot.seat === null) attendee.role = 'spectator'
      attendee.outlet.snapshot(snapshot)
    })
  }

  #snapshot(state: RoomState, attendee: Attendee): Snapshot {
    const { game, now } = this.#parts
    const { seat } = attendee
    const view = game.view(state.game, viewerFor(game, state, attendee))
    return { seq: state.seq, seat, room: clone(state.room), view, presence: this.#audience.presence(state), now: now() }
  }

  #announcePresence(state: RoomState): void {
    const presence = this.#audience.presence(state)
    for (const { outlet } of this.#audience.synced()) this.#answer(outlet.presence, presence)
    this.#arm(state)
  }

  /** The log is read outside the lane, so that no reader holds up the game. */
  #history({ seq, room }: RoomState, attendee: Attendee, payload: unknown, reply: (ack: HistoryAck) => void): void {
    const { game, storage, onFault } = this.#parts
    const { data: query, error } = historyQuerySchema.safeParse(payload)
    if (error) return this.#answer(reply, { ok: false, ...refuse('invalid-command', describeIssue(error)) })
    const { seat } = attendee
    const reader: Reader = seat === null ? { viewer: 'spectator' } : { viewer: seat, seatedSeq: room.seatedSeqs[seat] }
    const read = async (): Promise<HistoryAck> => {
      if (!this.#audience.attendees.has(attendee)) return { ok: false, ...unavailable }
      try {
        const beforeSeq = Math.min(query.beforeSeq, seq + 1)
        return { ok: true, entries: await readHistory(game, storage, reader, { ...query, beforeSeq }) }
      } catch (fault) {
        onFault(fault)
        return { ok: false, ...unavailable }
      }
    }
    this.#lane.afterCommit(() => (attendee.reading = attendee.reading.then(read).then(reply)))
  }

  #relay(sender: Attendee, payload: unknown): void {
    const { game } = this.#parts
    const state = this.#lane.liveState
    const parsed = game.schemas.signal?.safeParse(payload)
    if (sender.seat === null || state?.room.status !== 'playing' || !parsed?.success) return
    const signal = game.relaySignal?.(state.game, parsed.data, sender.seat)
    if (!signal) return
    for (const attendee of this.#audience.synced()) {
      if (attendee !== sender) attendee.outlet.signal({ seat: sender.seat, signal })
    }
  }

  #resyncAll(): void {
    if (this.#audience.attendees.size === 0) return
    this.#enqueue((state) => {
      for (const attendee of this.#audience.attendees) this.#sync(state, attendee)
      this.#arm(state, { isAfterFault: true })
    })
  }

  #drop(attendee: Attendee): void {
    if (this.#audience.remove(attendee, this.#parts.now())) attendee.outlet.drop()
  }

  #dropAll(): void {
    for (const attendee of [...this.#audience.attendees]) this.#drop(attendee)
  }
}
