import { z } from 'zod'
import { doorRefusalSchema } from './door'
import { gameResultSchema, roomStatusSchema } from './room'
import { lineSchema } from './text'

/** The body of every 4xx and 5xx. */
export const httpFailureSchema = z.object({ code: z.string(), message: z.string() })

/** `GET /api/config` */
export const serverConfigSchema = z.object({
  version: z.string(),
  publicUrl: z.string().nullable(),
  cardImageOrigin: z.string(),
  hasCardImages: z.boolean(),
  /** False in the settings that a browser stored before there were thumbnails. */
  hasThumbnails: z.boolean().default(false),
  hasCatalog: z.boolean(),
})
export type ServerConfig = z.infer<typeof serverConfigSchema>

/** `POST /api/players {name, clubPassword?}`; also `POST /api/sessions {login, password}` and `POST /api/recoveries {recoveryCode}`. */
export const credentialsSchema = z.object({ playerId: z.string(), token: z.string(), name: z.string() })
export type Credentials = z.infer<typeof credentialsSchema>

/** `GET /api/me`, and `PATCH /api/me {name}` */
export const playerSchema = z.object({ playerId: z.string(), name: z.string(), hasRecoveryCode: z.boolean() })
export type Player = z.infer<typeof playerSchema>

/** The one route that a browser sends its cookie to. `PUT` with a token sets or renews it, and answers the player. */
export const COOKIE_ROUTE = '/api/sessions/cookie'

/** `POST /api/sessions/cookie`: the players whom this browser's cookies bring back, the last one used first. */
export const restoredPlayersSchema = z.object({ players: z.array(credentialsSchema) })

export const MAX_LOGIN_LENGTH = 64
export const MIN_PASSWORD_LENGTH = 8
export const MAX_PASSWORD_LENGTH = 256

/** Characters are counted in their composed form, so that a Hangul syllable is one however it was typed. */
const compose = (text: unknown): unknown => (typeof text === 'string' ? text.normalize('NFC') : text)

export const loginSchema = z
  .preprocess(compose, lineSchema(MAX_LOGIN_LENGTH))
  .refine((login) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(login), 'Must not be blank')

export const passwordSchema = z
  .preprocess(compose, z.string())
  .refine((text) => [...text].length >= MIN_PASSWORD_LENGTH, `At least ${MIN_PASSWORD_LENGTH} characters`)
  .refine((text) => [...text].length <= MAX_PASSWORD_LENGTH, `At most ${MAX_PASSWORD_LENGTH} characters`)

/** `GET /api/me/login`, and `PUT /api/me/login {login, password, oldPassword?, recoveryCode?}` */
export const loginStatusSchema = z.object({
  login: z.string().nullable(),
  /** False where a short code alone would otherwise lead to a first password or a recovery code. */
  canSecure: z.boolean(),
  /** A saved deck, a game that has started, or progress in one. */
  hasBelongings: z.boolean(),
  /** Only in a session that has just come in by a rescue code: it may set a password without the old one. */
  isRescued: z.boolean().optional(),
})
export type LoginStatus = z.infer<typeof loginStatusSchema>

/** `POST /api/me/recovery-code {password?}`: shown once, and it replaces the one before. */
export const recoveryCodeSchema = z.object({ recoveryCode: z.string() })

/** `POST /api/me/short-code`: it works once, as a recovery code, for that many seconds. */
export const shortCodeSchema = z.object({ shortCode: z.string(), expiresInSeconds: z.number() })

/** A signed-in browser or program. `browser` and `system` are null where its user agent does not tell. */
export const sessionSummarySchema = z.object({
  sessionId: z.string(),
  browser: z.string().nullable(),
  system: z.string().nullable(),
  createdAt: z.number(),
  seenAt: z.number(),
  isCurrent: z.boolean(),
  /** An owner saw that code, so the browser may be theirs. */
  isByRescueCode: z.boolean(),
})
export type SessionSummary = z.infer<typeof sessionSummarySchema>

/** `GET /api/me/sessions`: the caller's own first, then the last seen. */
export const sessionListSchema = z.object({ sessions: z.array(sessionSummarySchema) })

/** `POST /api/rooms {game, options?, isListed?}` */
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
  /** What the door would say to the caller. */
  doorRefusal: doorRefusalSchema.nullable(),
  updatedAt: z.number(),
})
export type RoomSummary = z.infer<typeof roomSummarySchema>

/** `GET /api/me/rooms`: unfinished rooms where the caller has a seat, newest first. */
export const roomListSchema = z.object({ rooms: z.array(roomSummarySchema) })

const recordedPlayerSchema = z.object({
  name: z.string(),
  isBot: z.boolean(),
  /** The others may see this player's hidden cards once the game is over. */
  hasConsented: z.boolean(),
  /** This player agrees to a link to the game, which shows no hidden card. */
  isSharing: z.boolean(),
})

/**
 * One game that the caller played. `GET /api/rooms/:code/games/:gameNumber` answers it, as do `PUT …/consent {isGiven}`
 * and `PUT …/sharing {isAgreed}`; `GET …/replay?viewer=seat|all` answers its replay. A game may add facts of its own.
 */
export const gameRecordSchema = z.looseObject({
  code: z.string(),
  gameNumber: z.int(),
  game: z.string(),
  startedAt: z.number(),
  endedAt: z.number().nullable(),
  result: gameResultSchema.nullable(),
  seat: z.int(),
  players: z.array(recordedPlayerSchema.nullable()),
  canSeeAll: z.boolean(),
  /** Null unless every player `isSharing`. */
  shareId: z.string().nullable(),
})
export type GameRecord = z.infer<typeof gameRecordSchema>

/** The page that plays a shared game, which it reads from `GET /api/replays/:shareId`. */
export const sharedReplayPath = (shareId: string): string => `/r/${shareId}`

/** `GET /api/me/games?before=STARTED_AT`: newest first, a page at a time. */
export const gameListSchema = z.object({ games: z.array(gameRecordSchema), hasMore: z.boolean() })
