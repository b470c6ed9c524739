import { z } from 'zod'
import {
  boonSchema,
  cardKindSchema,
  countSchema,
  effectSchema,
  passiveSchema,
  statusSchema,
  triggerSchema,
} from './effects'

export const CLASS_IDS = ['warrior', 'rogue', 'mage', 'archer'] as const
export const classIdSchema = z.enum(CLASS_IDS)
export type ClassId = z.infer<typeof classIdSchema>

export const unlockIdSchema = z.enum([
  'purse',
  'vigor',
  'lean-deck',
  'heirloom',
  'warrior-lore',
  'rogue-lore',
  'mage-lore',
  'archer-lore',
  'wanderer-lore',
  'curios',
  'royal-vault',
  'alchemist-start',
  'stranger-start',
  'gambler-start',
  'usurper-start',
])
export type UnlockId = z.infer<typeof unlockIdSchema>

const wordsSchema = z.strictObject({ en: z.string().min(1), ko: z.string().min(1) })
export type Words = z.infer<typeof wordsSchema>
export type Language = keyof Words

const id = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/)
/** `icon` is a name in the game-icons set. */
const entry = { id, name: wordsSchema, icon: id }
const effects = z.array(effectSchema).default([])
const boons = z.array(boonSchema).default([])
const passives = z.array(passiveSchema).default([])
/** What a relic, a power, a job or an enemy does for as long as it is there. */
const rules = { triggers: z.array(triggerSchema).default([]), passives }
const statuses = z.partialRecord(statusSchema, z.int()).default({})
const flag = z.boolean().default(false)
/** With one, it is found only by a player who has bought that. */
const unlockId = unlockIdSchema.nullable().default(null)

/** One level of a card. In the files, `[6, 9]` or `[false, true]` gives a value before and after the upgrade. */
export const cardSchema = z.strictObject({
  ...entry,
  kind: cardKindSchema,
  rarity: z.enum(['basic', 'common', 'uncommon', 'rare', 'special']),
  classId: classIdSchema.nullable().default(null),
  jobId: id.nullable().default(null),
  /** Which of its job's two ways to win it serves. */
  wayId: id.nullable().default(null),
  /** It belongs to the third job. */
  isAdvanced: flag,
  unlockId,
  /** Null: it cannot be played. `x`: all the energy that is left. */
  cost: z.union([z.int().min(0), z.literal('x')]).nullable(),
  cheaperPer: countSchema.optional(),
  effects,
  /** With these it is lofted: it hangs over the field, and does them as the next turn starts. */
  landing: effects,
  /** A power's, for the rest of the fight. */
  ...rules,
  /** What it does if it is still in the hand when the turn ends. */
  heldEffects: effects,
  isExhausted: flag,
  isRetained: flag,
  isPlayedOnDiscard: flag,
  isOpener: flag,
  isFading: flag,
})
export type CardDefinition = z.infer<typeof cardSchema>

/** `rare` relics are those to build a deck around; a `story` relic comes from its event alone. */
export const relicSchema = z.strictObject({
  ...entry,
  tier: z.enum(['starter', 'common', 'rare', 'boss', 'story']),
  classId: classIdSchema.nullable().default(null),
  unlockId,
  ...rules,
  onPickup: boons,
  onRest: boons,
})
export type RelicDefinition = z.infer<typeof relicSchema>

export const potionSchema = z.strictObject({ ...entry, effects })
export type PotionDefinition = z.infer<typeof potionSchema>

const moveSchema = z.strictObject({
  id,
  name: wordsSchema,
  weight: z.int().min(1).default(1),
  /** Whom it picks out of a party. Without it, the move hits everyone. */
  aim: z.enum(['weakest', 'strongest', 'richest', 'random']).optional(),
  effects,
})
export type Move = z.infer<typeof moveSchema>

/** `burdens` are passives that it puts on the heroes. */
const enemyRuleSchema = z.strictObject({ name: wordsSchema, ...rules, burdens: passives })
export type EnemyRule = z.infer<typeof enemyRuleSchema>

/** Its numbers are those of act 1. */
export const enemySchema = z.strictObject({
  ...entry,
  tier: z.enum(['normal', 'elite', 'boss']),
  hp: z.int().min(1),
  statuses,
  /** The strength that it starts with against 2, 3 and 4 heroes, who share their debuffs and cover for one another. */
  partyStrength: z.array(z.int()).length(3).default([0, 0, 0]),
  rule: enemyRuleSchema.optional(),
  /** It takes its moves in order, not by weight. */
  isCyclic: flag,
  moves: z.array(moveSchema).min(2),
})
export type EnemyDefinition = z.infer<typeof enemySchema>

const encounter = z.array(id).min(1).max(3)
const encounters = z.array(encounter).min(1)
/** `easy` fills the first two rows. At a high ascension the `escort` joins an elite. */
export const actSchema = z.strictObject({
  ...entry,
  easy: encounters,
  hard: encounters,
  elite: encounters,
  bosses: z.array(encounter).length(2),
  escort: id,
})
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

/** The card comes with it. */
const rankSchema = z.strictObject({ name: wordsSchema, icon: id, blurb: wordsSchema, cardId: id, ...rules })

/** `third` is the job of the late acts. Its rules are added to the first one's. */
export const jobSchema = z.strictObject({
  id,
  classId: classIdSchema,
  ...rankSchema.shape,
  ways: z.array(z.strictObject({ id, name: wordsSchema })).length(2),
  third: rankSchema,
})
export type JobDefinition = z.infer<typeof jobSchema>

const outcomeSchema = z.strictObject({ weight: z.int().min(1).default(1), text: wordsSchema, boons })
const choiceSchema = z.strictObject({
  label: wordsSchema,
  price: z.int().min(0).default(0),
  /** It is offered only to a hero with this memory. */
  memory: id.optional(),
  outcomes: z.array(outcomeSchema).min(1),
})
export type StoryChoice = z.infer<typeof choiceSchema>

/** What an event room tells; "event" alone means a fact in the log. One whose choices ask for memories waits for them. */
export const storySchema = z.strictObject({
  ...entry,
  scene: z.enum(['cavern', 'water', 'forge', 'library', 'market', 'shrine', 'grove', 'crypt']),
  text: wordsSchema,
  choices: z.array(choiceSchema).min(2),
})
export type StoryDefinition = z.infer<typeof storySchema>

/** One of the things that a run can open with. */
export const giftSchema = z.strictObject({ ...entry, unlockId, boons })
export type GiftDefinition = z.infer<typeof giftSchema>

export const statusDefinitionSchema = z.strictObject({ ...entry, id: statusSchema, isDebuff: flag, text: wordsSchema })
export type StatusDefinition = z.infer<typeof statusDefinitionSchema>

export const unlockSchema = z.strictObject({
  ...entry,
  id: unlockIdSchema,
  kind: z.enum(['number', 'cards', 'relics', 'start']),
  price: z.int().min(1),
  text: wordsSchema,
})
export type UnlockDefinition = z.infer<typeof unlockSchema>

const change = z.int().default(0)
/** What one level adds to those below it. The first four are in per cent. */
export const ascensionSchema = z.strictObject({
  id,
  enemyHp: change,
  enemyDamage: change,
  gold: change,
  actHealing: change,
  furyRound: change,
  potionSlots: change,
  escorts: change,
  statuses: z.partialRecord(enemySchema.shape.tier, statuses).default({}),
  passives,
  onStart: boons,
})
export type AscensionDefinition = z.infer<typeof ascensionSchema>

export const roomKindSchema = z.enum(['combat', 'elite', 'boss', 'shop', 'rest', 'treasure', 'event'])
export type RoomKind = z.infer<typeof roomKindSchema>

const nodeSchema = z.strictObject({
  type: roomKindSchema,
  /** Who waits there. A boss is always named; elsewhere the act's encounters are used without it. */
  enemy: z.union([id, encounter]).optional(),
  /** Rows count from 1 and columns from 0; a generated map's boss stands at column 1.5. */
  row: z.int().min(1),
  col: z.number().min(0),
  next: z.array(z.string()),
})
export type MapNode = z.infer<typeof nodeSchema>

export const mapSchema = z.strictObject({ start: z.array(z.string()).min(1), nodes: z.record(z.string(), nodeSchema) })
export type ActMap = z.infer<typeof mapSchema>
