import { z } from 'zod'
import {
  anyCardSchema,
  cornerIndexSchema as corner,
  seatSchema,
  sideIndexSchema as side,
  tileIndexSchema,
} from './island'
import { amountsSchema, resourceSchema } from './resources'

const offerId = z.int()

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dice-rolled') }),
  z.object({ type: z.literal('turn-ended'), turnNumber: z.int() }),
  z.object({ type: z.literal('road-built'), side }),
  z.object({ type: z.literal('settlement-built'), corner }),
  z.object({ type: z.literal('city-built'), corner }),
  z.object({ type: z.literal('cards-discarded'), cards: amountsSchema }),
  z.object({ type: z.literal('robber-moved'), tile: tileIndexSchema, victim: seatSchema.nullable().default(null) }),

  z.object({ type: z.literal('card-bought') }),
  z.object({ type: z.literal('knight-played') }),
  z.object({ type: z.literal('road-building-played') }),
  z.object({ type: z.literal('plenty-played'), cards: amountsSchema }),
  z.object({ type: z.literal('monopoly-played'), resource: resourceSchema }),

  z.object({ type: z.literal('bank-traded'), give: amountsSchema, get: amountsSchema }),
  z.object({
    type: z.literal('trade-offered'),
    give: amountsSchema,
    get: amountsSchema,
    anyCard: anyCardSchema.optional(),
    /** Puts it to this seat alone. */
    to: seatSchema.optional(),
  }),
  z.object({ type: z.literal('offers-muted'), from: seatSchema, isMuted: z.boolean() }),
  z.object({ type: z.literal('offer-answered'), offerId, isAccepted: z.boolean() }),
  z.object({ type: z.literal('offer-confirmed'), offerId, partner: seatSchema }),
  z.object({ type: z.literal('offer-withdrawn'), offerId }),
])
export type IslandCommand = z.infer<typeof commandSchema>
export type CommandOf<Type extends IslandCommand['type']> = Extract<IslandCommand, { type: Type }>
