import { expect, it } from 'vitest'
import { triggerWarnings } from './deck-warnings'
import { cardsOnlyIn } from './statistics'
import { A, B, C, read } from './testing/read-deck'

const deckOf = (source: string) => read(source).deck!

it('tells what one list has beyond another, whatever the set or art', () => {
  const one = deckOf(`2 x ${A}\n2 x ${A}_p1\n4 x ${B}`).cards
  const other = deckOf(`4 x ABC-1-001\n1 x ${B}\n3 x ${C}`).cards
  expect(cardsOnlyIn(one, other)).toMatchObject([{ cardNumber: B, count: 3 }])
  expect(cardsOnlyIn(other, one)).toMatchObject([{ cardNumber: C, count: 3 }])
})

it.each(['special', 'color', 'final'])('warns of a fifth %s trigger, over all the cards that have it', (trigger) => {
  const infoOf = (cardNumber: string) => ({ trigger: cardNumber === C ? 'draw' : trigger })
  expect(triggerWarnings(deckOf(`3 x ${A}\n1 x ${B}\n12 x ${C}`), infoOf)).toEqual([])
  expect(triggerWarnings(deckOf(`3 x ${A}\n2 x ${B}`), infoOf)).toMatchObject([{ text: trigger, count: 5 }])
})
