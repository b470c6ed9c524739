import { z } from 'zod'
import { HEX_DIRECTIONS } from '../hex/coordinates'
import { edgeToString } from '../hex/edge'
import { CORNER_DIRECTIONS, vertexToString } from '../hex/vertex'
import {
  emptyIsland,
  type Island,
  MAX_SEATS,
  optionsSchema,
  PIECE_SUPPLY,
  seatSchema as seat,
  terrainSchema,
} from './island'
import { SMALL_KIT } from './kit'
import { type Amounts, byResource, resourceSchema } from './resources'
import { longestRoadOf } from './rules/awards'
import { produce, tradeRates } from './rules/production'
import { roadSites, settlementSites } from './rules/sites'

const { tiles: TILES, corners: CORNERS, sides: SIDES } = SMALL_KIT.topology

/** Reads a key, by any of the place's names, as its index. */
function placeSchema(
  kind: string,
  places: readonly { key: string }[],
  standardize: (q: number, r: number, direction?: string) => string | undefined,
): z.ZodType<number, string> {
  return z.string().transform((text, context) => {
    const [, q, r, direction] = /^(-?\d+),(-?\d+)(?:,(\w+))?$/.exec(text.replace(/\s/g, '').toUpperCase()) ?? []
    const key = standardize(Number(q), Number(r), direction)
    const index = places.findIndex((place) => place.key === key)
    if (index === -1) context.addIssue(`The island has no ${kind} ${JSON.stringify(text)}`)
    return index
  })
}

const tileKey = placeSchema('hex', TILES, (q, r) => `${q},${r}`)
const vertex = placeSchema('vertex', CORNERS, (q, r, name) => {
  const direction = CORNER_DIRECTIONS.find((known) => known === name)
  return direction && vertexToString({ q, r, direction })
})
const edge = placeSchema('edge', SIDES, (q, r, name) => {
  const direction = HEX_DIRECTIONS.find((known) => known === name)
  return direction && edgeToString({ q, r, direction })
})

const tileSchema = z.object({
  q: z.int(),
  r: z.int(),
  terrain: terrainSchema,
  number: z.int().min(2).max(12).nullable().default(null),
})
const areDistinct = (indexes: number[]): boolean => new Set(indexes).size === indexes.length

export const positionSchema = z.object({
  tiles: z
    .array(tileSchema)
    .transform((tiles) => tiles.toSorted((left, right) => left.r - right.r || left.q - right.q))
    .refine(
      (tiles) => tiles.map(({ q, r }) => `${q},${r}`).join(' ') === TILES.map(({ key }) => key).join(' '),
      'Each of the 19 hexes must be listed once',
    ),
  harbors: z.array(z.object({ edge, resource: resourceSchema.nullable() })),
  robber: tileKey,
  buildings: z
    .array(z.object({ vertex, seat, kind: z.enum(['settlement', 'city']) }))
    .refine((all) => areDistinct(all.map((one) => one.vertex)), 'Two share a vertex'),
  roads: z
    .array(z.object({ edge, seat }))
    .refine((all) => areDistinct(all.map((one) => one.edge)), 'Two share an edge')
    // The search for the longest road grows exponentially with a seat's roads.
    .refine(
      (all) => all.every((one) => all.filter((other) => other.seat === one.seat).length <= PIECE_SUPPLY.road),
      `A seat has at most ${PIECE_SUPPLY.road} roads`,
    ),
})
type Position = z.infer<typeof positionSchema>

/** Each list is by seat. */
export interface PositionFacts {
  longestRoadLength: number[]
  settlementSites: string[][]
  roadSites: string[][]
  production: Record<string, Partial<Amounts>[]>
  tradeRates: Amounts[]
}

function toIsland({ tiles, harbors, robber, buildings, roads }: Position): Island {
  const island = emptyIsland(optionsSchema.parse({}), MAX_SEATS)
  island.board = { tiles, harbors: harbors.map(({ edge: side, resource }) => ({ side, resource })) }
  island.robber = robber
  island.bank = byResource(() => SMALL_KIT.stock)
  for (const building of buildings)
    island.buildings[building.vertex] = { seat: building.seat, isCity: building.kind === 'city' }
  for (const road of roads) island.roads[road.edge] = road.seat
  return island
}

export function inspectPosition(position: Position): PositionFacts {
  const island = toIsland(position)
  const seatCount = Math.max(0, ...[...position.buildings, ...position.roads].map((piece) => piece.seat + 1))
  const bySeat = <Fact>(find: (seat: number) => Fact): Fact[] =>
    Array.from({ length: seatCount }, (_, owner) => find(owner))
  const gains = (roll: number, owner: number): Partial<Amounts> => {
    const gained: Partial<Amounts> = {}
    for (const { resource, count } of produce(island, roll).yields.filter((paid) => paid.seat === owner))
      gained[resource] = (gained[resource] ?? 0) + count
    return gained
  }
  return {
    longestRoadLength: bySeat((owner) => longestRoadOf(island, owner)),
    settlementSites: bySeat((owner) =>
      settlementSites(island, owner)
        .map(({ key }) => key)
        .sort(),
    ),
    roadSites: bySeat((owner) =>
      roadSites(island, owner)
        .map(({ key }) => key)
        .sort(),
    ),
    production: Object.fromEntries(
      [2, 3, 4, 5, 6, 8, 9, 10, 11, 12].map((roll) => [roll, bySeat((owner) => gains(roll, owner))]),
    ),
    tradeRates: bySeat((owner) => tradeRates(island, owner)),
  }
}
