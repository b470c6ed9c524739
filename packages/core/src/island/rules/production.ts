import { sumBy } from 'es-toolkit'
import type { Seat } from '../../protocol/room'
import { type ReadonlyIsland, YIELDS } from '../island'
import { type Amounts, byResource, type Resource, RESOURCES } from '../resources'
import { at, topologyOf } from '../topology'

export interface Yield {
  seat: Seat
  tile: number
  resource: Resource
  count: number
}

type Land = Pick<ReadonlyIsland, 'board' | 'buildings' | 'robber' | 'bank'>

/** In how many of the 36 rolls a number comes up. */
export function pipsOf(number: number | null): number {
  return number === null ? 0 : 6 - Math.abs(7 - number)
}

/** How many cards a building gets from a tile whose number comes up. */
export function payoutOf({ isCity }: { isCity: boolean }): number {
  return isCity ? 2 : 1
}

/** What a roll pays, and the resources of which the bank has too few to pay all claims. */
export function produce(
  { board, buildings, robber, bank }: Land,
  roll: number,
): { yields: Yield[]; short: Resource[] } {
  let yields: Yield[] = []
  board?.tiles.forEach(({ terrain, number }, tile) => {
    const resource = number === roll && tile !== robber ? YIELDS[terrain] : null
    if (!resource) return
    for (const { index } of at(topologyOf({ board }).tiles, tile).corners) {
      const building = buildings[index]
      if (building) yields.push({ seat: building.seat, tile, resource, count: payoutOf(building) })
    }
  })
  const short = RESOURCES.filter(
    (resource) => sumBy(yields, (claim) => (claim.resource === resource ? claim.count : 0)) > bank[resource],
  )
  for (const resource of short) {
    const claims = yields.filter((claim) => claim.resource === resource)
    const [first] = claims
    yields = yields.filter((claim) => claim.resource !== resource)
    // A lone claimant takes what is left.
    if (first && bank[resource] > 0 && claims.every(({ seat }) => seat === first.seat))
      yields.push({ ...first, count: bank[resource] })
  }
  return { yields, short }
}

/** How many of each resource the seat gives the bank for one card. */
export function tradeRates({ board, buildings }: Pick<Land, 'board' | 'buildings'>, seat: Seat): Amounts {
  const rates = byResource(() => 4)
  for (const { side, resource } of board?.harbors ?? []) {
    const { ends } = at(topologyOf({ board }).sides, side)
    if (buildings[ends[0].index]?.seat !== seat && buildings[ends[1].index]?.seat !== seat) continue
    if (resource) rates[resource] = 2
    else for (const any of RESOURCES) rates[any] = Math.min(rates[any], 3)
  }
  return rates
}
