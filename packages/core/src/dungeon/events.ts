import { z } from 'zod'
import { statusSchema } from './content/effects'
import { mapSchema } from './content/schemas'
import {
  cardInstanceSchema as card,
  discardRequestSchema,
  enemyStateSchema,
  entrantSchema,
  fightKindSchema,
  harmKindSchema,
  heroSchema,
  MAX_HEROES,
  pickRequestSchema,
  pileSchema,
  promptSchema,
  runSetupSchema,
} from './run'

const number = z.int()
const seat = z
  .int()
  .min(0)
  .max(MAX_HEROES - 1)
const unit = z.int().min(0)
const id = z.string()

const moveCauseSchema = z.enum(['draw', 'shuffle', 'discard', 'turn-end', 'resolved', 'foresee', 'pick', 'landed'])
export type MoveCause = z.infer<typeof moveCauseSchema>

/** Each carries its `change` or `amount`, to show, and the value that results, to store. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('class-chosen'), seat, entrant: entrantSchema.nullable() }),
  z.object({ type: z.literal('run-started'), setup: runSetupSchema, heroes: z.array(heroSchema.nullable()) }),
  z.object({ type: z.literal('act-started'), act: number, map: mapSchema }),
  z.object({ type: z.literal('node-voted'), seat, nodeId: id }),
  z.object({ type: z.literal('node-entered'), nodeId: id }),
  z.object({ type: z.literal('run-ended'), isWon: z.boolean(), seed: z.string().nullable() }),
  z.object({ type: z.literal('patience-set'), seat, isPatient: z.boolean() }),

  z.object({ type: z.literal('fight-started'), kind: fightKindSchema, enemies: z.array(enemyStateSchema) }),
  z.object({ type: z.literal('round-started'), round: number }),
  z.object({ type: z.literal('turn-ended'), seat, isEnded: z.boolean() }),
  z.object({ type: z.literal('enemy-phase-started') }),
  z.object({ type: z.literal('intent-set'), unit, moveId: id, target: seat.nullable() }),
  z.object({ type: z.literal('enemy-acted'), unit, moveId: id }),
  z.object({ type: z.literal('enemy-appeared'), enemy: enemyStateSchema }),
  z.object({ type: z.literal('enemy-changed'), unit, enemyId: id }),
  z.object({ type: z.literal('enemy-left'), unit, cause: z.enum(['fled', 'split']) }),
  z.object({ type: z.literal('gold-stolen'), unit, seat, amount: number, gold: number }),
  z.object({ type: z.literal('rule-triggered'), unit }),
  z.object({ type: z.literal('trigger-counted'), unit, key: id, count: number }),
  z.object({ type: z.literal('fight-won') }),

  z.object({ type: z.literal('energy-changed'), seat, change: number, energy: number }),
  z.object({ type: z.literal('card-played'), seat, card, from: pileSchema, target: unit.nullable(), cost: number }),
  z.object({ type: z.literal('card-landed'), seat, card, target: unit.nullable() }),
  /** `card` is what it has become. A lasting change reaches the deck too. */
  z.object({ type: z.literal('card-changed'), seat, card, isLasting: z.boolean() }),
  z.object({
    type: z.literal('cards-moved'),
    seat,
    instanceIds: z.array(number),
    from: pileSchema,
    to: pileSchema,
    cause: moveCauseSchema,
  }),
  z.object({ type: z.literal('card-created'), seat, card, pile: pileSchema }),
  z.object({ type: z.literal('discard-requested'), seat, request: discardRequestSchema.nullable() }),
  z.object({ type: z.literal('pick-requested'), seat, request: pickRequestSchema.nullable() }),
  z.object({ type: z.literal('triggered'), seat, kind: z.enum(['relic', 'power', 'job']), id }),

  /** Of `amount`, `blocked` was stopped and the rest went into HP. `cardId` names the card that dealt it. */
  z.object({
    type: z.literal('unit-harmed'),
    unit,
    source: unit.nullable(),
    kind: harmKindSchema,
    amount: number,
    blocked: number,
    isEvaded: z.boolean().optional(),
    cardId: id.optional(),
    hp: number,
    block: number,
  }),
  z.object({ type: z.literal('unit-healed'), unit, amount: number, hp: number }),
  z.object({ type: z.literal('unit-died'), unit }),
  z.object({ type: z.literal('block-changed'), unit, change: number, block: number }),
  z.object({
    type: z.literal('status-changed'),
    unit,
    status: statusSchema,
    change: number,
    amount: number,
    isFresh: z.boolean(),
  }),

  z.object({ type: z.literal('prompt-opened'), seat, prompt: promptSchema }),
  z.object({ type: z.literal('option-taken'), seat, index: number }),
  z.object({ type: z.literal('prompt-closed'), seat }),
  z.object({ type: z.literal('gold-changed'), seat, change: number, gold: number }),
  z.object({ type: z.literal('max-hp-changed'), seat, change: number, maxHp: number, hp: number }),
  z.object({ type: z.literal('card-gained'), seat, card }),
  z.object({ type: z.literal('card-removed'), seat, card }),
  z.object({ type: z.literal('card-upgraded'), seat, card }),
  z.object({ type: z.literal('relic-gained'), seat, relicId: id }),
  z.object({ type: z.literal('potion-gained'), seat, slot: number, potionId: id }),
  z.object({ type: z.literal('potion-spent'), seat, slot: number, potionId: id, isUsed: z.boolean() }),
  z.object({ type: z.literal('job-gained'), seat, jobId: id, isAdvanced: z.boolean() }),
  z.object({ type: z.literal('memory-made'), seat, memory: id }),
  z.object({ type: z.literal('soul-earned'), seat, act: number }),
])
export type RunEvent = z.infer<typeof eventSchema>
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>
