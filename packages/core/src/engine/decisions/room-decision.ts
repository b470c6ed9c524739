import type { Seat, Typed } from '../../protocol/room'
import type { Spectator } from '../../protocol/wire'
import type { AnyGame, Decision } from '../game'
import type { Random } from '../random'
import type { RoomEvent } from '../room-events'
import type { RoomState } from '../room-state'

/** What the host fetched for a command before deciding it. */
export interface Resources {
  /** The game's resource, or the game state that an undo goes back to. */
  resource?: unknown
  /** By seat: what its set-up needs, in case this command starts the game. */
  setUpResources?: unknown[]
}

/** What the engine needs to decide one command. A game is handed only the part that `gameDecision` picks. */
export interface RoomDecision<Actor extends Seat | null = Seat> extends Resources {
  game: AnyGame
  state: RoomState
  /** The seq that the command gets if it is accepted. */
  seq: number
  playerId: string
  name: string
  seat: Actor
  now: number
  random: Random
  awaySince(): readonly (number | null)[]
  spectators(): Spectator[]
  /** What has been emitted so far. */
  events: readonly Typed[]
  emit(event: RoomEvent): void
  emitForGame(event: Typed): void
}

export function gameDecision(
  { now, random, resource, emitForGame }: RoomDecision<Seat | null>,
  seat: Seat,
): Decision<Typed> {
  return { seat, now, random, resource, emit: emitForGame }
}
