import { z } from 'zod'
import { doorSettingsSchema } from '../protocol/door'
import { matchRulesSchema } from '../protocol/match'
import { describeIssue, type Refusal, refuse } from '../protocol/refusal'
import { seatSchema as seat, seqSchema, type Typed } from '../protocol/room'
import { chatTextSchema, commandIdSchema, nameSchema } from '../protocol/text'
import type { AnyGame } from './game'
import { typeGuard } from './type-guard'

// A command may name its game, so that one which is resent late cannot end the next game.
const gameNumber = z.int().optional()

export const roomCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('player-readied'), isReady: z.boolean() }),
  z.object({ type: z.literal('player-renamed'), name: nameSchema }),
  z.object({ type: z.literal('options-changed'), options: z.unknown() }),
  z.object({ type: z.literal('chat-sent'), text: chatTextSchema }),
  z.object({ type: z.literal('seat-left'), staysHost: z.boolean().optional() }),
  z.object({ type: z.literal('seat-switched'), seat }),
  z.object({ type: z.literal('seat-freed'), seat }),
  z.object({ type: z.literal('bot-seated'), seat, level: z.string() }),
  z.object({ type: z.literal('door-changed'), ...doorSettingsSchema.partial().shape }),
  z.object({ type: z.literal('player-blocked'), playerId: z.string() }),
  z.object({ type: z.literal('player-unblocked'), playerId: z.string() }),
  z.object({ type: z.literal('match-set'), ...matchRulesSchema.shape }),
  z.object({ type: z.literal('stand-in-requested'), seat }),
  z.object({ type: z.literal('seat-claim-requested'), seat }),
  z.object({ type: z.literal('game-conceded'), gameNumber }),
  z.object({ type: z.literal('game-closed'), gameNumber }),
  z.object({ type: z.literal('result-proposed'), gameNumber, winners: z.array(seat).max(16) }),
  z.object({ type: z.literal('rematch-requested'), gameNumber }),
  z.object({ type: z.literal('undo-requested'), fromSeq: seqSchema.optional() }),
  z.object({ type: z.literal('request-answered'), requestId: seqSchema, isAccepted: z.boolean() }),
  z.object({ type: z.literal('request-withdrawn'), requestId: seqSchema }),
])
export type RoomCommand = z.infer<typeof roomCommandSchema>
export type RoomCommandOf<Type extends RoomCommand['type']> = Extract<RoomCommand, { type: Type }>

export const isRoomCommand = typeGuard(roomCommandSchema)

const envelopeSchema = z.object({ commandId: commandIdSchema })

/** Reads a socket message as a command of the room or of its game. */
export function parseCommand(
  game: AnyGame,
  name: string,
  payload: unknown,
): { commandId: string; command: Typed } | Refusal {
  const envelope = envelopeSchema.safeParse(payload)
  if (!envelope.success) return refuse('invalid-command', describeIssue(envelope.error))
  const named = { ...(typeof payload === 'object' && payload), type: name }
  const command = (isRoomCommand({ type: name }) ? roomCommandSchema : game.schemas.command).safeParse(named)
  if (command.success) return { commandId: envelope.data.commandId, command: command.data }
  const isUnknownName = command.error.issues[0]?.path[0] === 'type'
  return refuse('invalid-command', isUnknownName ? 'There is no command of that name' : describeIssue(command.error))
}
