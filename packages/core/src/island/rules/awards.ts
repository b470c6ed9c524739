import type { Seat } from '../../protocol/room'
import type { ReadonlyIsland } from '../island'
import { at, type Corner, topologyOf } from '../topology'
import type { Pieces } from './sites'

export const AWARD_POINTS = 2
export const SHORTEST_LONGEST_ROAD = 5
export const SMALLEST_LARGEST_ARMY = 3

/** The longest trail that uses no side twice. It may start or end at an opponent's building, but not pass through. */
export function longestRoadOf(pieces: Pieces, seat: Seat): number {
  const { sides } = topologyOf(pieces)
  const isUsed = new Uint8Array(sides.length)
  function longestFrom(from: Corner): number {
    let longest = 0
    for (const { side, corner } of from.exits) {
      if (pieces.roads[side.index] !== seat || isUsed[side.index]) continue
      const isCut = (pieces.buildings[corner.index]?.seat ?? seat) !== seat
      isUsed[side.index] = 1
      longest = Math.max(longest, isCut ? 1 : 1 + longestFrom(corner))
      isUsed[side.index] = 0
    }
    return longest
  }
  let longest = 0
  for (const { index, ends } of sides) {
    if (pieces.roads[index] === seat) longest = Math.max(longest, longestFrom(ends[0]), longestFrom(ends[1]))
  }
  return longest
}

/** A tied holder keeps an award; if the holder has dropped out and others tie, nobody has it. */
export function awardHolder(scores: readonly number[], holder: Seat | null, minimum: number): Seat | null {
  const best = Math.max(...scores)
  if (best < minimum) return null
  if (holder !== null && scores[holder] === best) return holder
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null
}

export function publicPoints({ players, longestRoad, largestArmy }: ReadonlyIsland, seat: Seat): number {
  const { settlement, city } = at(players, seat).built
  return settlement + 2 * city + (longestRoad === seat ? AWARD_POINTS : 0) + (largestArmy === seat ? AWARD_POINTS : 0)
}

/** With the victory point cards that this state or view shows. */
export function knownPoints(island: ReadonlyIsland, seat: Seat): number {
  return at(island.players, seat).cards.reduce(
    (points, card) => (card === 'victoryPoint' ? points + 1 : points),
    publicPoints(island, seat),
  )
}

/** The one of these seats that has the most public points, unless several do. */
export function soleLeader(island: ReadonlyIsland, seats: readonly Seat[]): Seat | null {
  const points = seats.map((seat) => publicPoints(island, seat))
  const place = awardHolder(points, null, 0)
  return place === null ? null : at(seats, place)
}
