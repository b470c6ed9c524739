import { openDoor } from '../protocol/door'
import { MAX_UNDO_DEPTH } from '../protocol/limits'
import type { Room, Seat, Typed } from '../protocol/room'
import { applyEvent } from './evolve-room'
import { currentFormats, type Formats } from './formats'
import type { AnyGame, Grant, UndoPolicy } from './game'
import { isRoomEvent } from './room-events'

/** One accepted command, or one seat taken, as the log keeps it. Its events are not redacted. */
export interface Entry extends Formats {
  seq: number
  at: number
  playerId: string
  /** Null for taking a seat, and for what no client sent. */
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

/** What has been used of the limits since the room's status last changed. */
export interface Usage {
  /** The seats' commands only, so that no spectator can use a game up. */
  commandCount: number
  claimCount: number
  /** Those of a host who has no seat. */
  hostCommandCount: number
  /** By seat. */
  chatCounts: Record<Seat, number>
}

export const noUsage = (): Usage => ({ commandCount: 0, claimCount: 0, hostCommandCount: 0, chatCounts: {} })

/** Everything about a room, secrets included. It never leaves the host. */
export interface RoomState extends Formats {
  seq: number
  room: Room
  game: unknown
  /** What can still be undone, oldest first. */
  moves: Move[]
  /** By seat: the time of its last command. */
  activeAt: number[]
  usage: Usage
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
  isListed?: boolean
}

/** A new room at seq 0. Store it as the room's first snapshot. */
export function createRoomState(game: AnyGame, setup: RoomSetup): RoomState {
  const { code, hostId, options, seatCount = game.seats.max, isSolo = false, isListed } = setup
  const bySeat = <Value>(value: Value): Value[] => Array.from({ length: seatCount }, () => value)
  return {
    seq: 0,
    ...currentFormats(game),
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
      hasHostLeft: false,
      door: openDoor(isListed),
      match: null,
      tournament: null,
    },
    game: game.create(options, seatCount),
    moves: [],
    activeAt: bySeat(0),
    usage: noUsage(),
    highestCommandIds: {},
  }
}

/** Applies a stored entry. */
export function applyEntry(game: AnyGame, state: RoomState, entry: Entry): void {
  if (entry.seq !== state.seq + 1) throw new Error(`The log jumps from ${state.seq} to ${entry.seq}`)
  for (const event of entry.events) state.game = applyEvent(game, state.room, state.game, event, entry.seq)
  closeEntry(game, state, entry)
}

/** Whether an id is above all that the player has used. A longer one counts as higher, so `a-10` follows `a-9`. */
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
    if (event.type === 'game-started') state.activeAt.fill(at)
    if (event.type === 'game-rewound') state.moves = state.moves.filter((move) => move.seq < event.fromSeq)
  }
  countUsage(state, entry)
  // A host or an order may start or end a game from no seat.
  if (state.room.statusSeq === seq) state.moves = []
  if (seat === null) return
  state.activeAt[seat] = at
  const policy = undoPolicyOf(game, events)
  if (policy === 'never' || state.room.status !== 'playing' || state.room.statusSeq === seq) state.moves = []
  else if (policy !== 'none') state.moves.push({ seq, seat, isRevealing: policy === 'consent' })
  if (state.moves.length > MAX_UNDO_DEPTH) state.moves.shift()
}

function countUsage(state: RoomState, { seq, playerId, seat, events }: Entry): void {
  const { usage } = state
  if (state.room.statusSeq === seq) state.usage = noUsage()
  else if (seat !== null) usage.commandCount++
  else if (playerId === state.room.hostId) usage.hostCommandCount++
  for (const event of events.filter(isRoomEvent)) {
    if (event.type === 'chat-sent') usage.chatCounts[event.seat] = (usage.chatCounts[event.seat] ?? 0) + 1
    if (event.type === 'request-opened' && event.request.kind === 'claim') usage.claimCount++
  }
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
