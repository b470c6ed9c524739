import { z } from 'zod'
import { matchRulesSchema } from './match'
import { roomStatusSchema } from './room'

const listedRoomSchema = z.object({
  code: z.string(),
  game: z.string(),
  status: roomStatusSchema,
  seats: z.array(z.object({ name: z.string(), isBot: z.boolean(), isAway: z.boolean() }).nullable()),
  /** Null while the host is neither seated nor there. */
  hostName: z.string().nullable(),
  spectatorCount: z.int(),
  match: matchRulesSchema.nullable(),
  canSit: z.boolean(),
  canWatch: z.boolean(),
  /** The caller sits there, or is its host. */
  isOwn: z.boolean(),
})
export type ListedRoom = z.infer<typeof listedRoomSchema>

/** `GET /api/rooms`: the rooms that their hosts have listed, and that someone is in. */
export const listedRoomsSchema = z.object({ rooms: z.array(listedRoomSchema) })
