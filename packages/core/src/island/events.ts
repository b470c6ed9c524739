import { z } from 'zod'
import { typeGuard } from '../engine/type-guard'
import {
  boardSchema,
  cornerIndexSchema as corner,
  countSchema as count,
  developmentSchema,
  diceSchema,
  offerSchema,
  optionsSchema,
  phaseSchema,
  seatSchema as seat,
  sideIndexSchema,
  tileIndexSchema as tile,
} from './island'
import { amountsSchema, resourceSchema as resource } from './resources'

const deadline = z.number().nullable()
const exchange = { seat, give: amountsSchema, get: amountsSchema }

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('island-laid'),
    options: optionsSchema,
    board: boardSchema,
    robber: tile,
    order: z.array(seat),
    deck: z.array(developmentSchema.nullable()),
  }),
  z.object({ type: z.literal('turn-passed'), seat, number: z.int(), phase: phaseSchema, deadline }),
  z.object({ type: z.literal('turn-ended'), seat }),
  z.object({ type: z.literal('phase-changed'), phase: phaseSchema, freeRoads: count, deadline }),
  z.object({ type: z.literal('points-noted'), points: z.array(count) }),

  z.object({ type: z.literal('dice-deck-renewed') }),
  z.object({ type: z.literal('dice-rolled'), seat, dice: diceSchema }),
  z.object({ type: z.literal('resources-produced'), yields: z.array(z.object({ seat, tile, resource, count })) }),
  z.object({ type: z.literal('bank-ran-short'), resource }),
  z.object({ type: z.literal('discard-demanded'), seat, count }),
  z.object({ type: z.literal('cards-discarded'), seat, cards: amountsSchema }),
  z.object({ type: z.literal('robber-moved'), seat, tile }),
  /** Only the thief and the victim learn which. */
  z.object({ type: z.literal('card-stolen'), seat, victim: seat, resource: resource.nullable() }),

  z.object({ type: z.literal('price-paid'), seat, cards: amountsSchema }),
  z.object({ type: z.literal('road-built'), seat, side: sideIndexSchema }),
  z.object({ type: z.literal('settlement-built'), seat, corner }),
  z.object({ type: z.literal('city-built'), seat, corner }),
  z.object({ type: z.literal('road-measured'), seat, length: count }),
  z.object({ type: z.literal('award-moved'), award: z.enum(['longestRoad', 'largestArmy']), seat: seat.nullable() }),

  z.object({ type: z.literal('card-bought'), seat, card: developmentSchema.nullable() }),
  /** `index` is for its holder alone: to others it would tell when the card was bought. */
  z.object({ type: z.literal('card-played'), seat, card: developmentSchema, index: count }),
  z.object({ type: z.literal('plenty-taken'), seat, cards: amountsSchema }),
  z.object({ type: z.literal('monopoly-taken'), seat, resource, counts: z.array(count) }),

  z.object({ type: z.literal('bank-traded'), ...exchange }),
  z.object({ type: z.literal('trade-offered'), offer: offerSchema }),
  z.object({ type: z.literal('offer-answered'), offerId: z.int(), seat, isAccepted: z.boolean() }),
  z.object({ type: z.literal('offer-closed'), offerId: z.int() }),
  z.object({ type: z.literal('offers-muted'), seat, from: seat, isMuted: z.boolean() }),
  z.object({ type: z.literal('players-traded'), ...exchange, partner: seat }),

  /** Everyone's development cards are turned up. */
  z.object({ type: z.literal('game-won'), seat, cards: z.array(z.array(developmentSchema.nullable())) }),
])
export type IslandEvent = z.infer<typeof eventSchema>
export type EventOf<Type extends IslandEvent['type']> = Extract<IslandEvent, { type: Type }>

export const isIslandEvent = typeGuard(eventSchema)
