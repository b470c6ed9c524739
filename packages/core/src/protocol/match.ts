import { z } from 'zod'

export const MAX_MATCH_MINUTES = 240
/** At time, play goes on for this many more turns or this long, whichever ends first. */
export const OVERTIME_TURNS = 3
export const OVERTIME_MS = 5 * 60_000
/** For a game that starts when the clock has already run out, such as a decider. */
export const LATE_GAME_MS = 10 * 60_000

export const matchRulesSchema = z.object({
  bestOf: z.literal([1, 3, 5]),
  /** For the whole match. Null: no clock. */
  minutes: z.int().min(1).max(MAX_MATCH_MINUTES).nullable(),
})
export type MatchRules = z.infer<typeof matchRulesSchema>

export const matchResultSchema = z.object({
  /** A seat, or null for a draw. */
  winner: z.literal([0, 1]).nullable(),
  reason: z.enum(['games', 'time', 'forfeit', 'ruled']),
})
export type MatchResult = z.infer<typeof matchResultSchema>

export const overtimeSchema = z.object({ lastTurn: z.int(), endsAt: z.number() })

/** Several games between two seats, or one against the clock. */
export const matchSchema = matchRulesSchema.extend({
  /** It cannot be drawn. */
  needsWinner: z.boolean(),
  /** By seat. */
  wins: z.array(z.int().min(0)),
  /** How many games have ended, drawn ones too. */
  gameCount: z.int().min(0),
  /** When time is up. Null until the clock starts. */
  deadline: z.number().nullable(),
  /** Set once time has been called in the running game. */
  overtime: overtimeSchema.nullable(),
  result: matchResultSchema.nullable(),
})
export type Match = z.infer<typeof matchSchema>

export function newMatch({ bestOf, minutes }: MatchRules, needsWinner = false): Match {
  return { bestOf, minutes, needsWinner, wins: [0, 0], gameCount: 0, deadline: null, overtime: null, result: null }
}

/** The seat whose figure is higher, at the first of these pairs that differs. Null if all are level. */
export function leaderBy(...pairs: (readonly number[])[]): 0 | 1 | null {
  const [first = 0, second = 0] = pairs.find(([left, right]) => left !== right) ?? []
  return first === second ? null : first > second ? 0 : 1
}

/** How many turns may still begin. Negative once the last has ended, or the extra time has. */
export function overtimeTurnsLeft(
  { lastTurn, endsAt }: z.infer<typeof overtimeSchema>,
  turn: number,
  now: number,
): number {
  return now >= endsAt ? -1 : lastTurn - turn
}

/** A game of it has ended, and more are to come. */
export function isUnderWay(match: Match | null | undefined): boolean {
  return !!match && match.gameCount > 0 && !match.result
}
