import { MAX_UNDO_DEPTH } from '../protocol/limits'
import { applyEvent } from './evolve-room'
import type { AnyGame, Grant, Seat, Typed, UndoPolicy } from './game'
import type { Room } from './room'
import { isRoomEvent } from './room-events'

/** One accepted command, or one seat taken, as the log keeps it. Its events are not redacted. */
export interface Entry {
  seq: number
  at: number
  /** The game's format version when it was written. */
  format: number
  playerId: string
  /** Null for taking a seat. */
  commandId: string | null
  seat: Seat | null
  events: Typed[]
  /** Only on its way to storage, which puts them in the ledger, not in the log. */
  grants?: (Grant & { playerId: string })[]
}

export interface Move {
  seq: number
  seat: Seat
  isRevealing: boolean
}

/** Everything about a room, secrets included. It never leaves the host. */
export interface RoomState {
  seq: number
  format: number
  room: Room
  game: unknown
  /** What can still be undone, oldest first. */
  moves: Move[]
  /** By seat: the time of its last command. */
  activeAt: number[]
  /** By player: the highest of their accepted command ids. A higher one is no repeat, so the log need not be asked. */
  highestCommandIds: Record<string, string>
}

export interface RoomSetup {
  code: string
  hostId: string
  /** Already parsed by the game's options schema. */
  options: unknown
  seatCount?: number
  isSolo?: boolean
}

/** A new room at seq 0. Store it as the room's first snapshot. */
export function createRoomState(game: AnyGame, setup: RoomSetup): RoomState {
  const { code, hostId, options, seatCount = game.seats.max, isSolo = false } = setup
  const bySeat = <Value>(value: Value): Value[] => Array.from({ length: seatCount }, () => value)
  return {
    seq: 0,
    format: game.format.version,
    room: {
      code,
      game: game.id,
      status: 'lobby',
      statusSeq: 0,
      seats: bySeat(null),
      seatedSeqs: bySeat(0),
      hostId,
      options,
      isSolo,
      gameNumber: 0,
      result: null,
      score: bySeat(0),
      requests: [],
    },
    game: game.create(options, seatCount),
    moves: [],
    activeAt: bySeat(0),
    highestCommandIds: {},
  }
}

/** Applies a stored entry. */
export function applyEntry(game: AnyGame, state: RoomState, entry: Entry): void {
  if (entry.seq !== state.seq + 1) throw new Error(`The log jumps from ${state.seq} to ${entry.seq}`)
  for (const event of entry.events) state.game = applyEvent(game, state.room, state.game, event, entry.seq)
  closeEntry(game, state, entry)
}

/** Longer is higher, so that ids which end in a counter rise too. */
export function isSurelyNew({ highestCommandIds }: RoomState, playerId: string, commandId: string): boolean {
  const highest = highestCommandIds[playerId] ?? ''
  return commandId.length === highest.length ? commandId > highest : commandId.length > highest.length
}

/** The bookkeeping that follows an entry's events. */
export function closeEntry(game: AnyGame, state: RoomState, entry: Entry): void {
  const { seq, at, playerId, commandId, seat, events } = entry
  state.seq = seq
  if (commandId !== null && isSurelyNew(state, playerId, commandId)) state.highestCommandIds[playerId] = commandId
  for (const event of events) {
    if (!isRoomEvent(event)) continue
    if (event.type === 'seat-taken') state.activeAt[event.seat] = at
    if (event.type === 'game-rewound') state.moves = state.moves.filter((move) => move.seq < event.fromSeq)
  }
  if (seat === null) return
  state.activeAt[seat] = at
  const policy = undoPolicyOf(game, events)
  if (policy === 'never' || state.room.status !== 'playing' || state.room.statusSeq === seq) state.moves = []
  else if (policy !== 'none') state.moves.push({ seq, seat, isRevealing: policy === 'consent' })
  if (state.moves.length > MAX_UNDO_DEPTH) state.moves.shift()
}

const STRICTNESS: Record<UndoPolicy, number> = { none: 0, free: 1, consent: 2, never: 3 }

export function undoPolicyOf(game: AnyGame, events: readonly Typed[]): UndoPolicy {
  let strictest: UndoPolicy = 'none'
  for (const event of events) {
    const policy = isRoomEvent(event) ? 'none' : game.undoPolicy(event)
    if (STRICTNESS[policy] > STRICTNESS[strictest]) strictest = policy
  }
  return strictest
}
