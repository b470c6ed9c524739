import type { CardFacts } from '@playuniare/core/cards'
import { groupBy, uniq } from 'es-toolkit'

type DealtDeck = Pick<CardFacts, 'deckId' | 'deckName'>

export interface PlayedDeck {
  key: string
  name: string
  /** From 2, for a deck whose name an earlier one has too. */
  number?: number
}

/**
 * Says which deck each game counts under. A deck is its id, so it keeps its games through edits and renames, and two
 * decks of one name stay apart. `games` are newest first; `nameNow` knows the decks that still exist.
 */
export function sortIntoDecks(
  games: readonly DealtDeck[],
  nameNow: (deckId: string) => string | undefined,
): (game: DealtDeck) => PlayedDeck | undefined {
  const idsByName = new Map<string | null, Set<string>>()
  for (const { deckId, deckName } of games) {
    if (deckId !== null) idsByName.set(deckName, (idsByName.get(deckName) ?? new Set<string>()).add(deckId))
  }

  /** The first release noted no id. Its games join the one deck that was later played under that name, if one was. */
  function keyOf({ deckId, deckName }: DealtDeck): string {
    const [onlyId, ...others] = idsByName.get(deckName) ?? []
    return deckId ?? (others.length === 0 ? onlyId : undefined) ?? `name:${deckName}`
  }

  const named = games.filter(({ deckName }) => deckName !== null)
  const gamesByKey = groupBy(named, keyOf)
  const decks = new Map<string, PlayedDeck>()
  const countsByName = new Map<string, number>()
  // Oldest first, so that a deck keeps its number when a namesake is played.
  for (const key of uniq(named.map(keyOf).reverse())) {
    const name = nameNow(key) ?? gamesByKey[key]?.[0]?.deckName ?? ''
    const count = (countsByName.get(name) ?? 0) + 1
    countsByName.set(name, count)
    decks.set(key, { key, name, number: count > 1 ? count : undefined })
  }
  return (game) => (game.deckName === null ? undefined : decks.get(keyOf(game)))
}
