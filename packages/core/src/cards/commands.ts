import { z } from 'zod'
import { MAX_SPECTATORS } from '../protocol/limits'
import { instanceIdSchema as instanceId, positionSchema } from './card'
import { askSchema, MAX_EFFECT_TARGETS } from './effect'
import { marksSchema } from './marks'
import { deckIdSchema, indexSchema, lookKindSchema, MAX_SEAT_CARDS, phaseSchema, tableSeatSchema } from './table'
import { zoneSchema } from './zones'

const count = indexSchema.min(1)
const instanceIds = z.array(instanceId).max(MAX_SEAT_CARDS)
const turnNumber = z.int()

/** One's own card: by id, or, if it is unseen, by its place. */
const cardName = {
  instanceId: instanceId.optional(),
  from: z.object({ zone: zoneSchema, index: indexSchema }).optional(),
}
const cardNameSchema = z.object(cardName)
export type CardName = z.infer<typeof cardNameSchema>
const cards = z.array(cardNameSchema).min(1).max(MAX_SEAT_CARDS)

const destinationSchema = z.object({
  zone: zoneSchema,
  position: positionSchema.optional(),
  /** Past the end means the bottom. */
  toIndex: z.int().min(0).optional(),
  isFaceUp: z.boolean().optional(),
  isTapped: z.boolean().optional(),
  /** Shows the card to everyone on its way. */
  isShown: z.boolean().optional(),
  /** Peels a stack's top card off and leaves the rest in place. */
  isAlone: z.boolean().optional(),
})
export type Destination = z.infer<typeof destinationSchema>

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('deck-selected'), deckId: deckIdSchema }),
  z.object({ type: z.literal('first-player-chosen'), isFirst: z.boolean() }),
  z.object({ type: z.literal('hand-kept') }),
  z.object({ type: z.literal('hand-mulliganed') }),

  z.object({ type: z.literal('card-drawn'), count: count.default(1) }),
  z.object({ type: z.literal('card-moved'), ...cardName, ...destinationSchema.shape }),
  z.object({ type: z.literal('cards-moved'), cards, ...destinationSchema.shape }),
  z.object({
    type: z.literal('cards-stacked'),
    cards,
    targetId: instanceId,
    mode: z.enum(['raid', 'tuck', 'swap', 'replace']),
    isFaceUp: z.boolean().optional(),
  }),
  z.object({ type: z.literal('card-flipped'), ...cardName, isFaceUp: z.boolean() }),
  z.object({ type: z.literal('card-tapped'), instanceId, isTapped: z.boolean() }),
  z.object({ type: z.literal('cards-tapped'), instanceIds: instanceIds.min(1), isTapped: z.boolean() }),
  z.object({
    type: z.literal('card-annotated'),
    instanceId,
    marks: marksSchema.partial(),
    /** Rests or stands the card in the same move. */
    isTapped: z.boolean().optional(),
  }),
  /** `instanceIds` are all the cards beneath that one, bottom first. */
  z.object({ type: z.literal('stack-reordered'), instanceId, instanceIds }),
  z.object({ type: z.literal('deck-shuffled') }),

  z.object({ type: z.literal('look-started'), kind: lookKindSchema, count: count.default(1) }),
  z.object({ type: z.literal('look-reordered'), instanceIds }),
  z.object({ type: z.literal('look-ended') }),
  z.object({ type: z.literal('hand-shown'), isShown: z.boolean() }),
  z.object({
    type: z.literal('hand-opened'),
    isOpen: z.boolean(),
    /** Those whom the player saw, so that someone who walks in meanwhile is not included. By default, all who watch. */
    spectatorIds: z.array(z.string()).max(MAX_SPECTATORS).optional(),
  }),

  z.object({ type: z.literal('action-point-added') }),
  z.object({ type: z.literal('action-point-paid') }),
  z.object({ type: z.literal('extra-card-drawn') }),
  z.object({ type: z.literal('turn-started'), turnNumber }),
  z.object({ type: z.literal('turn-ended'), turnNumber, removedIds: instanceIds.default([]) }),
  z.object({ type: z.literal('phase-set'), turnNumber, phase: phaseSchema }),

  z.object({ type: z.literal('attack-declared'), instanceId, targetId: instanceId.optional() }),
  z.object({ type: z.literal('attack-answered'), attackId: z.int(), blockerId: instanceId.nullable() }),
  z.object({ type: z.literal('attack-cleared'), attackId: z.int() }),
  z.object({ type: z.literal('life-marked'), seat: tableSeatSchema, index: indexSchema, isMarked: z.boolean() }),
  z.object({ type: z.literal('life-checked') }),

  z.object({
    type: z.literal('effect-used'),
    instanceId: instanceId.optional(),
    targetIds: z.array(instanceId).max(MAX_EFFECT_TARGETS).default([]),
    ask: askSchema.optional(),
  }),
  z.object({ type: z.literal('effect-answered'), effectId: z.int(), isAccepted: z.boolean() }),
  z.object({ type: z.literal('effect-cleared'), effectId: z.int() }),

  z.object({ type: z.literal('coin-flipped') }),
  z.object({ type: z.literal('die-rolled') }),
])

/** As parsed, with defaults filled in. */
export type TableCommand = z.infer<typeof commandSchema>
/** As a client sends it. */
export type TableCommandInput = z.input<typeof commandSchema>
export type CommandOf<Type extends TableCommand['type']> = Extract<TableCommand, { type: Type }>
