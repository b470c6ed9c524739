import type { Random } from '../../engine/random'
import type { Seat } from '../../protocol/room'
import { handOf, type ReadonlyIsland, type ReadonlyPlayer, YIELDS } from '../island'
import { addTo, type Amounts, amounts, type ReadonlyAmounts } from '../resources'
import { payoutOf, pipsOf, tradeRates } from '../rules/production'
import { canLeave, isOpenCorner } from '../rules/sites'
import { at, type Corner, type Side, type Topology, topologyOf } from '../topology'
import { HARD_WEIGHTS, type Weights } from './weights'

/** A seat's view, with what every bot works out from it first. */
export interface Outlook {
  island: ReadonlyIsland
  places: Topology
  seat: Seat
  player: ReadonlyPlayer
  hand: ReadonlyAmounts
  rates: Amounts
  random: Random
  weights: Weights
}

export function lookOut(island: ReadonlyIsland, seat: Seat, random: Random, weights = HARD_WEIGHTS): Outlook {
  return {
    island,
    places: topologyOf(island),
    seat,
    player: at(island.players, seat),
    hand: handOf(island, seat),
    rates: tradeRates(island, seat),
    random,
    weights,
  }
}

const pipsByBoard = new WeakMap<object, Amounts[]>()

/** The cards of each resource that a settlement here gets in 36 rolls. */
export function pipsAt({ board }: ReadonlyIsland, corner: Corner): ReadonlyAmounts {
  if (!board) return amounts()
  const pipsAround = ({ tiles }: Corner): Amounts => {
    const pips = amounts()
    for (const { terrain, number } of tiles.map(({ index }) => at(board.tiles, index))) {
      const resource = YIELDS[terrain]
      if (resource) pips[resource] += pipsOf(number)
    }
    return pips
  }
  const all = pipsByBoard.get(board) ?? topologyOf({ board }).corners.map(pipsAround)
  pipsByBoard.set(board, all)
  return at(all, corner.index)
}

export function incomeOf(island: ReadonlyIsland, seat: Seat): Amounts {
  const income = amounts()
  for (const corner of topologyOf(island).corners) {
    const building = island.buildings[corner.index]
    if (building?.seat === seat) addTo(income, pipsAt(island, corner), payoutOf(building))
  }
  return income
}

/** A corner where a settlement could go, and the way there. */
export interface Prospect {
  corner: Corner
  roadCount: number
  firstRoad?: Side
}

export function prospectsOf(
  island: ReadonlyIsland,
  seat: Seat,
  maxRoads: number,
  from = topologyOf(island).corners.filter((corner) => canLeave(island, seat, corner)),
): Prospect[] {
  const reached: Prospect[] = from.map((corner) => ({ corner, roadCount: 0 }))
  const seen = new Set(from)
  for (const { corner: start, roadCount, firstRoad } of reached) {
    if (roadCount === maxRoads) break
    for (const { side, corner } of start.exits) {
      if (seen.has(corner) || island.roads[side.index] !== null || island.buildings[corner.index]) continue
      seen.add(corner)
      reached.push({ corner, roadCount: roadCount + 1, firstRoad: firstRoad ?? side })
    }
  }
  return reached.filter(({ corner }) => isOpenCorner(island, corner))
}

export function anyOf<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items.length === 0 ? undefined : items[random.below(items.length)]
}
