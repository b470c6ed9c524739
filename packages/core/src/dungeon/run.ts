import { z } from 'zod'
import type { DeepReadonly } from '../engine/game'
import type { Seat } from '../protocol/room'
import { statusSchema } from './content/effects'
import { classIdSchema, mapSchema, unlockIdSchema } from './content/schemas'

export const MAX_ASCENSION = 10
export const POTION_SLOTS = 3
export const HAND_LIMIT = 10
export const TURN_ENERGY = 3
export const TURN_DRAW = 5

/** A hero's unit is its seat. Enemies count up from here, in the order in which they stand and act. */
export const FIRST_ENEMY = 4
export type UnitId = number

export const modeSchema = z.enum(['full', 'short', 'tutorial', 'daily'])
export type Mode = z.infer<typeof modeSchema>
export const ACT_COUNTS: Record<Mode, number> = { full: 5, short: 3, tutorial: 1, daily: 5 }

/** The tutorial and the daily run ignore `ascension`. */
export const optionsSchema = z.object({
  mode: modeSchema.default('full'),
  ascension: z.int().min(0).max(MAX_ASCENSION).default(0),
})
export type RunOptions = z.infer<typeof optionsSchema>

export const cardInstanceSchema = z.object({ instanceId: z.int(), cardId: z.string(), isUpgraded: z.boolean() })
export type Card = z.infer<typeof cardInstanceSchema>

/** `queued`: discarded cards that are about to play themselves. `draw` has no order: each draw is by chance. */
export const pileSchema = z.enum(['draw', 'hand', 'discard', 'exhaust', 'powers', 'inPlay', 'queued'])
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
 * which is also how `spoils` (an open chest) and `outcome` (an event's end) are left.
 */
export const promptSchema = z.object({
  promptId: z.int(),
  kind: z.enum(['reward', 'potion', 'boss-reward', 'shop', 'rest', 'chest', 'spoils', 'event', 'outcome']),
  options: z.array(optionSchema),
  gains: gainsSchema.optional(),
  /** For `event` and `outcome`; the latter has the indexes of what was chosen and what came of it. */
  story: z.object({ storyId: z.string(), choice: z.int().optional(), outcome: z.int().optional() }).optional(),
})
export type Prompt = z.infer<typeof promptSchema>

/** The card in `inPlay` waits for `count` discards, then goes on from its effect number `resumeAt`. */
export const discardRequestSchema = z.object({ count: z.int(), resumeAt: z.int(), target: z.int().nullable() })

const unit = {
  unit: z.int(),
  hp: z.int(),
  maxHp: z.int(),
  block: z.int(),
  statuses: z.record(statusSchema, z.int()),
  /** Those that skip their next drop, having been put on in this enemy phase. */
  freshStatuses: z.array(statusSchema),
}

export const heroSchema = z.object({
  ...unit,
  classId: classIdSchema,
  job: z.object({ jobId: z.string(), isAdvanced: z.boolean() }).nullable(),
  gold: z.int(),
  /** Earned in this run. */
  souls: z.int(),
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
  /** `played` and `discarded` count this turn's cards; `drawn` and `rolls` place this fight's chance. */
  tally: z.object({ played: z.int(), discarded: z.int(), drawn: z.int(), rolls: z.int() }),
})
export type Hero = z.infer<typeof heroSchema>

export const enemyStateSchema = z.object({
  ...unit,
  enemyId: z.string(),
  /** The move that it will make, and for how many rounds running it has chosen that one. */
  moveId: z.string().nullable(),
  streak: z.int(),
})
export type Enemy = z.infer<typeof enemyStateSchema>

export const fightKindSchema = z.enum(['combat', 'elite', 'boss'])
export type FightKind = z.infer<typeof fightKindSchema>

/** The dead stay in `enemies`, at 0 HP. */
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
  /** One for each act, and the only secret: empty in a view. */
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
  const bySeat = (): null[] => Array.from({ length: seatCount }, () => null)
  return {
    runId: '',
    mode: 'full',
    ascension: 0,
    day: null,
    seeds: [],
    stage: 'lobby',
    entrants: bySeat(),
    heroes: bySeat(),
    act: 0,
    floor: 0,
    map: { start: ['none'], nodes: {} },
    path: [],
    fight: null,
    seenStoryIds: [],
    nextPromptId: 1,
  }
}

export function noStatuses(): Hero['statuses'] {
  return { strength: 0, dexterity: 0, weak: 0, vulnerable: 0, poison: 0, thorns: 0, burn: 0, chill: 0, regeneration: 0 }
}

export function emptyPiles(): Hero['piles'] {
  return { draw: [], hand: [], discard: [], exhaust: [], powers: [], inPlay: [], queued: [] }
}

export function isHero(unit: ReadonlyUnit): unit is ReadonlyHero {
  return unit.unit < FIRST_ENEMY
}

export function heroAt<Member>(run: { readonly heroes: readonly (Member | null)[] }, seat: Seat): Member {
  const hero = run.heroes[seat]
  if (!hero) throw new Error(`Seat ${seat} has no hero`)
  return hero
}

export function partyOf<Member>(run: { readonly heroes: readonly (Member | null)[] }): Member[] {
  return run.heroes.filter((hero) => hero !== null)
}

export function livingHeroes(run: ReadonlyRun): ReadonlyHero[] {
  return run.heroes.filter((hero): hero is ReadonlyHero => hero !== null && hero.hp > 0)
}

export function livingEnemies(run: ReadonlyRun): ReadonlyEnemy[] {
  return run.fight?.enemies.filter((enemy) => enemy.hp > 0) ?? []
}

export function enemyAt(run: ReadonlyRun, unit: UnitId | null | undefined): ReadonlyEnemy | undefined {
  return typeof unit === 'number' && unit >= FIRST_ENEMY ? run.fight?.enemies[unit - FIRST_ENEMY] : undefined
}
