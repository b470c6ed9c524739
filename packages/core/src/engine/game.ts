import type { z } from 'zod'
import type { Refusal } from '../protocol/refusal'
import type { Seat, Typed } from '../protocol/room'
import type { Random } from './random'

/** A spectator to whom these seats have opened their hands. */
export interface Guest {
  guestOf: readonly Seat[]
}

/** Who history and replays are read as. No guest is among them, so what a guest sees is live only. */
export type LogViewer = Seat | 'spectator' | 'all'
export type Viewer = LogViewer | Guest

export type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value

/** What a game is handed to decide one command: who sent it, when, and the way to emit its events. */
export interface Decision<Event> {
  seat: Seat
  now: number
  random: Random
  /** What `Game.needs` asked for, or undefined if there is no such thing. */
  resource: unknown
  /** Evolves the state at once. The event must share no object with the state. */
  emit(event: Event): void
}

/** Something outside the room, such as a deck, that the host fetches before `decide`. */
export interface ResourceName {
  kind: string
  id: string
}

/** The one resource that the host has at hand: the `Spectator`s who are watching at this moment. */
export const SPECTATORS: ResourceName = { kind: 'spectators', id: 'watching' }

/** A row for the ledger of a seat's player. It is stored with the command that earned it, and never undone. */
export interface Grant {
  seat: Seat
  /** A player gets each key of a game once, however often it is granted. */
  key: string
  amount: number
  detail?: unknown
}

export interface Status {
  awaited: Seat[]
  /** Null until the game's own rules end it. */
  winners: Seat[] | null
  /** When the awaited seats run out of time, and `Autoplay.forcedMove` is played for them. */
  deadline?: number
}

/** Moves that the host makes for a seat. They see a view, never the state, and are logged like any other. */
export interface Autoplay<State, Command> {
  /** The smallest move that lets play go on, such as passing. Every awaited seat must have one. */
  forcedMove(view: State, seat: Seat, random: Random): Command | undefined
  /** How long an awaited player may be away before moves are forced; without it, for ever. */
  awayLimitMs?: number
  /** Whether a player who is present wants moves forced for one who is away. Without it, always. */
  isHeldUp?(state: DeepReadonly<State>, seat: Seat): boolean
  bots?: {
    levels: readonly string[]
    /** The level that takes over from a person. */
    standInLevel: string
    move(view: State, seat: Seat, level: string, random: Random): Command | undefined
    /** A pause before each move, so that people can follow. */
    paceMs(state: DeepReadonly<State>, seat: Seat): number
  }
}

/** What a game of two needs to be played as a match, or in a tournament. */
export interface MatchPlay<State, Command> {
  /** Counts up by one with each player's turn. */
  turnOf(view: DeepReadonly<State>): number
  /** What decides a game that is out of time, in order: each has a public figure by seat, and the higher wins. */
  tiebreaksOf(view: DeepReadonly<State>): { name: string; figures: number[] }[]
  /** Whether a tournament's table refuses it. */
  isCasual(command: Command): boolean
}

/** `consent`: it showed someone something new. `never`: undo cannot cross it. `none`: it is not a move. */
export type UndoPolicy = 'none' | 'free' | 'consent' | 'never'

/** Takes stored data from one format version to the next. */
export interface Upgrade {
  state(state: unknown): unknown
  event(event: Typed): Typed
  options?(options: unknown): unknown
}

/** Fields that a game adds to a player's record of it. None may have the name of one of the record's own. */
export type RecordFacts = Record<string, string | number | boolean | null>

/** Follows one game as one seat saw it. */
export interface FactFinder<State> {
  /** Is shown the seat's view at the start, and after every event. */
  see(view: DeepReadonly<State>): void
  /** Before any view, these are the facts of a game whose log cannot be read. */
  facts(): RecordFacts
}

// Members are methods, not properties, so that any game fits `AnyGame` with no cast.
export interface Game<State, Command extends Typed, Event extends Typed, Options, Signal extends Typed = Typed> {
  id: string
  seats: { min: number; max: number }
  /** `event` and `state` guard files that users load, so they accept redacted forms too. */
  schemas: {
    options: z.ZodType<Options>
    command: z.ZodType<Command>
    event: z.ZodType<Event>
    state: z.ZodType<State>
    signal?: z.ZodType<Signal>
  }
  /** `upgrades[0]` takes version 1 to 2, and so on up to `version`. */
  format: { version: number; upgrades: readonly Upgrade[] }

  /** The state of an empty lobby. */
  create(options: Options, seatCount: number): State
  /** Refuses a seat that cannot be ready yet. */
  checkReady?(state: DeepReadonly<State>, seat: Seat, options: Options): Refusal | undefined
  /** Clears what `decision.seat` set up in the lobby, so that its next player inherits nothing. */
  vacate?(state: DeepReadonly<State>, decision: Decision<Event>): void
  /**
   * The command by which a seat set itself up. As the game starts it is decided again, with what it needs fetched
   * afresh, so that a deck is dealt as it is then. If it is refused, the earlier set-up stands.
   */
  setUpOf?(state: DeepReadonly<State>, seat: Seat): Command | undefined
  start(
    state: DeepReadonly<State>,
    decision: Decision<Event>,
    /** `isLaterInMatch`: the last game's loser chooses who starts, whatever the options say. */
    setup: { playerIds: (string | null)[]; options: Options; isLaterInMatch?: boolean },
  ): void
  /** The lobby state of the next game in the same room. */
  rematch(state: DeepReadonly<State>, winners: readonly Seat[]): State

  needs?(command: Command): ResourceName | undefined
  /** Reads the state, and either refuses or emits. It never writes, and refuses before its first `emit`. */
  decide(state: DeepReadonly<State>, command: Command, decision: Decision<Event>): Refusal | undefined
  /** The only writer: in place, no rules, no chance. It runs on the full state and on views alike. */
  evolve(state: State, event: Event): void
  /** A fresh copy of the state with holes where the viewer may not look. */
  view(state: DeepReadonly<State>, viewer: Viewer): State
  redact(event: Event, viewer: Viewer): Event
  /** The seats that have opened their hands to this spectator. */
  guestOf?(state: DeepReadonly<State>, playerId: string): Seat[]
  status(state: DeepReadonly<State>): Status

  /** What one command's events, the room's among them, earn the players. `state` is the one after them. */
  grants?(state: DeepReadonly<State>, events: readonly Typed[]): Grant[]

  /** What a seat's record says beyond the result, such as the deck that was played. */
  findFacts?(seat: Seat): FactFinder<State>

  autoplay?: Autoplay<State, Command>
  matches?: MatchPlay<State, Command>
  /** Who wins when a concession leaves several bots and no person. Null, or without it: nobody. */
  leaderAmong?(state: DeepReadonly<State>, seats: readonly Seat[]): Seat | null
  /** The players win or lose together, so nobody wins by a concession. */
  isCooperative?: boolean

  undoPolicy(event: Event): UndoPolicy
  /** Adjusts, in place, the earlier state that an undo brings back. */
  prepareRewind?(earlier: State, current: DeepReadonly<State>, random: Random): void
  /** Makes a whole state out of a view, so that a replay can be played on from. */
  fillIn?(view: DeepReadonly<State>, random: Random): State
  /** The form of a seat's signal that everyone may see, or undefined to drop it. */
  relaySignal?(state: DeepReadonly<State>, signal: Signal, seat: Seat): Signal | undefined
}

export type AnyGame = Game<unknown, Typed, Typed, unknown>
