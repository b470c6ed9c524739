import type { Refusal } from '../../protocol/refusal'
import { applyEvent } from '../evolve-room'
import type { Seat, Typed } from '../game'
import { closeEntry, type Entry } from '../room-state'
import type { RoomTurn } from './room-turn'

type Circumstances<Actor extends Seat | null> = Omit<RoomTurn<Actor>, 'seq' | 'events' | 'emit' | 'emitForGame'>

/** Runs one decision against the live state, and returns the entry to store, or its refusal. */
export function draftEntry<Actor extends Seat | null>(
  circumstances: Circumstances<Actor>,
  commandId: string | null,
  decide: (turn: RoomTurn<Actor>) => Refusal | undefined,
): Entry | Refusal {
  const { game, state, playerId, seat, now } = circumstances
  const seq = state.seq + 1
  const events: Typed[] = []
  const emit = (event: Typed): void => {
    events.push(event)
    state.game = applyEvent(game, state.room, state.game, event, seq)
  }
  const refusal = decide({ ...circumstances, seq, events, emit, emitForGame: emit })
  if (refusal && events.length > 0) throw new Error(`A command was refused (${refusal.code}) after it had emitted`)
  if (refusal) return refusal
  const entry = { seq, at: now, format: game.format.version, playerId, commandId, seat, events }
  closeEntry(game, state, entry)
  const grants = game.grants?.(state.game, events).flatMap((grant) => {
    const holder = state.room.seats[grant.seat]
    return holder ? [{ ...grant, playerId: holder.playerId }] : []
  })
  return grants?.length ? { ...entry, grants } : entry
}
