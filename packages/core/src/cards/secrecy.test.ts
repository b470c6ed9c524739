import { describe, expect, it } from 'vitest'
import { seededRandom } from '../engine/random'
import { chanceToDraw } from './faces'
import { fillIn } from './fill-in'
import { relaySignal } from './signals'
import { tableSchema } from './table'
import { playingTable } from './testing/dealt-table'

/** What the opponent gets when the same story is played with each of these choices. */
function opponentHears(choices, story) {
  return choices.map((choice) => {
    const table = playingTable()
    story(table, choice)
    return JSON.stringify([table.seenBy(1), table.view(1)])
  })
}

describe('what the opponent learns', () => {
  it('is not which place of the hand a card came from or went to', () => {
    const heard = opponentHears([0, 4], (table, order) =>
      table.play(0, { type: 'card-moved', instanceId: table.ids(0, 'hand')[order], zone: 'deck' }),
    )
    expect(heard[0]).toBe(heard[1])
    const placed = opponentHears([0, 4], (table, toIndex) =>
      table.play(0, { type: 'card-moved', instanceId: table.put(0), zone: 'hand', toIndex }),
    )
    expect(placed[0]).toBe(placed[1])
  })

  it('is not which of the cards looked at was taken, nor their new order', () => {
    const looking = (table) => (
      table.play(0, { type: 'look-started', kind: 'top', count: 5 }),
      table.ids(0, 'deck').slice(0, 5)
    )
    const taken = opponentHears([0, 3], (table, order) =>
      table.play(0, { type: 'card-moved', instanceId: looking(table)[order], zone: 'hand' }),
    )
    expect(taken[0]).toBe(taken[1])
    const ordered = opponentHears(['slice', 'reverse'], (table, how) =>
      table.play(0, { type: 'look-reordered', instanceIds: looking(table)[how]() }),
    )
    expect(ordered[0]).toBe(ordered[1])
  })

  it('is that a look is open, and at how many cards', () => {
    const table = playingTable()
    table.play(0, { type: 'look-started', kind: 'top', count: 5 })
    table.play(0, { type: 'card-drawn' })
    expect(table.view(1).seats[0].look).toEqual({ kind: 'top', count: 4 })
  })

  it('is not the face of a face-down card on its way back to the deck, nor its kind from where it is placed', () => {
    const heard = opponentHears([0, 1], (table, order) => {
      const instanceId = table.ids(0, 'hand')[order]
      table.play(0, { type: 'card-moved', instanceId, zone: 'frontLine', isFaceUp: false })
      expect(table.view(1).seats[0].zones.frontLine[0]).toMatchObject({ position: { x: 0.125, y: 0.5 } })
      table.play(0, { type: 'card-moved', instanceId, zone: 'deck' })
    })
    expect(heard.join()).not.toContain('ANN')
  })

  it.each(['raid', 'tuck', 'swap', 'replace'])('is not the face of a card dropped face down to %s', (mode) => {
    const table = playingTable()
    const targetId = table.put(0)
    const [{ instanceId, cardNumber }] = table.zone(0, 'hand')
    if (mode === 'swap') table.put(0, 'energyLine', { isFaceUp: false })
    table.play(0, { type: 'cards-stacked', cards: [{ instanceId }], targetId, mode, isFaceUp: false })
    expect(table.card(0, instanceId)).toMatchObject({ zone: 'frontLine', isFaceUp: false })
    expect(JSON.stringify([table.seenBy(1), table.view(1)])).not.toContain(cardNumber)
  })

  it('is not the id of a dragged or pointed-at card in hand', () => {
    const table = playingTable()
    const over = { seat: 0, zone: 'hand', position: { x: 0.1, y: 0.2 } }
    const [open, hidden] = [table.put(0), table.ids(0, 'hand')[0]]
    expect(relaySignal(table.state, { type: 'dragged', instanceId: hidden, over }, 0)).toEqual({
      type: 'dragged',
      over: { ...over, position: { x: 0.5, y: 0.5 } },
    })
    expect(
      relaySignal(table.state, { type: 'pointed', seat: 0, zone: 'hand', index: 2, instanceId: hidden }, 0),
    ).toEqual({ type: 'pointed', seat: 0, zone: 'hand' })
    expect(relaySignal(table.state, { type: 'dragged', instanceId: open, over }, 0)).toMatchObject({ instanceId: open })
  })
})

describe('what the owner learns', () => {
  it('is not the next card, when a look is left open and its cards run out', () => {
    const table = playingTable()
    const next = table.cardNumbers(0, 'deck')[2]
    table.play(0, { type: 'look-started', kind: 'top', count: 2 })
    table.play(0, { type: 'card-drawn', count: 2 })
    expect(JSON.stringify([table.seenBy(0), table.view(0).seats[0].zones])).not.toContain(next)
    expect(table.state.seats[0].look).toBeNull()
  })

  it('is not the deck’s order, before or after a search', () => {
    const table = playingTable()
    const before = table.cardNumbers(0, 'deck')
    table.play(0, { type: 'look-started', kind: 'search' })
    const seen = table.view(0).seats[0].zones.deck.map((card) => card.cardNumber)
    table.play(0, { type: 'look-ended' })
    expect(seen.toSorted()).toEqual(before.toSorted())
    expect(seen).not.toEqual(before)
    expect(seen).not.toEqual(table.cardNumbers(0, 'deck'))
  })

  it('leaves no name behind once a revealed card is shuffled in', () => {
    const table = playingTable()
    table.play(0, { type: 'card-flipped', from: { zone: 'deck', index: 0 }, isFaceUp: true })
    const [shownId] = table.ids(0, 'deck')
    table.play(0, { type: 'deck-shuffled' })
    expect(table.view(0).seats[0].zones.deck).toEqual(Array(36).fill(null))
    expect(table.ids(0, 'deck')).not.toContain(shownId)
  })

  it('gives odds from the view alone: life counts as unseen, and a known top card as certain', () => {
    const table = playingTable()
    const [[inLife], [onTop]] = [table.cardNumbers(0, 'life'), table.cardNumbers(0, 'deck')]
    const chance = (cardNumber, draws) => chanceToDraw(table.view(0).seats[0], [cardNumber], draws)
    expect(chance(inLife, 3)).toBeCloseTo(3 / 43)
    expect(chance(onTop, 3)).toBeCloseTo(3 / 43)
    expect(chance(table.cardNumbers(0, 'hand')[0], 3)).toBe(0)
    table.play(0, { type: 'look-started', kind: 'top', count: 1 })
    expect([chance(onTop, 1), chance(inLife, 1)]).toEqual([1, 0])
    table.play(0, { type: 'look-started', kind: 'search' })
    expect(chance(onTop, 3)).toBeCloseTo(3 / 36)
  })
})

describe('undo', () => {
  it.each([
    ['a draw', { type: 'card-drawn' }, true],
    ['a look', { type: 'look-started', kind: 'top' }, true],
    ['a shuffle', { type: 'deck-shuffled' }, true],
    ['a die', { type: 'die-rolled' }, true],
    ['a card played face up', { type: 'card-moved', from: { zone: 'hand', index: 0 }, zone: 'frontLine' }, true],
    [
      'a card played face down',
      { type: 'card-moved', from: { zone: 'hand', index: 0 }, zone: 'frontLine', isFaceUp: false },
      false,
    ],
    ['an unseen card to life', { type: 'card-moved', from: { zone: 'deck', index: 0 }, zone: 'life' }, false],
  ])('of %s needs consent only if it showed something', (_, command, needsConsent) => {
    const table = playingTable()
    table.play(0, command)
    expect(table.undoPolicies().includes('consent')).toBe(needsConsent)
  })
})

describe('taking over from a view', () => {
  it('deals one’s own unseen cards from the list, and gives the opponent blanks', () => {
    const table = playingTable()
    const played = table.card(1, table.put(1)).cardNumber
    const filled = tableSchema.parse(fillIn(table.view(0), seededRandom(5)))
    const numbersOf = (state, seat) =>
      Object.values(state.seats[seat].zones)
        .flat()
        .map((card) => card.cardNumber)
        .sort()
    expect(numbersOf(filled, 0)).toEqual(numbersOf(table.state, 0))
    expect(numbersOf(filled, 1)).toEqual([...Array(49).fill('BLANK'), played])
  })
})
