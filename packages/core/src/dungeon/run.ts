import { z } from 'zod'
import type { DeepReadonly } from '../engine/game'
import { pickActionSchema, pickedPileSchema, statusSchema } from './content/effects'
import { classIdSchema, mapSchema, roomKindSchema, unlockIdSchema } from './content/schemas'

export const MAX_ASCENSION = 10
export const POTION_SLOTS = 3
export const HAND_LIMIT = 10
export const TURN_ENERGY = 3
export const TURN_DRAW = 5
export const MAX_HEROES = 4
export const MAX_ENEMIES = 3
export const MAX_SEED_LENGTH = 24

/** A hero's unit is its seat. Enemies count up from here, past the last seat, in the order in which they stand and act. */
export const FIRST_ENEMY = 4
export type UnitId = number

export const modeSchema = z.enum(['full', 'short', 'tutorial', 'daily'])
export type Mode = z.infer<typeof modeSchema>
export const ACT_COUNTS: Record<Mode, number> = { full: 5, short: 3, tutorial: 1, daily: 5 }

/** The tutorial and the daily run ignore `ascension` and `seed`. */
export const optionsSchema = z.object({
  mode: modeSchema.default('full'),
  ascension: z.int().min(0).max(MAX_ASCENSION).default(0),
  /** Any text. The same seed gives the same maps, and the same luck for the same choices. */
  seed: z.string().trim().max(MAX_SEED_LENGTH).optional(),
})
export type RunOptions = z.infer<typeof optionsSchema>

export const cardInstanceSchema = z.object({
  instanceId: z.int(),
  cardId: z.string(),
  isUpgraded: z.boolean(),
  /** How much its first number has grown. */
  bonus: z.int().optional(),
  /** How much less it costs, until it is played. */
  discount: z.int().optional(),
  /** The enemy that it was lofted at. */
  target: z.int().optional(),
})
export type Card = z.infer<typeof cardInstanceSchema>

/**
 * `draw` has no order: each draw is by chance. `top` is what is known to come before it, in order.
 * `queued`: discarded cards that are about to play themselves. `aloft`: those that land as the next turn starts.
 */
export const PILES = ['draw', 'top', 'hand', 'discard', 'exhaust', 'powers', 'inPlay', 'queued', 'aloft'] as const
export const pileSchema = z.enum(PILES)
export type Pile = z.infer<typeof pileSchema>

const offer = { price: z.int(), isTaken: z.boolean() }
const optionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('card'), cardId: z.string(), isUpgraded: z.boolean(), ...offer }),
  z.object({ type: z.literal('relic'), relicId: z.string(), ...offer }),
  z.object({ type: z.literal('potion'), potionId: z.string(), ...offer }),
  z.object({ type: z.literal('job'), jobId: z.string(), isAdvanced: z.boolean(), ...offer }),
  z.object({ type: z.literal('heal'), amount: z.int(), ...offer }),
  z.object({ type: z.literal('upgrade'), ...offer }),
  z.object({ type: z.literal('removal'), ...offer }),
  z.object({ type: z.literal('open'), ...offer }),
  z.object({ type: z.literal('gift'), giftId: z.string(), ...offer }),
  z.object({ type: z.literal('story'), storyId: z.string(), choice: z.int(), ...offer }),
])
export type Option = z.infer<typeof optionSchema>

/** What was just handed over, kept so that it can still be shown after a reload. */
const gainsSchema = z.object({
  gold: z.int(),
  relicIds: z.array(z.string()),
  potionIds: z.array(z.string()),
  cards: z.array(cardInstanceSchema),
})
export type Gains = z.infer<typeof gainsSchema>

/**
 * A question to one hero. Taking an option closes it, except in a shop. Any of them but `event` and `chest` can be skipped,
 * which is also how `spoils` (an open chest), `outcome` (an event's end) and a `gift` with no options (what it gave) are left.
 */
export const promptSchema = z.object({
  promptId: z.int(),
  kind: z.enum([
    'gift',
    'reward',
    'potion',
    'job',
    'boss-reward',
    'shop',
    'rest',
    'chest',
    'spoils',
    'event',
    'outcome',
  ]),
  options: z.array(optionSchema),
  gains: gainsSchema.optional(),
  /** For `event` and `outcome`; the latter has the indexes of what was chosen and what came of it. */
  story: z.object({ storyId: z.string(), choice: z.int().optional(), outcome: z.int().optional() }).optional(),
})
export type Prompt = z.infer<typeof promptSchema>

/** The card in `inPlay` waits for `count` discards, then goes on from its effect number `resumeAt`. */
export const discardRequestSchema = z.object({ count: z.int(), resumeAt: z.int(), target: z.int().nullable() })

/** The same, for any other pick of cards. With `foresee`, up to `count` of the top cards may be discarded. */
export const pickRequestSchema = discardRequestSchema.extend({
  action: z.enum([...pickActionSchema.options, 'foresee']),
  from: z.enum([...pickedPileSchema.options, 'top']),
})
export type PickRequest = z.infer<typeof pickRequestSchema>

export const harmKindSchema = z.enum(['attack', 'damage', 'thorns', 'burn', 'poison', 'snare', 'hp-loss'])
export type HarmKind = z.infer<typeof harmKindSchema>

/** The blow that felled a hero, with the enemy or the card that dealt it. */
export const killerSchema = z.object({
  kind: harmKindSchema,
  enemyId: z.string().nullable(),
  cardId: z.string().nullable(),
})

const unit = {
  unit: z.int(),
  hp: z.int(),
  maxHp: z.int(),
  block: z.int(),
  statuses: z.record(statusSchema, z.int()),
  /** Those that skip their next drop, having been put on in this enemy phase. */
  freshStatuses: z.array(statusSchema),
  /** How often each counting trigger has been set off in this fight. */
  counters: z.record(z.string(), z.int()),
}

export const heroSchema = z.object({
  ...unit,
  classId: classIdSchema,
  job: z.object({ jobId: z.string(), isAdvanced: z.boolean() }).nullable(),
  gold: z.int(),
  /** Earned in this run. */
  souls: z.int(),
  unlockIds: z.array(unlockIdSchema),
  /** What events have noted for later ones. */
  memories: z.array(z.string()),
  killer: killerSchema.nullable(),
  deck: z.array(cardInstanceSchema),
  nextInstanceId: z.int(),
  relicIds: z.array(z.string()),
  potionIds: z.array(z.string().nullable()),
  /** The first is the one to answer. */
  prompts: z.array(promptSchema),
  vote: z.string().nullable(),
  energy: z.int(),
  piles: z.record(pileSchema, z.array(cardInstanceSchema)),
  hasEndedTurn: z.boolean(),
  discardRequest: discardRequestSchema.nullable(),
  pickRequest: pickRequestSchema.nullable(),
  /**
   * The first three count this turn's cards, and `paid` is the last card's cost. `drawn` and `rolls` rise all through a
   * fight and go into the seed of each draw and each roll, so that the next one falls differently.
   */
  tally: z.record(z.enum(['played', 'attacks', 'discarded', 'paid', 'drawn', 'rolls']), z.int()),
})
export type Hero = z.infer<typeof heroSchema>

export const enemyStateSchema = z.object({
  ...unit,
  enemyId: z.string(),
  /** The move that it will make, and for how many rounds running it has chosen that one. */
  moveId: z.string().nullable(),
  streak: z.int(),
  /** The seat that its move picks out of a party. */
  target: z.int().nullable(),
  /** Stolen gold by seat, which its death gives back. */
  loot: z.array(z.int()).length(MAX_HEROES),
  /** It fled or split, and so was not slain. */
  hasLeft: z.boolean(),
})
export type Enemy = z.infer<typeof enemyStateSchema>

export const fightKindSchema = z.enum(['combat', 'elite', 'boss'])
export type FightKind = z.infer<typeof fightKindSchema>

/** Those who are gone stay in `enemies`, at 0 HP, until a newcomer takes their place. */
const fightSchema = z.object({
  kind: fightKindSchema,
  round: z.int(),
  phase: z.enum(['heroes', 'enemies']),
  enemies: z.array(enemyStateSchema),
})

export const entrantSchema = z.object({
  classId: classIdSchema,
  unlockIds: z.array(unlockIdSchema),
  maxAscension: z.int(),
})
export type Entrant = z.infer<typeof entrantSchema>

export const runSetupSchema = z.object({
  runId: z.string(),
  mode: modeSchema,
  ascension: z.int(),
  /** A daily run's date in UTC. */
  day: z.string().nullable(),
  /** What to type to play this run again. A view has it once the run is won or lost. */
  seed: z.string().nullable(),
  /** One for each act, made from `seed`. Empty in a view. */
  seeds: z.array(z.int()),
})

export const runSchema = runSetupSchema.extend({
  /** On the `map`, a hero answers its prompts, then votes for the next room. */
  stage: z.enum(['lobby', 'map', 'fight', 'won', 'lost']),
  /** By seat, as are `heroes`. */
  entrants: z.array(entrantSchema.nullable()),
  heroes: z.array(heroSchema.nullable()),
  act: z.int(),
  /** Rooms entered, over all acts. */
  floor: z.int(),
  map: mapSchema,
  /** This act's nodes so far; the last is where the party stands. */
  path: z.array(z.string()),
  /** The rooms entered, over all acts. */
  trail: z.array(z.object({ act: z.int(), room: roomKindSchema })),
  /** The party would rather wait than have the bot play for whoever is away. */
  isPatient: z.boolean(),
  fight: fightSchema.nullable(),
  seenStoryIds: z.array(z.string()),
  nextPromptId: z.int(),
})
export type Run = z.infer<typeof runSchema>

export type ReadonlyRun = DeepReadonly<Run>
export type ReadonlyHero = DeepReadonly<Hero>
export type ReadonlyEnemy = DeepReadonly<Enemy>
export type ReadonlyUnit = ReadonlyHero | ReadonlyEnemy
export type ReadonlyOption = DeepReadonly<Option>
export type ReadonlyPrompt = DeepReadonly<Prompt>

export function emptyRun(seatCount: number): Run {
  const bySeat = (): null[] => Array<null>(seatCount).fill(null)
  return {
    runId: '',
    mode: 'full',
    ascension: 0,
    day: null,
    seed: null,
    seeds: [],
    stage: 'lobby',
    entrants: bySeat(),
    heroes: bySeat(),
    act: 0,
    floor: 0,
    map: { start: ['none'], nodes: {} },
    path: [],
    trail: [],
    isPatient: false,
    fight: null,
    seenStoryIds: [],
    nextPromptId: 1,
  }
}
