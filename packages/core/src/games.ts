import type { AnyGame } from './engine/game'

type Loader = () => Promise<AnyGame>

/** Keeps the ids in the type, and the games' own types out of it. */
const listGames = <Id extends string>(loaders: Record<Id, Loader>): Record<Id, Loader> => loaders

/** Each game loads on demand, so a page carries only the one being played. */
const games = listGames({
  cards: async () => (await import('./cards/game')).cardsGame,
  island: async () => (await import('./island/game')).islandGame,
  dungeon: async () => (await import('./dungeon/game')).dungeonGame,
})

/** Whatever else a game must have is keyed by this, so the compiler names what a new one lacks. */
export type GameId = keyof typeof games

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(games, id)
}

export const gameIds = Object.keys(games).filter(isGameId)

export async function loadGame(id: string): Promise<AnyGame | undefined> {
  return isGameId(id) ? games[id]() : undefined
}
