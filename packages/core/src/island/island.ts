import { z } from 'zod'
import type { DeepReadonly } from '../engine/game'
import type { Seat } from '../protocol/room'
import { lineSchema } from '../protocol/text'
import { amounts, amountsSchema, type ReadonlyAmounts, type Resource, resourceSchema } from './resources'
import { at, LARGE_ISLAND, SMALL_ISLAND, topologyOf } from './topology'

export const MAX_SEATS = 6
const MAX_DEVELOPMENTS = 34
export const PIECE_SUPPLY = { road: 15, settlement: 5, city: 4 }

export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1)
export const tileIndexSchema = z
  .int()
  .min(0)
  .max(LARGE_ISLAND.tiles.length - 1)
export const cornerIndexSchema = z
  .int()
  .min(0)
  .max(LARGE_ISLAND.corners.length - 1)
export const sideIndexSchema = z
  .int()
  .min(0)
  .max(LARGE_ISLAND.sides.length - 1)
export const countSchema = z.int().min(0).max(999)

export const optionsSchema = z.object({
  pointsToWin: z.int().min(5).max(13).default(10),
  /** On a 7, those with more cards than this discard. */
  discardLimit: z.int().min(5).max(20).default(7),
  /** The robber spares players with 2 points or fewer. */
  isRobberFriendly: z.boolean().default(false),
  /** Rolls are drawn from a deck of all 36, so luck evens out. */
  hasDiceDeck: z.boolean().default(false),
  turnSeconds: z.int().min(20).max(3600).nullable().default(null),
  /** Bots move with hardly a pause. */
  hasQuickBots: z.boolean().default(false),
  /** Bots answer offers, and make none. */
  hasSilentBots: z.boolean().default(false),
  /** The same text gives the same island; empty gives a new one each game. */
  boardSeed: lineSchema(32, 0).default(''),
})
export type IslandOptions = z.infer<typeof optionsSchema>

export const terrainSchema = z.enum(['forest', 'hills', 'pasture', 'fields', 'mountains', 'desert'])
export type Terrain = z.infer<typeof terrainSchema>
export const YIELDS: Record<Terrain, Resource | null> = {
  forest: 'lumber',
  hills: 'brick',
  pasture: 'wool',
  fields: 'grain',
  mountains: 'ore',
  desert: null,
}

export const DEVELOPMENTS = ['knight', 'victoryPoint', 'roadBuilding', 'plenty', 'monopoly'] as const
export const developmentSchema = z.enum(DEVELOPMENTS)
export type Development = z.infer<typeof developmentSchema>

/** Fixed once laid, so states and views share it. */
export const boardSchema = z
  .object({
    tiles: z.array(z.object({ terrain: terrainSchema, number: z.int().min(2).max(12).nullable() })),
    /** A null resource is a 3:1 harbour. */
    harbors: z
      .array(z.object({ side: sideIndexSchema, resource: resourceSchema.nullable() }))
      .max(LARGE_ISLAND.sides.length),
  })
  .refine((board) => {
    const { tiles, sides } = topologyOf({ board })
    return board.tiles.length === tiles.length && board.harbors.every(({ side }) => side < sides.length)
  }, 'No island has that shape')
export type Board = DeepReadonly<z.infer<typeof boardSchema>>

export const phaseSchema = z.enum([
  'first-settlement',
  'first-road',
  'roll',
  'discard',
  'robber',
  'free-roads',
  'main',
  'building',
])
export type Phase = z.infer<typeof phaseSchema>

export const diceSchema = z.tuple([z.int().min(1).max(6), z.int().min(1).max(6)])

/** The side of an offer that holds one more card, of any kind. Such an offer is answered with exact terms. */
export const anyCardSchema = z.enum(['give', 'get']).nullable()

export const offerSchema = z.object({
  offerId: z.int(),
  seat: seatSchema,
  give: amountsSchema,
  get: amountsSchema,
  anyCard: anyCardSchema,
  /** The seats that it is put to, and those of them that have answered. */
  asked: z.array(seatSchema),
  accepted: z.array(seatSchema),
  declined: z.array(seatSchema),
})
export type Offer = z.infer<typeof offerSchema>
export type ReadonlyOffer = DeepReadonly<Offer>

const figure = z.int().min(0)

/** What an onlooker could note down of a player. It is the same in every view. */
const notesSchema = z.object({
  /** The cards that they are sure to hold. The rest of the hand came or went by theft. */
  surelyHeld: amountsSchema,
  /** Their small offers that led to no trade, by `termsKey`. */
  failedOffers: z.array(z.string()).max(500),
  /** Cards that their numbers should have paid, in 36ths, and those that came up, under the robber or not. */
  dueShares: figure,
  rolled: figure,
  blocked: figure,
  stole: figure,
  lost: figure,
  discarded: figure,
  trades: figure,
  bankTrades: figure,
})
export type Notes = z.infer<typeof notesSchema>

export function emptyNotes(): Notes {
  const figures = { dueShares: 0, rolled: 0, blocked: 0, stole: 0, lost: 0, discarded: 0, trades: 0, bankTrades: 0 }
  return { surelyHeld: amounts(), failedOffers: [], ...figures }
}

const playerSchema = z.object({
  /** Null in another's view. */
  hand: amountsSchema.nullable(),
  handSize: countSchema,
  /** Oldest first; null where the viewer may not look. */
  cards: z.array(developmentSchema.nullable()).max(MAX_DEVELOPMENTS),
  /** How many of the last cards were bought this turn. */
  newCardCount: countSchema,
  knights: countSchema,
  roadLength: countSchema,
  built: z.object({ road: countSchema, settlement: countSchema, city: countSchema }),
  mustDiscard: countSchema,
  /** All that the dice have paid. */
  income: z.record(resourceSchema, z.int().min(0)),
  /** Public points at the end of each round. */
  pointsByRound: z.array(countSchema),
  /** The seats whose offers they do not want. */
  muted: z.array(seatSchema).max(MAX_SEATS),
  /** How many offers they have made in this turn. */
  turnOfferCount: z.int().min(0),
  notes: notesSchema,
})
export type Player = z.infer<typeof playerSchema>
export type ReadonlyPlayer = DeepReadonly<Player>

export const islandSchema = z
  .object({
    options: optionsSchema,
    /** Null in the lobby. */
    board: boardSchema.nullable(),
    robber: tileIndexSchema,
    roads: z.array(seatSchema.nullable()),
    buildings: z.array(z.object({ seat: seatSchema, isCity: z.boolean() }).nullable()),
    bank: amountsSchema,
    /** Top last; null in a view. */
    deck: z.array(developmentSchema.nullable()).max(MAX_DEVELOPMENTS),
    /** With the dice deck: the rolls that are left, as 6 × (first − 1) + (second − 1), in no order. */
    rollsLeft: z.array(z.int().min(0).max(35)),
    /** By sum, from 0. */
    rollCounts: z.array(z.int().min(0)).length(13),
    players: z.array(playerSchema).min(1).max(MAX_SEATS),
    /** The seats that play, in turn order. */
    order: z.array(seatSchema).max(MAX_SEATS),
    turn: z.object({
      /** 0 during set-up. */
      number: z.int().min(0),
      /** In the building phase, the one who builds. */
      seat: seatSchema,
      phase: phaseSchema,
      dice: diceSchema.nullable(),
      hasPlayedCard: z.boolean(),
      freeRoads: countSchema,
      lastSettlement: cornerIndexSchema.nullable(),
      deadline: z.number().nullable(),
    }),
    offers: z.array(offerSchema).max(MAX_SEATS),
    offerCount: z.int().min(0),
    longestRoad: seatSchema.nullable(),
    largestArmy: seatSchema.nullable(),
    winner: seatSchema.nullable(),
  })
  .refine((island) => {
    const { tiles, corners, sides } = topologyOf(island)
    return (
      island.roads.length === sides.length && island.buildings.length === corners.length && island.robber < tiles.length
    )
  }, 'The pieces do not fit the island')
export type Island = Omit<z.infer<typeof islandSchema>, 'board'> & { board: Board | null }
export type ReadonlyIsland = DeepReadonly<Island>

export function emptyIsland(options: IslandOptions, seatCount: number): Island {
  return {
    options: { ...options },
    board: null,
    robber: 0,
    roads: SMALL_ISLAND.sides.map(() => null),
    buildings: SMALL_ISLAND.corners.map(() => null),
    bank: amounts(),
    deck: [],
    rollsLeft: [],
    rollCounts: Array.from({ length: 13 }, () => 0),
    players: Array.from({ length: seatCount }, () => ({
      hand: amounts(),
      handSize: 0,
      cards: [],
      newCardCount: 0,
      knights: 0,
      roadLength: 0,
      built: { road: 0, settlement: 0, city: 0 },
      mustDiscard: 0,
      income: amounts(),
      pointsByRound: [],
      muted: [],
      turnOfferCount: 0,
      notes: emptyNotes(),
    })),
    order: [],
    turn: {
      number: 0,
      seat: 0,
      phase: 'first-settlement',
      dice: null,
      hasPlayedCard: false,
      freeRoads: 0,
      lastSettlement: null,
      deadline: null,
    },
    offers: [],
    offerCount: 0,
    longestRoad: null,
    largestArmy: null,
    winner: null,
  }
}

/** Tells an island from another game's view. It checks no more than that. */
export function isIsland(view: unknown): view is Island {
  return typeof view === 'object' && view !== null && 'robber' in view && 'buildings' in view
}

const NO_CARDS = amounts()

/** Empty where the view does not show it. */
export function handOf(island: ReadonlyIsland, seat: Seat): ReadonlyAmounts {
  return at(island.players, seat).hand ?? NO_CARDS
}
