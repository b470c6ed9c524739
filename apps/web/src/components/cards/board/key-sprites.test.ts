import { expect, it } from 'vitest'
import { keySprites } from './key-sprites'

const backs = (zone, ...keys) =>
  keys.map((key) => ({ key, seat: 0, zone, card: null, isBuried: false, beneathCount: 0 }))
const elementOf = (keyed, key) => keyed.find(({ sprite, isSpare }) => sprite.key === key && !isSpare).elementKey
const start = keySprites([...backs('life', 'a', 'b'), ...backs('hand', 'c')], [], false)

it('keeps a card in its element from move to move, and gives a new card a new one', () => {
  const next = keySprites([...backs('life', 'd'), ...backs('hand', 'c', 'a')], start, false)
  expect(elementOf(next, 'a')).toBe(elementOf(start, 'a'))
  expect(start.map(({ elementKey }) => elementKey)).not.toContain(elementOf(next, 'd'))
  expect(next).toHaveLength(3)
})

it('reuses elements of the same zone after a jump, and keeps the rest for the next jump alone', () => {
  const jumped = keySprites(backs('hand', 'x'), start, true)
  expect(elementOf(jumped, 'x')).toBe(elementOf(start, 'c'))
  expect(jumped.filter(({ isSpare }) => isSpare)).toHaveLength(2)
  expect(elementOf(keySprites(backs('life', 'y'), jumped, true), 'y')).toBe(elementOf(start, 'a'))
  expect(keySprites(backs('hand', 'x'), jumped, false)).toHaveLength(1)
})
