import { type Random, shuffled } from '../engine/random'
import { type Face, newInstanceId, plainCard } from './card'
import { unseenFaces } from './faces'
import { handReaders, NOBODY } from './readers'
import { viewTable } from './secrecy'
import { lookedAt, type ReadonlyTable, type Table } from './table'
import { byZone } from './zones'

const BLANK: Face = { cardNumber: 'BLANK', imageFileName: 'BLANK.png' }

/** Deals what a view has not shown into its holes: from the seat's list where the view has it, else blank cards. */
export function fillIn(view: ReadonlyTable, random: Random): Table {
  const table = viewTable(view, 'all')
  table.seats.forEach((side, seat) => {
    const unseen = shuffled(unseenFaces(side), random)
    // The result is played alone, so no hand stays open to spectators.
    Object.assign(side, { isHandOpen: false, handGuests: [] })
    if (lookedAt(side, seat).length === 0) side.look = null
    side.zones = byZone((zone) =>
      side.zones[zone].map((card) => {
        if (card?.cardNumber !== undefined) return card
        const face = unseen.pop() ?? BLANK
        const identity = { instanceId: newInstanceId(random), ownerId: side.ownerId }
        return card
          ? { ...card, ...face }
          : plainCard(identity, face, zone, zone === 'hand' ? handReaders(seat, side) : NOBODY)
      }),
    )
  })
  return table
}
