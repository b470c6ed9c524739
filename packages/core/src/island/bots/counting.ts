import type { Seat } from '../../protocol/room'
import { kitOf } from '../kit'
import { unsureCount } from '../notes'
import { addTo, type Amounts, amounts, byResource, type Resource, total } from '../resources'
import { at } from '../topology'
import type { Outlook } from './outlook'

/** The bank is public, so what is neither there nor in one's own hand is with the others. */
export function heldByOthers({ island, hand }: Outlook, resource: Resource): number {
  return kitOf(island).stock - island.bank[resource] - hand[resource]
}

/** An opponent's hand on average: what they were seen to get, and their share of the cards that thefts have mixed up. */
export function likelyHandOf(outlook: Outlook, other: Seat): Amounts {
  const { island, seat } = outlook
  const unplaced = byResource((resource) => heldByOthers(outlook, resource))
  for (const rival of island.order) if (rival !== seat) addTo(unplaced, at(island.players, rival).notes.surelyHeld, -1)
  const share = unsureCount(island, other) / (total(unplaced) || 1)
  return addTo(amounts(at(island.players, other).notes.surelyHeld), unplaced, share)
}
