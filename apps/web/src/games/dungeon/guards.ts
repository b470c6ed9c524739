import { dungeonGame, type ReadonlyRun, type RunEvent } from '@playuniare/core/dungeon'
import type { HistoryEntry } from '@playuniare/core/protocol'

export function isRun(view: unknown): view is ReadonlyRun {
  return typeof view === 'object' && view !== null && 'heroes' in view && 'entrants' in view
}

/** The hero or enemy that an event is about; a hero's unit is its seat. */
export function unitOf(event: RunEvent): number | undefined {
  return 'unit' in event ? event.unit : 'seat' in event ? event.seat : undefined
}

/** An entry's events without the room's own. */
export function runEventsOf({ events }: HistoryEntry): RunEvent[] {
  return events.flatMap((event) => dungeonGame.schemas.event.safeParse(event).data ?? [])
}
