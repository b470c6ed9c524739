import type { Typed } from '@playuniare/core/engine'
import type { Ref } from 'vue'
import { z } from 'zod'
import { useStored } from '@/platform/stored'

// The home page loads this, so it takes nothing from the island's rules.
export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const
export const SEATS = [0, 1, 2, 3, 4, 5] as const

const botGameSchema = z.object({
  level: z.enum(LEVELS).default('normal'),
  botCount: z
    .int()
    .min(1)
    .max(SEATS.length - 1)
    .default(3),
  /** A seat has its colour. */
  seat: z.literal(SEATS).default(0),
  hasQuickBots: z.boolean().default(false),
  hasSilentBots: z.boolean().default(false),
})
export type BotGame = z.infer<typeof botGameSchema>

/** What "Play bots" sets up. It is remembered. */
export function useBotGame(): Ref<BotGame> {
  return useStored('island-bot-game', botGameSchema, botGameSchema.parse({}))
}

/** The lobby's commands and the room's options. */
export function setUp({ level, botCount, seat, ...options }: BotGame): [Typed[], object] {
  const botSeats = SEATS.filter((other) => other !== seat).slice(0, botCount)
  const switching = seat === 0 ? [] : [{ type: 'seat-switched', seat }]
  return [[...switching, ...botSeats.map((other) => ({ type: 'bot-seated', seat: other, level }))], options]
}
