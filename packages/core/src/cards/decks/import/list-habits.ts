import type { Entry } from './pair-counts'

/** What a whole list tells about numbers that one line leaves unclear. */
export interface ListHabits {
  /** One "NUMBER Name 8" may be a name; a whole list of them is counts. */
  hasLooseCounts: boolean
  /** The lines begin 1, 2, 3, and each has its count further on. */
  hasRowNumbers: boolean
  isMostlyCounted: boolean
}

export function habitsOf(entries: readonly Entry[]): ListHabits {
  const isList = entries.length > 1
  return {
    hasLooseCounts: isList && entries.every(({ claims }) => claims[0]?.certainty === 'loose'),
    hasRowNumbers:
      entries.length > 2 &&
      entries.every(({ claims: [first, second] }, row) => second && first?.count.text === String(row + 1)),
    isMostlyCounted: entries.filter(({ claims }) => claims.length > 0).length * 2 >= entries.length,
  }
}
