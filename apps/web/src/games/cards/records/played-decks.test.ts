import { expect, it } from 'vitest'
import { sortIntoDecks } from './played-decks'

/** Games are given newest first, as [id, name at the time]. */
function decksOf(played: [string | null, string | null][], namesNow = {}) {
  const games = played.map(([deckId, deckName]) => ({ deckId, deckName }))
  return games.map(sortIntoDecks(games, (deckId) => namesNow[deckId]))
}

it('keeps a renamed deck’s games together, under its name of today', () => {
  const decks = decksOf(
    [
      ['a', 'Moss 2'],
      ['a', 'Moss'],
    ],
    { a: 'Forest' },
  )
  expect(decks).toEqual(Array(2).fill({ key: 'a', name: 'Forest' }))
})

it('calls a deleted deck what it was last played as', () => {
  expect(
    decksOf([
      ['a', 'Moss 2'],
      ['a', 'Moss'],
    ]),
  ).toEqual(Array(2).fill({ key: 'a', name: 'Moss 2' }))
})

it('keeps two decks of one name apart, and numbers the one that was played later', () => {
  const decks = decksOf([
    ['a', 'Moss'],
    ['b', 'Moss'],
    ['a', 'Moss'],
  ])
  expect(decks.map(({ key, number }) => [key, number])).toEqual([
    ['a', undefined],
    ['b', 2],
    ['a', undefined],
  ])
})

it('counts a game with no deck id under the deck of its name, unless there are two', () => {
  const decks = decksOf([
    ['a', 'Moss'],
    ['b', 'Tide'],
    ['c', 'Tide'],
    [null, 'Moss'],
    [null, 'Tide'],
  ])
  expect(decks.map(({ key }) => key)).toEqual(['a', 'b', 'c', 'a', 'name:Tide'])
})

it('gives no deck to a game whose log could not be read', () => {
  expect(
    decksOf([
      [null, null],
      [null, 'null'],
    ])[0],
  ).toBeUndefined()
})
