import type { Development, ReadonlyIsland, Terrain } from './island'
import { type Resource, RESOURCES } from './resources'
import { LARGE_ISLAND, SMALL_ISLAND, type Topology, topologyOf } from './topology'

/** What a game is played with, by its number of players. */
export interface Kit {
  topology: Topology
  terrains: Record<Terrain, number>
  /** One for each hex that is no desert. */
  numbers: number[]
  /** Null is a 3:1 harbour. */
  harbors: (Resource | null)[]
  /** The side of the coast that has the first harbour, counted clockwise from the one after the westernmost. */
  firstHarbor: number
  deck: Record<Development, number>
  /** Of each resource. */
  stock: number
  /** With so many hands to pass, the others may build between turns. */
  hasBuildingPhase: boolean
}

const COMMON_NUMBERS = [3, 4, 5, 6, 8, 9, 10, 11]
const USUAL_NUMBERS = [2, ...COMMON_NUMBERS.flatMap((number) => [number, number]), 12]
const USUAL_HARBORS = [...RESOURCES, null, null, null, null]

export const SMALL_KIT: Kit = {
  topology: SMALL_ISLAND,
  terrains: { forest: 4, pasture: 4, fields: 4, hills: 3, mountains: 3, desert: 1 },
  numbers: USUAL_NUMBERS,
  harbors: USUAL_HARBORS,
  firstHarbor: 0,
  deck: { knight: 14, victoryPoint: 5, roadBuilding: 2, plenty: 2, monopoly: 2 },
  stock: 19,
  hasBuildingPhase: false,
}

export const LARGE_KIT: Kit = {
  topology: LARGE_ISLAND,
  terrains: { forest: 6, pasture: 6, fields: 6, hills: 5, mountains: 5, desert: 2 },
  numbers: [...USUAL_NUMBERS, 2, ...COMMON_NUMBERS, 12],
  harbors: [...USUAL_HARBORS, 'wool', null],
  firstHarbor: 37,
  deck: { knight: 20, victoryPoint: 5, roadBuilding: 3, plenty: 3, monopoly: 3 },
  stock: 24,
  hasBuildingPhase: true,
}

export function kitFor(playerCount: number): Kit {
  return playerCount > 4 ? LARGE_KIT : SMALL_KIT
}

export function kitOf(island: Pick<ReadonlyIsland, 'board'>): Kit {
  return topologyOf(island) === LARGE_ISLAND ? LARGE_KIT : SMALL_KIT
}
