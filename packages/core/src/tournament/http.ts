import { z } from 'zod'
import { personSchema } from '../protocol/person'
import { logLineSchema } from './rulings'
import { settingsSchema } from './settings'
import { standingSchema } from './standings'

const statusSchema = z.enum(['open', 'running', 'finished'])

export const createdTournamentSchema = z.object({ tournamentId: z.string() })

export const matchViewSchema = z.object({
  table: z.int(),
  /** Null for a bye. */
  code: z.string().nullable(),
  playerIds: z.array(z.string()),
  winnerId: z.string().nullable(),
  isDraw: z.boolean(),
  /** `waiting`: its first game has not started. `closed`: its room was shut before there was a result. */
  state: z.enum(['waiting', 'playing', 'overtime', 'closed', 'over']),
  /** How it ended. */
  reason: z.enum(['bye', 'games', 'time', 'forfeit', 'ruled', 'no-show', 'dropped']).nullable(),
  /** Games won, in the order of `playerIds`. */
  wins: z.array(z.int()),
  /** When its time is up, or its extra time. Null with no clock, and once it is over. */
  deadline: z.number().nullable(),
})
export type MatchView = z.infer<typeof matchViewSchema>

export const roundViewSchema = z.object({
  number: z.int(),
  /** In a bracket, how many lines the round has: 2 in the final. */
  bracketSize: z.int().nullable(),
  matches: z.array(matchViewSchema),
})
export type RoundView = z.infer<typeof roundViewSchema>

/** `GET /api/tournaments/:id` */
export const tournamentViewSchema = z.object({
  tournamentId: z.string(),
  settings: settingsSchema,
  status: statusSchema,
  isCutShort: z.boolean(),
  takesEntries: z.boolean(),
  /** How many rounds there will be, a top cut's among them. */
  roundCount: z.int(),
  /** How many of them come before any bracket. */
  leagueLength: z.int(),
  organiser: personSchema,
  /** In the order of entering. `listName` is null but for the caller's own list, and those that are published. */
  entrants: z.array(personSchema.extend({ isDropped: z.boolean(), listName: z.string().nullable() })),
  rounds: z.array(roundViewSchema),
  standings: z.array(standingSchema),
  /** Once it is over: the games whose players have given them a link. */
  replays: z.array(z.object({ code: z.string(), gameNumber: z.int(), shareId: z.string() })),
  log: z.array(logLineSchema),
  /** The server's clock, so that every screen counts down to the same moment. */
  now: z.number(),
})
export type TournamentView = z.infer<typeof tournamentViewSchema>

/** `GET /api/tournaments/:id/lists/:playerId`. Only its game can read `list`. */
export const enteredListSchema = z.object({ name: z.string(), list: z.unknown() })

export const tournamentSummarySchema = z.object({
  tournamentId: z.string(),
  settings: settingsSchema,
  status: statusSchema,
  createdAt: z.number(),
  playerCount: z.int(),
  round: z.int(),
  isOrganiser: z.boolean(),
  /** The caller's. Null before round 1, and for an organiser who does not play. */
  standing: standingSchema.nullable(),
})
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>

/** `GET /api/me/tournaments?before=CREATED_AT`: those that the caller entered or organised, newest first. */
export const tournamentListSchema = z.object({ tournaments: z.array(tournamentSummarySchema), hasMore: z.boolean() })

/** Where a player should be now. With no code and no opponent, they have a bye. */
export const callSchema = z.object({
  tournamentId: z.string(),
  tournamentName: z.string(),
  round: z.int(),
  table: z.int(),
  code: z.string().nullable(),
  opponent: z.string().nullable(),
})
export type Call = z.infer<typeof callSchema>

/** `GET /api/me/calls`. `askAgainInMs` is null for a player who is in no tournament that may yet call them. */
export const callListSchema = z.object({ calls: z.array(callSchema), askAgainInMs: z.number().nullable() })

const SHORTEST_POLL_MS = 2500
const POLL_MS_PER_PLAYER = 60

/** How often pages ask for news. A large field asks less often, so that a shop's one address stays within its allowance. */
export function pollIntervalOf(playerCount: number): number {
  return Math.max(SHORTEST_POLL_MS, playerCount * POLL_MS_PER_PLAYER)
}
