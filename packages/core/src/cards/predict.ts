import { seededRandom } from '../engine/random'
import type { Seat, Typed } from '../protocol/room'
import { commandSchema, type TableCommand } from './commands'
import { decide } from './decide'
import type { TableEvent } from './events'
import { evolve } from './evolve'
import { redact, viewTable } from './secrecy'
import type { ReadonlyTable } from './table'

// The mover can tell where these leave every card. Only a hidden card's new id, or an unseen face, waits for the answer.
const PREDICTABLE = new Set<TableCommand['type']>([
  'card-moved',
  'cards-moved',
  'cards-stacked',
  'card-flipped',
  'card-tapped',
  'cards-tapped',
  'card-annotated',
  'stack-reordered',
  'look-reordered',
  'action-point-paid',
  'phase-set',
  'attack-declared',
  'attack-answered',
  'attack-cleared',
  'life-marked',
  'effect-used',
  'effect-cleared',
])

/** A copy of a view with its seat's unanswered commands played on it, by the same rules as on the server. */
export function predict(view: ReadonlyTable, seat: Seat, pending: readonly Typed[]): ReadonlyTable {
  const table = viewTable(view, 'all')
  const emit = (event: TableEvent): void => evolve(table, redact(event, seat))
  const decision = { seat, now: 0, random: seededRandom(0), resource: undefined, emit }
  for (const sent of pending) {
    const command = commandSchema.safeParse(sent).data
    if (command && PREDICTABLE.has(command.type)) decide(table, command, decision)
  }
  return table
}
