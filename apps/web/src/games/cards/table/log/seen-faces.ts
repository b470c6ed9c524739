import { type Face, isTable, isTableEvent, type ReadonlyCard } from '@playuniare/core/cards'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { shallowReactive, watch } from 'vue'
import type { LogContext } from '@/room/log/log-line'
import { everyPlace, knownFace } from '../layout/places'

type Sighting = Pick<ReadonlyCard, 'instanceId' | 'cardNumber' | 'imageFileName'> | null | undefined
type FaceFinder = (instanceId: string) => Face | undefined

function sightingsIn({ events }: HistoryEntry): Sighting[] {
  return events.filter(isTableEvent).flatMap((event) => {
    if (event.type === 'card-moved') return [event.was, event.card]
    return 'card' in event ? [event.card] : []
  })
}

/** Most events name a card by its id alone. This maps ids to the faces that these entries and this view show. */
export function indexSeenFaces(entries: readonly HistoryEntry[], view?: unknown): Map<string, Face> {
  const onTable = isTable(view) ? everyPlace(view).map(({ card }) => card) : []
  const faces = new Map<string, Face>()
  for (const card of [...entries.flatMap(sightingsIn), ...onTable]) {
    const face = knownFace(card)
    if (card && face) faces.set(card.instanceId, face)
  }
  return faces
}

/** Looks for one card's face on the table, and then back through the log only as far as it must. */
export function findSeenFace({ history, view }: LogContext, instanceId: string): Face | undefined {
  const onTable = indexSeenFaces([], view).get(instanceId)
  if (onTable) return onTable
  const lastShowing = history.findLast((entry) => indexSeenFaces([entry]).has(instanceId))
  return lastShowing && indexSeenFaces([lastShowing]).get(instanceId)
}

/** Indexes each entry once, as it arrives. The index is reactive by card, so a new face redraws only its own lines. */
export function useSeenFaces(room: Pick<LogContext, 'history' | 'view'>): FaceFinder {
  const faces = shallowReactive(new Map<string, Face>())
  watch(
    () => room.history,
    (history, indexed = []) => {
      // A log has no gaps, so one that starts with the same entry can be new only at its end.
      const fresh = history[0] === indexed[0] ? history.slice(indexed.length) : history
      for (const [instanceId, face] of indexSeenFaces(fresh, room.view)) faces.set(instanceId, face)
    },
    { immediate: true },
  )
  return (instanceId) => faces.get(instanceId)
}
