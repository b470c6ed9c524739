import type { Refusal } from '../../protocol/refusal'
import type { Seat, Typed } from '../../protocol/room'
import type { Resources, RoomDecision } from '../decisions/room-decision'
import { applyEvent } from '../evolve-room'
import { currentFormats } from '../formats'
import { closeEntry, type Entry, type RoomState } from '../room-state'
import type { Audience } from './audience'
import type { HostParts } from './host-parts'

export interface Attempt<Actor extends Seat | null> extends Resources {
  playerId: string
  name: string
  seat: Actor
  commandId: string | null
}

/** Who acts when the clock or an order does. */
export const STEWARD: Attempt<null> = { playerId: '', name: '', seat: null, commandId: null }

/** Runs one decision against the live state, and returns the entry to store, or its refusal. */
export function draftEntry<Actor extends Seat | null>(
  { game, random, now: readClock }: HostParts,
  audience: Audience,
  state: RoomState,
  { playerId, name, seat, commandId, resource, setUpResources }: Attempt<Actor>,
  decide: (decision: RoomDecision<Actor>) => Refusal | undefined,
): Entry | Refusal {
  const now = readClock()
  const seq = state.seq + 1
  const events: Typed[] = []
  const awaySince = (): (number | null)[] => audience.awaySince(state)
  const emit = (event: Typed): void => {
    events.push(event)
    state.game = applyEvent(game, state.room, state.game, event, seq)
  }
  const decision = {
    game,
    state,
    seq,
    playerId,
    name,
    seat,
    now,
    random,
    resource,
    setUpResources,
    awaySince,
    spectators: () => audience.spectators(state.room),
    events,
    emit,
    emitForGame: emit,
  }
  const refusal = decide(decision)
  if (refusal && events.length > 0) throw new Error(`A command was refused (${refusal.code}) after it had emitted`)
  if (refusal) return refusal
  const entry = { seq, at: now, ...currentFormats(game), playerId, commandId, seat, events }
  closeEntry(game, state, entry)
  const grants = game.grants?.(state.game, events).flatMap((grant) => {
    const holder = state.room.seats[grant.seat]
    return holder ? [{ ...grant, playerId: holder.playerId }] : []
  })
  return grants?.length ? { ...entry, grants } : entry
}
