import { expect, it } from 'vitest'
import { ARROW_DIRECTIONS, nearestToward } from './keys'

const start = { x: 0, y: 0 }
const [straight, slanted, above] = [
  { x: 50, y: 0 },
  { x: 20, y: 20 },
  { x: 0, y: -10 },
]
const places = [start, straight, slanted, above]
const press = (key, leaning?) => nearestToward(places, start, ARROW_DIRECTIONS.get(key), leaning)

it('prefers a place straight ahead to a nearer one off to a side, unless steps aside are cheap', () => {
  expect(press('ArrowRight')).toBe(straight)
  expect(press('ArrowRight', { asideCost: 0.4, leastAhead: 1 })).toBe(slanted)
})

it('leads nowhere when nothing lies far enough that way', () => {
  expect(press('ArrowLeft')).toBeUndefined()
  expect(press('ArrowUp')).toBe(above)
  expect(press('ArrowUp', { asideCost: 2, leastAhead: 24 })).toBeUndefined()
})
