import { type GameId, isGameId } from '@playuniare/core/games'
import type { Language } from '../http/link-previews'
import { schemaWith } from '../storage/schema'
import { cards } from './cards'
import { dungeon } from './dungeon'
import { island } from './island'
import type { ServerGame } from './server-game'

/** A game is listed here only if it has routes, resources, tables or commands. */
export const serverGames: Partial<Record<GameId, ServerGame>> = {
  cards,
  island,
  dungeon,
}

export function titleOf(gameId: string, language: Language): string {
  return (isGameId(gameId) && serverGames[gameId]?.title?.[language]) || gameId
}

export const schema = schemaWith(Object.values(serverGames).flatMap(({ tables = [] }) => tables))
