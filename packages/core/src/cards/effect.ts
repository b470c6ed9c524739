import { z } from 'zod'
import type { DeepReadonly } from '../engine/game'
import { faceSchema, instanceIdSchema } from './card'
import { bpChangeSchema } from './marks'
import { zoneSchema } from './zones'

export const MAX_EFFECT_TARGETS = 12
/** On the table at once, for each seat. */
export const MAX_EFFECTS = 6

const seat = z.int().min(0).max(1)

/** What an effect asks the opponent to do with their cards. `lock` rests a card, and has it skip its next standing. */
export const askSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['sideline', 'remove', 'hand', 'deckTop', 'deckBottom', 'rest', 'lock']) }),
  /** Until the end of this turn. */
  z.object({ kind: z.literal('bp'), amount: bpChangeSchema.refine((amount) => amount !== 0, 'Must not be 0') }),
  /** A card of the hand, picked by chance. It needs no target. */
  z.object({ kind: z.literal('randomDiscard') }),
])
export type Ask = z.infer<typeof askSchema>

/** A card that everyone can see, and where it lay when it was aimed at. It stops being a target once it leaves. */
const targetSchema = z.object({ seat, instanceId: instanceIdSchema, zone: zoneSchema })
export type EffectTarget = z.infer<typeof targetSchema>

/** A player's word that they use a card. All of it is public. */
export const effectSchema = z.object({
  effectId: z.int(),
  seat,
  /** The card that is used. Its face is kept here, since the card may leave before the answer comes. */
  source: faceSchema.extend({ instanceId: instanceIdSchema }).nullable(),
  targets: z.array(targetSchema).max(MAX_EFFECT_TARGETS),
  ask: askSchema.nullable(),
})
export type Effect = z.infer<typeof effectSchema>
export type ReadonlyEffect = DeepReadonly<Effect>
