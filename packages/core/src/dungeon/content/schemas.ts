import { z } from 'zod'
import { boonSchema, effectSchema, statusSchema, triggerSchema } from './effects'

export const CLASS_IDS = ['warrior', 'rogue', 'mage'] as const
export const classIdSchema = z.enum(CLASS_IDS)
export type ClassId = z.infer<typeof classIdSchema>

export const unlockIdSchema = z.enum(['purse', 'vigor', 'lean-deck', 'heirloom'])
export type UnlockId = z.infer<typeof unlockIdSchema>

const wordsSchema = z.strictObject({ en: z.string().min(1), ko: z.string().min(1) })
export type Words = z.infer<typeof wordsSchema>
export type Language = keyof Words

const id = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/)
/** `icon` is a name in the game-icons set. */
const entry = { id, name: wordsSchema, icon: id }
const effects = z.array(effectSchema).default([])
const triggers = z.array(triggerSchema).default([])
const flag = z.boolean().default(false)

/** One level of a card. In the files, `[6, 9]` or `[false, true]` gives a value before and after the upgrade. */
export const cardSchema = z.strictObject({
  ...entry,
  kind: z.enum(['attack', 'skill', 'power', 'status', 'curse']),
  rarity: z.enum(['basic', 'common', 'uncommon', 'rare', 'special']),
  classId: classIdSchema.nullable().default(null),
  jobId: id.nullable().default(null),
  /** Null: it cannot be played. */
  cost: z.int().min(0).nullable(),
  effects,
  /** A power's, for the rest of the fight. */
  triggers,
  /** What it does if it is still in the hand when the turn ends. */
  heldEffects: effects,
  isExhausted: flag,
  isRetained: flag,
  isPlayedOnDiscard: flag,
})
export type CardDefinition = z.infer<typeof cardSchema>

export const relicSchema = z.strictObject({
  ...entry,
  tier: z.enum(['starter', 'common', 'boss']),
  triggers,
  onPickup: z.array(boonSchema).default([]),
  onRest: z.array(boonSchema).default([]),
})
export type RelicDefinition = z.infer<typeof relicSchema>

export const potionSchema = z.strictObject({ ...entry, effects })
export type PotionDefinition = z.infer<typeof potionSchema>

const moveSchema = z.strictObject({ id, name: wordsSchema, weight: z.int().min(1).default(1), effects })
export type Move = z.infer<typeof moveSchema>

/** Its numbers are those of act 1. */
export const enemySchema = z.strictObject({
  ...entry,
  tier: z.enum(['normal', 'elite', 'boss']),
  hp: z.int().min(1),
  statuses: z.partialRecord(statusSchema, z.int()).default({}),
  /** The strength that it starts with against 2, 3 and 4 heroes, who share their debuffs and cover for one another. */
  partyStrength: z.array(z.int()).length(3).default([0, 0, 0]),
  /** It takes its moves in order, not by weight. */
  isCyclic: flag,
  moves: z.array(moveSchema).min(2),
})
export type EnemyDefinition = z.infer<typeof enemySchema>

const encounters = z.array(z.array(id).min(1).max(3)).min(1)
/** `easy` fills the first two rows. */
export const actSchema = z.strictObject({ ...entry, easy: encounters, hard: encounters, elite: encounters, boss: id })
export type ActDefinition = z.infer<typeof actSchema>

export const classSchema = z.strictObject({
  ...entry,
  id: classIdSchema,
  blurb: wordsSchema,
  hp: z.int().min(1),
  deck: z.array(id).length(10),
  relicId: id,
})
export type ClassDefinition = z.infer<typeof classSchema>

/** One rank of a job. In the files, a pair gives a value at the first and at the advanced rank. */
export const jobSchema = z.strictObject({
  ...entry,
  classId: classIdSchema,
  advancedName: wordsSchema,
  blurb: wordsSchema,
  /** It comes with the job, and again, upgraded, with the advanced rank. */
  cardId: id,
  triggers,
})
export type JobDefinition = z.infer<typeof jobSchema>

const outcomeSchema = z.strictObject({
  weight: z.int().min(1).default(1),
  text: wordsSchema,
  boons: z.array(boonSchema),
})
const choiceSchema = z.strictObject({
  label: wordsSchema,
  price: z.int().min(0).default(0),
  outcomes: z.array(outcomeSchema).min(1),
})
export type StoryChoice = z.infer<typeof choiceSchema>

/** What an event room tells; "event" alone means a fact in the log. */
export const storySchema = z.strictObject({ ...entry, text: wordsSchema, choices: z.array(choiceSchema).min(2) })
export type StoryDefinition = z.infer<typeof storySchema>

export const statusDefinitionSchema = z.strictObject({ ...entry, id: statusSchema, isDebuff: flag, text: wordsSchema })
export type StatusDefinition = z.infer<typeof statusDefinitionSchema>

export const unlockSchema = z.strictObject({ ...entry, id: unlockIdSchema, price: z.int().min(1), text: wordsSchema })
export type UnlockDefinition = z.infer<typeof unlockSchema>

const percent = z.int().default(0)
/** What one level adds to those below it, in per cent. */
export const ascensionSchema = z.strictObject({
  id,
  enemyHp: percent,
  enemyDamage: percent,
  eliteHp: percent,
  bossHp: percent,
  heroHp: percent,
  gold: percent,
})
export type AscensionDefinition = z.infer<typeof ascensionSchema>

export const roomKindSchema = z.enum(['combat', 'elite', 'boss', 'shop', 'rest', 'treasure', 'event'])
export type RoomKind = z.infer<typeof roomKindSchema>

const nodeSchema = z.strictObject({
  type: roomKindSchema,
  /** An authored map may name who waits there; otherwise the act's encounters are used. */
  enemy: z.union([id, z.array(id).min(1).max(3)]).optional(),
  /** Rows count from 1 and columns from 0; a generated map's boss stands at column 1.5. */
  row: z.int().min(1),
  col: z.number().min(0),
  next: z.array(z.string()),
})
export type MapNode = z.infer<typeof nodeSchema>

export const mapSchema = z.strictObject({ start: z.array(z.string()).min(1), nodes: z.record(z.string(), nodeSchema) })
export type ActMap = z.infer<typeof mapSchema>
