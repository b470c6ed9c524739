export interface Draw {
  deckSize: number
  copies: number
  draws: number
}

/** The chance, from 0 to 1, that at least one of the copies is among the cards drawn. */
export function drawOdds({ deckSize, copies, draws }: Draw): number {
  let missChance = 1
  for (let drawn = 0; drawn < Math.min(draws, deckSize); drawn++) {
    missChance *= Math.max(0, deckSize - copies - drawn) / (deckSize - drawn)
  }
  return 1 - missChance
}
