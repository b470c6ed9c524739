import type { GameId } from '@playuniare/core/games'
import type { GameListing } from '@/room/game-screens'
import { cards } from './cards'
import { dungeon } from './dungeon'
import { island } from './island'

/** In the order of the home page. */
export const games: Record<GameId, GameListing> = { cards, island, dungeon }
