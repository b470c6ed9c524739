import { z } from 'zod'
import { lineSchema } from '../protocol/text'

export const MAX_ADDED_MINUTES = 60
export const MAX_RULING_NOTE_LENGTH = 200
/** Past this, players can still be dropped and the tournament ended. */
export const MAX_RULINGS = 2000

const round = z.int().min(1)
const table = z.int().min(1)
const playerId = z.string().max(64)
const note = lineSchema(MAX_RULING_NOTE_LENGTH, 0).optional()

/** `POST /api/tournaments/:id/rulings`: what an organiser may do, beyond pairing a round. */
export const rulingSchema = z.discriminatedUnion('type', [
  /** With no winner, a draw. */
  z.object({ type: z.literal('result-ruled'), round, table, winnerId: playerId.nullable(), note }),
  z.object({ type: z.literal('no-show-marked'), round, table, playerIds: z.array(playerId).min(1).max(2), note }),
  /** With no table, at every table that is still playing. */
  z.object({
    type: z.literal('time-added'),
    round,
    table: table.nullable().default(null),
    minutes: z.int().min(1).max(MAX_ADDED_MINUTES),
  }),
  z.object({ type: z.literal('player-dropped'), playerId }),
  /** Brings back a player who was dropped. */
  z.object({ type: z.literal('player-added'), playerId }),
  /** Takes the latest round back, results and all. */
  z.object({ type: z.literal('round-withdrawn'), round }),
  z.object({ type: z.literal('tournament-ended') }),
])
export type Ruling = z.infer<typeof rulingSchema>
export type RulingOf<Type extends Ruling['type']> = Extract<Ruling, { type: Type }>

/** The log holds every ruling, and whatever else changed who plays. */
const happeningSchema = z.discriminatedUnion('type', [
  ...rulingSchema.options,
  z.object({ type: z.literal('player-entered-late'), playerId }),
  z.object({ type: z.literal('player-left'), playerId }),
  /** A corrected result changed who plays at these tables of the bracket. */
  z.object({ type: z.literal('tables-paired-again'), round, tables: z.array(table) }),
])
export type Happening = z.infer<typeof happeningSchema>

export const logLineSchema = z.object({ at: z.number(), happening: happeningSchema })
export type LogLine = z.infer<typeof logLineSchema>
