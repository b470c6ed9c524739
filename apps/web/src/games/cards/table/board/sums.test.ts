import { NO_MARKS } from '@playuniare/core/cards'
import { expect, it } from 'vitest'
import { bpOf, energyOf } from './sums'

const catalog = { ONE: { bp: 3000, generatedEnergy: 1 }, TWO: { generatedEnergy: 2 } }
const infoOf = (cardNumber) => catalog[cardNumber]
const card = (cardNumber, fields = {}) => ({ cardNumber, zone: 'energyLine', isFaceUp: true, ...fields })
const energy = (...energyLine) =>
  energyOf({ zones: { frontLine: [card('TWO', { zone: 'frontLine' })], energyLine } }, infoOf)

it('adds the marks to the printed BP, and tells nothing of a face-down or unknown card', () => {
  expect(bpOf(card('ONE', { marks: { ...NO_MARKS, bpThisTurn: 1000, bpLasting: -500 } }), infoOf)).toBe(3500)
  expect([card('ONE', { isFaceUp: false }), card('TWO'), card('OTHER')].map((one) => bpOf(one, infoOf))).toEqual(
    Array(3).fill(undefined),
  )
})

it('counts the energy of the line’s top cards, with what was granted', () => {
  const marks = { ...NO_MARKS, grants: [{ keyword: 'energy' }, { keyword: 'impact' }] }
  expect(
    energy(card('ONE', { marks }), card('TWO'), card('TWO', { coveredBy: 'top' }), card('TWO', { isFaceUp: false })),
  ).toBe(4)
})

it('gives no energy sum rather than a wrong one', () => {
  expect([energy(), energy(card('ONE'), card('OTHER'))]).toEqual([undefined, undefined])
})
