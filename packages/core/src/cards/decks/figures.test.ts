import { expect, it } from 'vitest'
import { indexCards } from './catalog/card-index'
import { countCards } from './deck'
import { deckWarnings } from './deck-warnings'
import { sampleCards } from './samples/sample-cards'
import { sampleDecks } from './samples/sample-decks'
import { deckStatistics, drawOdds } from './statistics'
import { A } from './testing/read-deck'

const { find } = indexCards(sampleCards)

it.each(Object.values(sampleDecks))('$name is a legal deck whose raids have their bases', (deck) => {
  expect(deckWarnings(deck)).toEqual([])
  expect(countCards(deck.actionPointCards)).toBe(3)
  const cards = deck.cards.map(({ cardNumber }) => find(cardNumber)!)
  const bases = cards.flatMap(({ raid }) => raid ?? [])
  expect(bases).toHaveLength(2)
  expect(cards.map(({ name }) => name)).toEqual(expect.arrayContaining(bases))
})

it('charts copies by cost and trigger, and counts unknown cards apart', () => {
  const cards = [...sampleDecks['sample-1'].cards, { cardNumber: A, imageFileName: 'a.png', count: 3 }]
  const { byCost, byTrigger, unknownCount } = deckStatistics(cards, find)
  expect(byCost).toEqual([12, 9, 8, 10, 8, 3, 0, 0])
  expect(byTrigger.map(({ count }) => count)).toEqual([10, 7, 7, 7, 4, 4, 4, 7])
  expect(unknownCount).toBe(3)
})

it.each([
  [50, 4, 7, 1 - (43 * 42 * 41 * 40) / (50 * 49 * 48 * 47)],
  [50, 1, 10, 0.2],
  [50, 0, 7, 0],
  [50, 4, 47, 1],
  [5, 1, 9, 1],
  [0, 0, 3, 0],
])('gives the odds in a deck of %i with %i copies over %i draws', (deckSize, copies, draws, chance) => {
  expect(drawOdds({ deckSize, copies, draws })).toBeCloseTo(chance, 12)
})
