import { z } from 'zod'
import { typeGuard } from '../engine/type-guard'
import { cardSchema, faceSchema, instanceIdSchema as instanceId, positionSchema, readersSchema } from './card'
import { deckSchema } from './decks/deck'
import { effectSchema } from './effect'
import { marksSchema } from './marks'
import {
  attackSchema,
  deckIdSchema,
  guestsSchema,
  indexSchema as index,
  lookKindSchema,
  phaseSchema,
  placesSchema,
  tableSeatSchema as seat,
  turnSchema,
} from './table'
import { LINES, zoneSchema as zone } from './zones'

/** The index is left out for a hand that the viewer may not read, where all places look alike. */
const place = z.object({ zone, index: index.optional() })
/** Places whose card changed for the looker. Empty for everyone else. */
const changes = z.array(z.object({ index, card: cardSchema.nullable() }))
const instanceIds = z.array(instanceId)

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('deck-selected'), seat, deck: deckSchema.nullable(), deckId: deckIdSchema.nullable() }),
  z.object({ type: z.literal('deck-cleared'), seat }),
  z.object({ type: z.literal('deck-placed'), seat, ownerId: z.string(), cards: placesSchema }),
  z.object({ type: z.literal('choice-given'), seat, wasTossed: z.boolean() }),
  z.object({ type: z.literal('first-player-chosen'), seat, by: z.enum(['toss', 'choice', 'option']) }),
  z.object({ type: z.literal('hand-kept'), seat }),
  z.object({ type: z.literal('hand-mulliganed'), seat }),

  z.object({
    type: z.literal('card-moved'),
    seat,
    from: place,
    to: place,
    /** Set when it went under all the rest of a deck. */
    isToBottom: z.literal(true).optional(),
    /** Set when its owner was looking at it in the deck or life, so it was chosen and not drawn blind. */
    wasLookedAt: z.literal(true).optional(),
    /** The card as it now lies. */
    card: cardSchema.nullable(),
    /** Its id and face before the move, as far as the viewer could see them. */
    was: faceSchema.partial().extend({ instanceId }).optional(),
    /** For redaction alone. `maskedIndex` hides which of the cards being looked at was taken. */
    secret: z.object({ readers: readersSchema, maskedIndex: index }).optional(),
  }),
  /** A whole stack moved along its line, or to `zone`. It is the commonest event, so it is kept short. */
  z.object({ type: z.literal('card-slid'), seat, instanceId, zone: z.enum(LINES).optional(), ...positionSchema.shape }),
  z.object({
    type: z.literal('stack-arranged'),
    seat,
    /** Bottom first. */
    instanceIds,
    position: positionSchema,
    cause: z.enum(['raid', 'tuck', 'removal', 'reorder']),
  }),
  z.object({ type: z.literal('card-flipped'), seat, zone, index, card: cardSchema.nullable(), isFaceUp: z.boolean() }),
  /** Its owner may now read a face-down card, since it lies beneath one of theirs. */
  z.object({ type: z.literal('card-read'), seat, zone, index, card: cardSchema.nullable() }),
  z.object({ type: z.literal('card-tapped'), seat, instanceId, isTapped: z.boolean() }),
  z.object({ type: z.literal('card-annotated'), seat, instanceId, marks: marksSchema.partial() }),
  /** `order[i]` is where the card now at `i` was. Only a view of everything has it. */
  z.object({ type: z.literal('deck-shuffled'), seat, order: z.array(index).optional() }),

  z.object({ type: z.literal('look-started'), seat, kind: lookKindSchema, count: index, changes }),
  z.object({ type: z.literal('look-narrowed'), seat, count: index }),
  z.object({ type: z.literal('look-reordered'), seat, kind: lookKindSchema, changes }),
  z.object({ type: z.literal('look-ended'), seat, kind: lookKindSchema, changes }),
  z.object({ type: z.literal('hand-shown'), seat, isShown: z.boolean(), cards: placesSchema }),
  z.object({ type: z.literal('hand-opened'), seat, isOpen: z.boolean(), guests: guestsSchema, cards: placesSchema }),

  z.object({ type: z.literal('action-point-added'), seat, card: cardSchema }),
  z.object({ type: z.literal('action-point-paid'), seat, instanceId }),
  z.object({ type: z.literal('extra-card-drawn'), seat }),
  z.object({ type: z.literal('turn-passed'), turn: turnSchema }),
  z.object({ type: z.literal('turn-started'), seat }),
  /** The deck was empty at the start of the turn, which loses the game. */
  z.object({ type: z.literal('draw-missed'), seat }),
  z.object({ type: z.literal('turn-ended'), seat }),
  z.object({ type: z.literal('phase-set'), seat, phase: phaseSchema }),

  z.object({ type: z.literal('attack-declared'), attack: attackSchema }),
  z.object({ type: z.literal('attack-answered'), seat, blockerId: instanceId.nullable() }),
  z.object({ type: z.literal('attack-cleared') }),
  /** `seat` owns the life card; `by` picked it. */
  z.object({ type: z.literal('life-marked'), seat, by: seat, index, isMarked: z.boolean() }),
  z.object({ type: z.literal('life-checked'), seat }),

  z.object({ type: z.literal('effect-used'), seat, effect: effectSchema }),
  /** `seat` closed it. When it is accepted, what it asked for follows in the same entry. */
  z.object({
    type: z.literal('effect-closed'),
    seat,
    effect: effectSchema,
    outcome: z.enum(['accepted', 'declined', 'withdrawn', 'lapsed']),
  }),

  z.object({ type: z.literal('coin-flipped'), seat, isHeads: z.boolean() }),
  z.object({ type: z.literal('die-rolled'), seat, value: z.int().min(1).max(6) }),
])
export type TableEvent = z.infer<typeof eventSchema>
export type EventOf<Type extends TableEvent['type']> = Extract<TableEvent, { type: Type }>

export const isTableEvent = typeGuard(eventSchema)
