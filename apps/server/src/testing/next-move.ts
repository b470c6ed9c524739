import type { RoomClient } from '@playuniare/client'
import type { Run } from '@playuniare/core/dungeon'
import { botMove } from '@playuniare/core/dungeon-simulator'
import type { Random, Typed } from '@playuniare/core/engine'

/** A sound move in a running game of any kind, or undefined while the game waits for someone else. */
export function nextMove({ game, state }: RoomClient, random: Random): Typed | undefined {
  const { view, seat } = state!
  if (game.id === 'cards') return { type: 'deck-shuffled' }
  if (!game.status(view).awaited.includes(seat!)) return undefined
  return game.id === 'dungeon' ? botMove(view as Run, seat!) : game.autoplay!.bots!.move(view, seat!, 'hard', random)
}
