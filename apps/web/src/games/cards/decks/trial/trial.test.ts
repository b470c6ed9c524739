import { oddsWithMulligan } from '@playuniare/core/decks'
import { seededRandom } from '@playuniare/core/engine'
import { range } from 'es-toolkit'
import { expect, it } from 'vitest'
import { canDraw, canMulligan, dealTrial, draw, mulligan } from './trial'

const allCardsOf = ({ hand, life, draws, deck }) =>
  [...hand, ...life, ...draws, ...deck].sort((one, other) => one - other)

it('draws the new hand before the old one is shuffled back, and only once', () => {
  const random = seededRandom(1)
  const first = dealTrial(range(50), random)
  const second = mulligan(first, random)
  expect(second.hand).toEqual(first.deck.slice(0, 7))
  expect(second.deck.slice(-7)).not.toEqual(first.hand)
  expect(allCardsOf(second)).toEqual(range(50))
  expect([canMulligan(first), canMulligan(second), canMulligan(draw(first))]).toEqual([true, false, false])
})

it('sets seven life aside before the first draw, and draws until the deck is empty', () => {
  const dealt = dealTrial(range(50), seededRandom(2))
  let trial = dealt
  while (canDraw(trial)) trial = draw(trial)
  expect(trial).toMatchObject({ hand: dealt.hand, life: dealt.deck.slice(0, 7), draws: dealt.deck.slice(7), deck: [] })
})

it('deals what a very small deck has, and offers nothing more', () => {
  const trial = dealTrial(range(5), seededRandom(3))
  expect([trial.hand.length, canMulligan(trial), canDraw(trial)]).toEqual([5, false, false])
})

it.each([
  { copies: 4, draws: 7 },
  { copies: 2, draws: 20 },
])('finds one of $copies copies within $draws cards as often as the odds say', ({ copies, draws }) => {
  const random = seededRandom(4)
  const isWanted = (card: number) => card < copies
  const hits = range(20_000).filter(() => {
    let trial = dealTrial(range(50), random)
    if (!trial.hand.some(isWanted)) trial = mulligan(trial, random)
    while (trial.hand.length + trial.draws.length < draws) trial = draw(trial)
    return [...trial.hand, ...trial.draws].some(isWanted)
  })
  const odds = oddsWithMulligan({ deckSize: 50, copies, draws, handSize: 7 })
  expect(Math.abs(hits.length / 20_000 - odds)).toBeLessThan(0.01)
})
