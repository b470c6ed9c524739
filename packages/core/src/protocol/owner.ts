// What the routes under `/api/owner/` answer. An owner is often someone's opponent, so none holds a card or a deck.
import { z } from 'zod'
import { personSchema } from './person'
import { roomStatusSchema } from './room'

export const MAX_NOTICE_LENGTH = 500
/** How many players, rooms or deeds one answer holds. */
export const OWNER_PAGE_SIZE = 100

/** `PUT /api/owner/notice {text}`: it may have several lines, and an empty one takes the notice down. */
export const noticeTextSchema = z
  .string()
  .overwrite((text) => text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ').trim())
  .refine((text) => [...text].length <= MAX_NOTICE_LENGTH, `At most ${MAX_NOTICE_LENGTH} characters`)
  .refine((text) => !/(?!\n)[\p{Cc}\p{Cs}]/u.test(text), 'Must not hold control characters')

/** A warning or an error of the server's log. Repeats are counted, and `at` is the latest. */
const problemSchema = z.object({ message: z.string(), cause: z.string().nullable(), at: z.number(), count: z.int() })
export type LoggedProblem = z.infer<typeof problemSchema>

/** `GET /api/owner/health` */
export const healthReportSchema = z.object({
  version: z.string(),
  startedAt: z.number(),
  engine: z.enum(['sqlite', 'postgres']),
  databaseBytes: z.number(),
  /** Where the SQLite file is. Null on PostgreSQL, whose disk the server cannot see. */
  disk: z.object({ freeBytes: z.number(), totalBytes: z.number(), isLow: z.boolean() }).nullable(),
  /** Null on PostgreSQL, which the server does not back up. */
  backups: z.object({ daily: z.enum(['on', 'off', 'failing']), lastAt: z.number().nullable() }).nullable(),
  problems: z.array(problemSchema),
})
export type HealthReport = z.infer<typeof healthReportSchema>

/** The answer to `PUT /api/owner/players/:playerId/ban {isBanned}` and `PUT …/name {name}`. */
export const clubPlayerSchema = personSchema.extend({
  createdAt: z.number(),
  seenAt: z.number(),
  gameCount: z.int(),
  isBanned: z.boolean(),
  isOwner: z.boolean(),
})
export type ClubPlayer = z.infer<typeof clubPlayerSchema>

/** `GET /api/owner/players?search=TEXT&offset=N`: the last seen first. */
export const clubPlayersSchema = z.object({ players: z.array(clubPlayerSchema), hasMore: z.boolean() })

/** `POST /api/owner/players/:playerId/rescue-code {password}`: it works once, as a recovery code. */
export const rescueCodeSchema = z.object({ rescueCode: z.string(), expiresInSeconds: z.number() })

const openRoomSchema = z.object({
  code: z.string(),
  game: z.string(),
  status: roomStatusSchema,
  players: z.array(personSchema),
  isInTournament: z.boolean(),
  updatedAt: z.number(),
})
export type OpenRoom = z.infer<typeof openRoomSchema>

/** `GET /api/owner/rooms?offset=N`: those that are in use or unfinished, the latest first. */
export const openRoomsSchema = z.object({ rooms: z.array(openRoomSchema), hasMore: z.boolean() })

const ownerDeedSchema = z.object({
  at: z.number(),
  owner: personSchema,
  type: z.enum([
    'owner-joined',
    'rescue-issued',
    'player-renamed',
    'player-banned',
    'player-unbanned',
    'player-erased',
    'room-closed',
    'notice-changed',
    'backup-downloaded',
  ]),
  player: personSchema.nullable(),
  roomCode: z.string().nullable(),
})
export type OwnerDeed = z.infer<typeof ownerDeedSchema>

/** `GET /api/owner/log?offset=N`: the latest first, under the names that people have now. */
export const ownerLogSchema = z.object({ deeds: z.array(ownerDeedSchema), hasMore: z.boolean() })
