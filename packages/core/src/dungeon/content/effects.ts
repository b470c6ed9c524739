import { z } from 'zod'

export const STATUSES = [
  'strength',
  'dexterity',
  'weak',
  'vulnerable',
  'poison',
  'thorns',
  'burn',
  'chill',
  'regeneration',
] as const
export const statusSchema = z.enum(STATUSES)
export type StatusId = z.infer<typeof statusSchema>

/** Seen from whoever acts. An enemy's `chosen`, `all` and `random` each mean the whole party. */
const targetSchema = z.enum(['chosen', 'all', 'random', 'self', 'allies'])
export type Target = z.infer<typeof targetSchema>

/** What an amount can grow with: the actor's own figures, or a status of the target. */
const countSchema = z.enum([
  'own-block',
  'own-strength',
  'own-thorns',
  'own-regeneration',
  'cards-played',
  'cards-discarded',
  'cards-in-hand',
  'cards-exhausted',
  'poison',
  'burn',
  'chill',
  'weak',
  'vulnerable',
])
export type Count = z.infer<typeof countSchema>

/** A status that the target must have, or something about the actor's position. */
const conditionSchema = z.enum([
  'weak',
  'vulnerable',
  'poison',
  'burn',
  'chill',
  'attacking',
  'slain',
  'bloodied',
  'first-card',
  'has-discarded',
])
export type Condition = z.infer<typeof conditionSchema>

const amount = z.int().min(0)
const when = conditionSchema.optional()
const per = z.strictObject({ count: countSchema, amount: z.int().min(1) }).optional()
const foes = targetSchema.extract(['chosen', 'all', 'random']).default('chosen')
const friends = targetSchema.extract(['self', 'allies']).default('self')

/** What happens in a fight. */
export const effectSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('attack'),
    amount,
    hits: z.int().min(1).default(1),
    target: foes,
    isPiercing: z.boolean().default(false),
    per,
    when,
  }),
  z.strictObject({ type: z.literal('damage'), amount, target: foes, per, when }),
  z.strictObject({ type: z.literal('block'), amount, target: friends, per, when }),
  z.strictObject({ type: z.literal('heal'), amount, target: friends, per, when }),
  z.strictObject({
    type: z.literal('apply'),
    status: statusSchema,
    amount: z.int(),
    target: targetSchema.default('chosen'),
    per,
    when,
  }),
  z.strictObject({
    type: z.literal('multiply'),
    status: statusSchema,
    amount,
    target: targetSchema.default('chosen'),
    when,
  }),
  z.strictObject({ type: z.literal('lose-hp'), amount, when }),
  z.strictObject({ type: z.literal('draw'), amount, when }),
  z.strictObject({ type: z.literal('energy'), amount: z.int(), when }),
  z.strictObject({ type: z.literal('discard'), amount, isRandom: z.boolean().default(false), when }),
  z.strictObject({
    type: z.literal('create'),
    cardId: z.string(),
    amount,
    pile: z.enum(['hand', 'draw', 'discard']).default('hand'),
    when,
  }),
])
export type Effect = z.infer<typeof effectSchema>

/** What happens to a hero for the rest of the run. */
export const boonSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('gold'), amount: z.int() }),
  z.strictObject({ type: z.literal('max-hp'), amount: z.int() }),
  z.strictObject({ type: z.literal('hp'), amount: z.int() }),
  z.strictObject({ type: z.literal('card'), cardId: z.string() }),
  z.strictObject({ type: z.literal('rare-card') }),
  z.strictObject({ type: z.literal('relic') }),
  z.strictObject({ type: z.literal('potion') }),
  z.strictObject({ type: z.literal('upgrade-random'), amount }),
  z.strictObject({ type: z.literal('pick'), action: z.enum(['upgrade', 'remove', 'copy', 'transform']) }),
])
export type Boon = z.infer<typeof boonSchema>
export type PickAction = Extract<Boon, { type: 'pick' }>['action']

const hookSchema = z.enum([
  'fight-start',
  'turn-start',
  'turn-end',
  'attack-played',
  'skill-played',
  'power-played',
  'card-discarded',
  'card-exhausted',
  'hp-lost',
  'healed',
  'enemy-died',
  'fight-won',
])
export type Hook = z.infer<typeof hookSchema>

export const triggerSchema = z.strictObject({ on: hookSchema, effects: z.array(effectSchema).min(1) })
export type Trigger = z.infer<typeof triggerSchema>
