import { z } from 'zod'
import { classIdSchema } from './content/schemas'
import { FIRST_ENEMY, HAND_LIMIT, MAX_ENEMIES, POTION_SLOTS } from './run'

const number = z.int().min(0)
const slot = number.max(POTION_SLOTS - 1)
/** An enemy's unit, which may be left out when there is only one to aim at; or a hero's, which is one's own without it. */
const target = number.optional()

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('class-chosen'), classId: classIdSchema }),
  /** A vote, which can be changed until all have voted; null goes along with the others. `floor` is the present one. */
  z.object({ type: z.literal('node-chosen'), floor: number, nodeId: z.string().max(40).nullable() }),
  z.object({ type: z.literal('card-played'), instanceId: number, target }),
  z.object({ type: z.literal('cards-discarded'), instanceIds: z.array(number).max(HAND_LIMIT) }),
  z.object({ type: z.literal('cards-picked'), instanceIds: z.array(number).max(HAND_LIMIT) }),
  /** `isEnded: false` takes it back while others still play. */
  z.object({ type: z.literal('turn-ended'), round: number, isEnded: z.boolean().default(true) }),
  z.object({ type: z.literal('potion-used'), slot, target }),
  z.object({ type: z.literal('potion-dropped'), slot }),
  /** `instanceId` names the deck's card, for an option that works on one. */
  z.object({ type: z.literal('option-chosen'), promptId: number, index: number, instanceId: number.optional() }),
  z.object({ type: z.literal('prompt-skipped'), promptId: number }),
  /** Whether the party waits for whoever is away, or lets the bot play for them. */
  z.object({ type: z.literal('patience-set'), isPatient: z.boolean() }),
])
export type RunCommand = z.infer<typeof commandSchema>
export type CommandOf<Type extends RunCommand['type']> = Extract<RunCommand, { type: Type }>

export const PING_NOTES = ['attack', 'help', 'wait', 'go'] as const

/** A word to the party, which is never stored. It may point at a unit of the fight, or at a room of the map. */
export const signalSchema = z.object({
  type: z.literal('pinged'),
  note: z.enum(PING_NOTES),
  unit: number.max(FIRST_ENEMY + MAX_ENEMIES - 1).optional(),
  nodeId: z.string().max(40).optional(),
})
export type Ping = z.infer<typeof signalSchema>
