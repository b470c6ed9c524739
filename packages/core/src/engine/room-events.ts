import { z } from 'zod'
import { doorSettingsSchema } from '../protocol/door'
import { matchResultSchema, matchRulesSchema, overtimeSchema } from '../protocol/match'
import {
  botSchema,
  gameResultSchema,
  roomRequestSchema,
  seatSchema as seat,
  seqSchema,
  type Typed,
} from '../protocol/room'
import { typeGuard } from './type-guard'

const player = { playerId: z.string(), name: z.string() }

export const roomEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('seat-taken'), seat, ...player, bot: botSchema.optional() }),
  z.object({
    type: z.literal('seat-claimed'),
    seat,
    ...player,
    gameNumber: z.int(),
    /** Only in the claimant's replay, which turns here from a spectator's view to the seat's. */
    state: z.unknown().optional(),
  }),
  z.object({
    type: z.literal('seat-left'),
    seat,
    name: z.string(),
    wasRemoved: z.boolean(),
    staysHost: z.boolean().optional(),
    /** They take another seat in the same entry. */
    isSwitching: z.boolean().optional(),
  }),
  z.object({ type: z.literal('player-expelled'), seat }),
  z.object({ type: z.literal('bot-stood-in'), seat, bot: botSchema }),
  z.object({ type: z.literal('bot-stood-down'), seat }),
  z.object({ type: z.literal('move-forced'), seat, cause: z.enum(['time', 'away']) }),
  z.object({ type: z.literal('host-changed'), hostId: z.string() }),
  z.object({ type: z.literal('host-left') }),
  z.object({ type: z.literal('player-renamed'), seat, name: z.string() }),
  z.object({ type: z.literal('player-readied'), seat, isReady: z.boolean() }),
  z.object({ type: z.literal('options-changed'), options: z.unknown() }),
  z.object({ type: z.literal('door-changed'), ...doorSettingsSchema.shape, guestIds: z.array(z.string()) }),
  z.object({ type: z.literal('player-blocked'), ...player }),
  z.object({ type: z.literal('player-unblocked'), playerId: z.string() }),
  z.object({ type: z.literal('room-closed') }),
  z.object({ type: z.literal('match-set'), ...matchRulesSchema.shape }),
  z.object({ type: z.literal('clock-set'), deadline: z.number() }),
  z.object({ type: z.literal('time-called'), ...overtimeSchema.shape }),
  z.object({ type: z.literal('match-ended'), result: matchResultSchema }),
  z.object({ type: z.literal('chat-sent'), seat, name: z.string(), text: z.string() }),
  z.object({ type: z.literal('game-started'), gameNumber: z.int(), players: z.array(z.object(player).nullable()) }),
  z.object({ type: z.literal('game-conceded'), seat }),
  z.object({ type: z.literal('game-ended'), gameNumber: z.int(), result: gameResultSchema }),
  z.object({ type: z.literal('lobby-reopened'), state: z.unknown() }),
  z.object({
    type: z.literal('game-rewound'),
    seat,
    /** Moves from this seq on are taken back. */
    fromSeq: seqSchema,
    /** Those of them that had shown someone something, which cannot be unseen. */
    revealingSeqs: z.array(seqSchema),
    state: z.unknown(),
  }),
  z.object({ type: z.literal('request-opened'), request: roomRequestSchema }),
  z.object({ type: z.literal('request-approved'), requestId: seqSchema, seat }),
  z.object({
    type: z.literal('request-closed'),
    request: roomRequestSchema,
    outcome: z.enum(['accepted', 'declined', 'withdrawn', 'lapsed']),
    /** Who closed it; null for someone without a seat. */
    seat: seat.nullable(),
  }),
])
export type RoomEvent = z.infer<typeof roomEventSchema>

/** Any other event is the game's. */
export const isRoomEvent = typeGuard(roomEventSchema)

/** Whether the event swaps the whole game state for the one it carries. */
export function isStateCarrier(event: Typed): event is RoomEvent & { state: unknown } {
  return 'state' in event && isRoomEvent(event)
}
