import { z } from 'zod'
import { doorSchema, openDoor } from './door'
import { matchSchema } from './match'

/** Counts from 0. */
export type Seat = number

/** What every command, event and signal has. */
export interface Typed {
  type: string
}

export const seatSchema = z.int().min(0).max(15)
export const seqSchema = z.int().min(0)

export const roomStatusSchema = z.enum(['lobby', 'playing', 'finished'])
export type RoomStatus = z.infer<typeof roomStatusSchema>

export const gameResultSchema = z.object({
  /** Empty for a draw, and for a game that was closed. */
  winners: z.array(seatSchema),
  reason: z.enum(['rules', 'conceded', 'agreed', 'abandoned', 'ruled', 'closed']),
})
export type GameResult = z.infer<typeof gameResultSchema>

const requestFields = {
  /** The seq at which it was made. */
  requestId: seqSchema,
  playerId: z.string(),
  /** The asker's seat; for a claim, the seat asked for. */
  seat: seatSchema,
  /** Who has yet to agree. */
  awaited: z.array(seatSchema),
}

/** Something that one player wants and others must agree to. */
export const roomRequestSchema = z.discriminatedUnion('kind', [
  z.object({ ...requestFields, kind: z.literal('undo'), fromSeq: seqSchema, revealingSeqs: z.array(seqSchema) }),
  z.object({ ...requestFields, kind: z.literal('result'), winners: z.array(seatSchema) }),
  z.object({ ...requestFields, kind: z.literal('rematch') }),
  z.object({ ...requestFields, kind: z.literal('claim'), name: z.string() }),
])
export type RoomRequest = z.infer<typeof roomRequestSchema>

/** `own`: the seat is the bot's. `stand-in`: until its player is back. `heir`: its player has conceded. */
export const botSchema = z.object({ level: z.string(), role: z.enum(['own', 'stand-in', 'heir']) })

const holderSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  isReady: z.boolean(),
  bot: botSchema.optional(),
  /** Banned or erased. The seat is kept until its game is put away. */
  isGone: z.literal(true).optional(),
})

/** What everyone in a room knows about it, whatever the game. */
export const roomSchema = z.object({
  code: z.string(),
  game: z.string(),
  status: roomStatusSchema,
  /** The seq at which the status last changed. */
  statusSeq: seqSchema,
  seats: z.array(holderSchema.nullable()).max(16),
  /** By seat: the seq at which its player sat down. What came before, they see as a spectator. */
  seatedSeqs: z.array(seqSchema),
  hostId: z.string(),
  options: z.unknown(),
  /** One person holds every seat, so nothing needs consent. */
  isSolo: z.boolean(),
  /** How many games have started here. */
  gameNumber: z.int().min(0),
  result: gameResultSchema.nullable(),
  /** Wins by seat, since the players last changed. */
  score: z.array(z.int().min(0)),
  requests: z.array(roomRequestSchema),
  // A replay file is checked before it is upgraded, so what an older one lacks has a default.
  /** The host gave up a seat with nobody to take over, so the next to sit down does. */
  hasHostLeft: z.boolean().default(false),
  door: doorSchema.default(openDoor),
  match: matchSchema.nullable().default(null),
  /** Its seats are then reserved and set up for good, and it has no host's tools. */
  tournament: z.object({ tournamentId: z.string(), round: z.int() }).nullable().default(null),
})
export type Room = z.infer<typeof roomSchema>

export function seatOf(room: Room, playerId: string): Seat | null {
  const seat = room.seats.findIndex((holder) => holder?.playerId === playerId)
  return seat === -1 ? null : seat
}

/** Whether this player has the host's tools, which need no seat. */
export function isHost({ hostId, hasHostLeft, tournament }: Room, playerId: string): boolean {
  return hostId === playerId && !hasHostLeft && !tournament
}

/** A person's seat is theirs alone, even while a bot plays it for them. */
export function isOpenToClaims(room: Room, seat: Seat): boolean {
  return room.seats[seat]?.bot?.role === 'own'
}

export function takenSeats(room: Room): Seat[] {
  return room.seats.flatMap((holder, seat) => (holder ? [seat] : []))
}

export function otherSeats(room: Room, seat: Seat): Seat[] {
  return takenSeats(room).filter((other) => other !== seat)
}

/** The other seats that are a person's, even if a bot stands in for now: those whose consent counts. */
export function otherPeople(room: Room, seat: Seat): Seat[] {
  return otherSeats(room, seat).filter((other) => {
    const { bot, isGone } = room.seats[other] ?? {}
    return !isGone && (bot?.role ?? 'stand-in') === 'stand-in'
  })
}
