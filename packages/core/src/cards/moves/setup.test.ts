import { describe, expect, it } from 'vitest'
import { cardsGame } from '../game'
import { dealtTable, playingTable } from '../testing/dealt-table'

describe('setting up', () => {
  it('draws the new hand before the old one is shuffled back', () => {
    const table = dealtTable()
    const topSeven = table.cardNumbers(0, 'deck').slice(0, 7)
    table.play(0, { type: 'hand-mulliganed' })
    expect(table.cardNumbers(0, 'hand')).toEqual(topSeven)
    expect(table.attempt(0, { type: 'hand-mulliganed' })).toMatchObject({ code: 'outdated' })
  })

  it('deals a seat’s life when it settles its hand, in either order, and then the first turn comes', () => {
    const table = dealtTable()
    table.play(1, { type: 'hand-kept' })
    expect([table.zone(0, 'life').length, table.zone(1, 'life').length, table.state.turn]).toEqual([0, 7, null])
    table.play(0, { type: 'hand-kept' })
    expect(table.state.turn).toMatchObject({ number: 1, seat: 0 })
    expect(table.zone(0, 'deck')).toHaveLength(36)
  })

  it('tosses for either seat', () => {
    const firstSeats = Array.from({ length: 20 }, (_, seed) => dealtTable({ seed, options: {} }).state.firstSeat)
    expect(new Set(firstSeats)).toEqual(new Set([0, 1]))
  })

  it('lets the loser choose in a rematch, before any hand is dealt', () => {
    const table = dealtTable({ from: cardsGame.rematch(playingTable().state, [0]), options: {} })
    expect(table.zone(1, 'hand')).toEqual([])
    expect(table.attempt(0, { type: 'first-player-chosen', isFirst: true })).toMatchObject({ code: 'not-allowed' })
    table.play(1, { type: 'first-player-chosen', isFirst: false })
    expect([table.state.firstSeat, table.zone(1, 'hand').length]).toEqual([0, 7])
  })

  it('deals what there is from a short deck', () => {
    const table = playingTable({ deckSize: 9 })
    expect(['hand', 'life', 'deck'].map((zone) => table.zone(0, zone).length)).toEqual([7, 2, 0])
    expect(table.attempt(0, { type: 'card-drawn' })).toMatchObject({ reason: 'deck-too-small' })
  })
})
