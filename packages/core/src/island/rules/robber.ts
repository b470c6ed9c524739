import type { Seat } from '../../protocol/room'
import type { ReadonlyIsland } from '../island'
import { at, type TilePlace, topologyOf } from '../topology'
import { publicPoints } from './awards'

const SPARED_POINTS = 2

function neighborsOf({ buildings, order }: ReadonlyIsland, seat: Seat, { corners }: TilePlace): Seat[] {
  return order.filter((other) => other !== seat && corners.some(({ index }) => buildings[index]?.seat === other))
}

function isSpared(island: ReadonlyIsland, seat: Seat): boolean {
  return island.options.isRobberFriendly && publicPoints(island, seat) <= SPARED_POINTS
}

/** The robber must move, so if every other tile touches a spared player, any will do. */
export function robberTiles(island: ReadonlyIsland, seat: Seat): TilePlace[] {
  const others = topologyOf(island).tiles.filter(({ index }) => index !== island.robber)
  if (!island.options.isRobberFriendly) return others
  const friendly = others.filter((tile) => !neighborsOf(island, seat, tile).some((other) => isSpared(island, other)))
  return friendly.length > 0 ? friendly : others
}

export function victimsAt(island: ReadonlyIsland, seat: Seat, tile: TilePlace): Seat[] {
  return neighborsOf(island, seat, tile).filter(
    (other) => at(island.players, other).handSize > 0 && !isSpared(island, other),
  )
}
