import {
  addTo,
  amounts,
  checkOffer,
  type Exchange,
  only,
  type ReadonlyIsland,
  type ReadonlyOffer,
  RESOURCES,
  total,
} from '@playuniare/core/island'

/** The counter-offers that are one change away from an offer, and that the seat can make. */
export function countersTo(island: ReadonlyIsland, seat: number, offer: ReadonlyOffer): Exchange[] {
  const [give, get] = [offer.get, offer.give]
  const changes = RESOURCES.flatMap((resource): Exchange[] => {
    // The maker's "any card" is named, and nothing else changes.
    if (offer.anyCard === 'get') return [{ give: addTo(only(resource), give), get }]
    if (offer.anyCard === 'give') return [{ give, get: addTo(only(resource), get) }]
    const askingOther = { give, get: get[resource] > 0 ? addTo(only(resource), get) : only(resource, total(get)) }
    const givingLess = give[resource] > 0 ? addTo(amounts(give), only(resource), -1) : only(resource, total(give))
    return [askingOther, { give: givingLess, get }]
  })
  return changes.filter((terms) => !checkOffer(island, seat, { ...terms, to: offer.seat }))
}
