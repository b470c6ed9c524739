import type { Seat } from '../../protocol/room'
import type { ReadonlyIsland } from '../island'
import { type Corner, type Side, topologyOf } from '../topology'

export type Pieces = Pick<ReadonlyIsland, 'board' | 'roads' | 'buildings'>

/** Empty, and so are the corners next to it. */
export function isOpenCorner({ buildings }: Pieces, corner: Corner): boolean {
  return !buildings[corner.index] && corner.exits.every((exit) => !buildings[exit.corner.index])
}

export function hasRoadAt({ roads }: Pieces, seat: Seat, corner: Corner): boolean {
  return corner.exits.some(({ side }) => roads[side.index] === seat)
}

/** A road goes on from one's own building, or from one's own road unless an opponent has built there. */
export function canLeave(pieces: Pieces, seat: Seat, corner: Corner): boolean {
  const building = pieces.buildings[corner.index]
  return building ? building.seat === seat : hasRoadAt(pieces, seat, corner)
}

export function isRoadSite(pieces: Pieces, seat: Seat, { index, ends }: Side): boolean {
  return pieces.roads[index] === null && (canLeave(pieces, seat, ends[0]) || canLeave(pieces, seat, ends[1]))
}

export function isSettlementSite(pieces: Pieces, seat: Seat, corner: Corner): boolean {
  return hasRoadAt(pieces, seat, corner) && isOpenCorner(pieces, corner)
}

export function isCitySite({ buildings }: Pieces, seat: Seat, { index }: Corner): boolean {
  const building = buildings[index]
  return building?.seat === seat && !building.isCity
}

export function roadSites(pieces: Pieces, seat: Seat): Side[] {
  return topologyOf(pieces).sides.filter((side) => isRoadSite(pieces, seat, side))
}

export function settlementSites(pieces: Pieces, seat: Seat): Corner[] {
  return topologyOf(pieces).corners.filter((corner) => isSettlementSite(pieces, seat, corner))
}
