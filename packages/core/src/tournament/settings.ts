import { z } from 'zod'
import { matchRulesSchema } from '../protocol/match'
import { lineSchema } from '../protocol/text'

export const MIN_ENTRANTS = 2
export const MAX_ENTRANTS = 256
/** That is 63 rounds already. */
export const MAX_ROUND_ROBIN_ENTRANTS = 64
export const MAX_SWISS_ROUNDS = 15
export const MAX_TOURNAMENT_NAME_LENGTH = 60
export const TOP_CUTS = [2, 4, 8, 16, 32, 64] as const
export const FORMATS = ['swiss', 'round-robin', 'elimination'] as const
export const USUAL_MINUTES = 30

/** `POST /api/tournaments` */
export const settingsSchema = z
  .object({
    name: lineSchema(MAX_TOURNAMENT_NAME_LENGTH),
    game: z.string(),
    format: z.enum(FORMATS),
    /** Swiss rounds. Null: as many as suit the players of round 1. */
    rounds: z.int().min(1).max(MAX_SWISS_ROUNDS).nullable().default(null),
    /** How many play on by single elimination after the Swiss rounds. */
    topCut: z.literal(TOP_CUTS).nullable().default(null),
    bestOf: matchRulesSchema.shape.bestOf.default(1),
    minutes: matchRulesSchema.shape.minutes.default(USUAL_MINUTES),
    /** Whether everyone's list is shown once the tournament is over. */
    publishesLists: z.boolean().default(true),
  })
  .superRefine((settings, context) => {
    for (const field of ['rounds', 'topCut'] as const) {
      if (settings.format !== 'swiss' && settings[field] !== null)
        context.addIssue({ code: 'custom', path: [field], message: 'Only a Swiss tournament takes it' })
    }
  })
export type Settings = z.infer<typeof settingsSchema>

export function maxEntrantsOf({ format }: Pick<Settings, 'format'>): number {
  return format === 'round-robin' ? MAX_ROUND_ROBIN_ENTRANTS : MAX_ENTRANTS
}
