import { entryOf, readPrinting } from '@playuniare/core/decks'
import { expect, it } from 'vitest'
import { changeArt, changeCount, moveTo, tidy } from './deck-edits'

const card = (code: string, count = 1) => entryOf(readPrinting(code)!, count)
const deckOf = (...cards) => ({ cards, actionPointCards: [], spareCards: [] })
const A = 'ZZ01BT/MOS-1-001'

it('adds a number with no set to the row that has one, and the reverse', () => {
  expect(changeCount(deckOf(card(A, 2)), 'deck', card('MOS-1-001'), 1)).toEqual(deckOf(card(A, 3)))
  expect(changeCount(deckOf(card('MOS-1-001', 2)), 'deck', card(A), 1)).toEqual(deckOf(card('MOS-1-001', 3)))
})

it('gives other art, another set and an AP card rows of their own', () => {
  const added = [card(`${A}_p1`), card('ZZPR/MOS-1-001'), card('ZZ01BT/MOS-1-AP01')]
  const lists = added.reduce((lists, one) => changeCount(lists, 'deck', one, 1), deckOf(card(A)))
  expect(lists).toMatchObject({ cards: [card(A), added[0], added[1]], actionPointCards: [added[2]] })
})

it('moves a copy to the spare cards only while the deck has one', () => {
  const moved = moveTo(deckOf(card(A)), 'spare', card(A))
  expect(moveTo(moved, 'spare', card(A))).toBe(moved)
  expect(tidy(moved)).toEqual({ ...deckOf(), spareCards: [card(A)] })
})

it('changes the art of every copy, and the cover with it', () => {
  const art = card(`${A}_p1`)
  const lists = { ...deckOf(card(A, 2), art, card('ZZPR/MOS-1-001')), coverImageFileName: card(A).imageFileName }
  const changed = changeArt(lists, art)
  expect(changed).toEqual({ ...deckOf({ ...art, count: 4 }), coverImageFileName: art.imageFileName })
  expect(tidy(changeCount(changed, 'deck', art, -4))).toStrictEqual(deckOf())
})
