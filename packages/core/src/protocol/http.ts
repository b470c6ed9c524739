import { z } from 'zod'
import { gameResultSchema, roomStatusSchema } from '../engine/room'

/** The body of every 4xx and 5xx. */
export const httpFailureSchema = z.object({ code: z.string(), message: z.string() })

/** `GET /api/config` */
export const serverConfigSchema = z.object({
  version: z.string(),
  publicUrl: z.string().nullable(),
  cardImageOrigin: z.string(),
  hasCardImages: z.boolean(),
  hasCatalog: z.boolean(),
})
export type ServerConfig = z.infer<typeof serverConfigSchema>

/** `POST /api/players {name}`, and `POST /api/recoveries {recoveryCode}`, which signs one more browser in. */
export const credentialsSchema = z.object({ playerId: z.string(), token: z.string(), name: z.string() })
export type Credentials = z.infer<typeof credentialsSchema>

/** `GET /api/me`, and `PATCH /api/me {name}` */
export const playerSchema = z.object({ playerId: z.string(), name: z.string(), hasRecoveryCode: z.boolean() })
export type Player = z.infer<typeof playerSchema>

/** `POST /api/me/recovery-code`: shown once, and it replaces the one before. */
export const recoveryCodeSchema = z.object({ recoveryCode: z.string() })

/** `POST /api/rooms {game, options?}` */
export const createdRoomSchema = z.object({ code: z.string() })

const namedSeatsSchema = z.array(z.object({ name: z.string() }).nullable())

/** `GET /api/rooms/:code`: what a page needs to ask before it seats anyone. */
export const roomSummarySchema = z.object({
  code: z.string(),
  game: z.string(),
  status: roomStatusSchema,
  seats: namedSeatsSchema,
  /** The caller's seat. */
  seat: z.int().nullable(),
  isHost: z.boolean(),
  updatedAt: z.number(),
})
export type RoomSummary = z.infer<typeof roomSummarySchema>

/** `GET /api/me/rooms`: unfinished rooms where the caller has a seat, newest first. */
export const roomListSchema = z.object({ rooms: z.array(roomSummarySchema) })

/**
 * One game that the caller played. `GET /api/rooms/:code/games/:gameNumber` answers it, as does
 * `PUT …/consent {isGiven}`; `GET …/replay?viewer=seat|all` answers its replay.
 */
export const gameRecordSchema = z.object({
  code: z.string(),
  gameNumber: z.int(),
  game: z.string(),
  startedAt: z.number(),
  endedAt: z.number().nullable(),
  result: gameResultSchema.nullable(),
  seat: z.int(),
  /** `hasConsented`: the others may see this player's hidden cards once the game is over. */
  players: z.array(z.object({ name: z.string(), hasConsented: z.boolean() }).nullable()),
  canSeeAll: z.boolean(),
})
export type GameRecord = z.infer<typeof gameRecordSchema>

/** `GET /api/me/games?before=STARTED_AT`: newest first, a page at a time. */
export const gameListSchema = z.object({ games: z.array(gameRecordSchema), hasMore: z.boolean() })
