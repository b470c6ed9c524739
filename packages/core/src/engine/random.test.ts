import { expect, it } from 'vitest'
import { secureRandom, seededRandom, shuffled } from './random'

it('shuffles into every order equally often', () => {
  const random = seededRandom(7)
  const counts = new Map()
  for (let round = 0; round < 24_000; round++) {
    const order = shuffled([1, 2, 3, 4], random).join()
    counts.set(order, (counts.get(order) ?? 0) + 1)
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)
  expect(counts.size).toBe(24)
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7)
})

it('throws away the words that would favour small results', () => {
  const random = secureRandom({ getRandomValues: (words) => words.set([2 ** 32 - 1, 5]) })
  expect(random.below(3)).toBe(2)
})
