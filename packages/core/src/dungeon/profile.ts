import { z } from 'zod'
import { classIdSchema, unlockIdSchema } from './content/schemas'
import { killerSchema, modeSchema } from './run'

export const dailyResultSchema = z.object({
  outcome: z.enum(['won', 'lost', 'abandoned']),
  classId: classIdSchema,
  job: z.object({ jobId: z.string(), isAdvanced: z.boolean() }).nullable(),
  act: z.int(),
  floor: z.int(),
  partySize: z.int(),
  score: z.int(),
})
export type DailyResult = z.infer<typeof dailyResultSchema>

/** Runs of format 1 have no score, seed or killer. */
export const runRecordSchema = dailyResultSchema.partial({ score: true }).extend({
  mode: modeSchema,
  day: z.string().nullable(),
  ascension: z.int(),
  souls: z.int(),
  seed: z.string().nullish(),
  killer: killerSchema.nullish(),
  /** Who was still standing, if the run ended in a fight. */
  enemyIds: z.array(z.string()),
  deck: z.array(z.object({ cardId: z.string(), isUpgraded: z.boolean() })),
  relicIds: z.array(z.string()),
})
export type RunRecord = z.infer<typeof runRecordSchema>

const ids = z.array(z.string())

/** `GET /api/dungeon/profile`, and `POST /api/dungeon/unlocks {unlockId}` (409 `not-enough-souls`; buying twice costs once). */
export const profileSchema = z.object({
  souls: z.int(),
  unlockIds: z.array(unlockIdSchema),
  /** The highest that may be played. */
  maxAscension: z.int(),
  /** What the player has met. */
  codex: z.object({ cards: ids, enemies: ids, relics: ids, potions: ids }),
  runCount: z.int(),
  winCount: z.int(),
  /** The latest 50, newest first. */
  history: z.array(runRecordSchema.extend({ endedAt: z.number() })),
  /** The date, in UTC, whose seed a daily run would get now. */
  today: z.string(),
  /** The code of the room where the player last had a run going. */
  runningCode: z.string().nullable(),
})
export type Profile = z.infer<typeof profileSchema>

/** `GET /api/dungeon/leaderboard?day=2026-01-31`; without a day, today's. */
export const leaderboardSchema = z.object({
  day: z.string(),
  playerCount: z.int(),
  /** The best 50, and after them the asker's own if it is not among them. Equal scores share a rank. */
  results: z.array(dailyResultSchema.extend({ rank: z.int(), name: z.string(), isOwn: z.boolean() })),
})
export type Leaderboard = z.infer<typeof leaderboardSchema>
