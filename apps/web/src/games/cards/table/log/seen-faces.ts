import { type Face, isTable, isTableEvent, type ReadonlyCard, type TableEvent } from '@playuniare/core/cards'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { everyPlace, knownFace } from '../layout/places'

type Sighting = Pick<ReadonlyCard, 'instanceId' | 'cardNumber' | 'imageFileName'> | null | undefined

function sightingsIn(event: TableEvent): Sighting[] {
  if (event.type === 'card-moved') return [event.was, event.card]
  return 'card' in event ? [event.card] : []
}

/** Most events name a card by id alone. This finds its face among all that the viewer has been shown. */
export function indexSeenFaces(entries: readonly HistoryEntry[], view: unknown): Map<string, Face> {
  const onTable = isTable(view) ? everyPlace(view).map(({ card }) => card) : []
  const faces = new Map<string, Face>()
  for (const card of [
    ...entries.flatMap(({ events }) => events.filter(isTableEvent).flatMap(sightingsIn)),
    ...onTable,
  ]) {
    const face = knownFace(card)
    if (card && face) faces.set(card.instanceId, face)
  }
  return faces
}
