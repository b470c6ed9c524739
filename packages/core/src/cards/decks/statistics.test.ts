import { expect, it } from 'vitest'
import { oddsWithMulligan } from './statistics'

function everyOrder(cards: boolean[]): boolean[][] {
  if (cards.length === 0) return [[]]
  return cards.flatMap((card, index) => everyOrder(cards.toSpliced(index, 1)).map((rest) => [card, ...rest]))
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length

/** Plays out every shuffle of a game in small, with one life card. A wanted card is `true`. */
function countOdds({ deckSize, copies, draws, handSize }) {
  const hasHit = (hand: boolean[], deck: boolean[]) =>
    Number([...hand, ...deck.slice(1, 1 + draws - handSize)].includes(true))
  const orders = everyOrder(Array.from({ length: deckSize }, (_, index) => index < copies))
  return mean(
    orders.map((deck) => {
      const first = deck.splice(0, handSize)
      if (first.includes(true)) return 1
      const second = deck.splice(0, handSize)
      return mean(everyOrder([...deck, ...first]).map((reshuffled) => hasHit(second, reshuffled)))
    }),
  )
}

const cases = [0, 1, 2, 5].flatMap((copies) => [2, 3, 5].map((draws) => ({ deckSize: 6, copies, draws, handSize: 2 })))

it.each(cases)(
  'gives the odds with a mulligan that every shuffle gives, for $copies copies in $draws cards',
  (draw) => {
    expect(oddsWithMulligan(draw)).toBeCloseTo(countOdds(draw), 10)
  },
)

it('is certain of a card when two hands are the whole deck', () => {
  expect(oddsWithMulligan({ deckSize: 10, copies: 1, draws: 7, handSize: 7 })).toBe(1)
})
