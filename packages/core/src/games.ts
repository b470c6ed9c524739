import type { AnyGame } from './engine/game'

/** Each game loads on demand, so a page carries only the one being played. */
const games = new Map<string, () => Promise<AnyGame>>([
  ['cards', async () => (await import('./cards/game')).cardsGame],
  ['island', async () => (await import('./island/game')).islandGame],
  ['dungeon', async () => (await import('./dungeon/game')).dungeonGame],
])

export const gameIds = [...games.keys()]

export async function loadGame(id: string): Promise<AnyGame | undefined> {
  return games.get(id)?.()
}
