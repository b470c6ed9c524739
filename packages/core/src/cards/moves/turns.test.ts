import { describe, expect, it } from 'vitest'
import { playingTable } from '../testing/dealt-table'

const start = (table) =>
  table.play(table.state.turn.seat, { type: 'turn-started', turnNumber: table.state.turn.number })
const end = (table, fields = {}) =>
  table.play(table.state.turn.seat, { type: 'turn-ended', turnNumber: table.state.turn.number, ...fields })

describe('turns', () => {
  it('gives 1, 2, 3 AP to the first player and 2, 2, 3 to the second, and skips only the first draw', () => {
    const table = playingTable()
    const seen = Array.from({ length: 7 }, () => {
      const { seat } = table.state.turn
      start(table)
      const counts = `${table.zone(seat, 'actionPoints').length} AP, ${table.zone(seat, 'hand').length} cards`
      end(table)
      return counts
    })
    expect(seen).toEqual([
      '1 AP, 7 cards',
      '2 AP, 8 cards',
      '2 AP, 8 cards',
      '2 AP, 9 cards',
      '3 AP, 9 cards',
      '3 AP, 10 cards',
      '3 AP, 10 cards',
    ])
  })

  it('stands the field at the end of a turn, and AP only at the next start', () => {
    const table = playingTable()
    start(table)
    const character = table.put(0, 'frontLine', { isTapped: true })
    table.play(0, { type: 'extra-card-drawn' })
    expect(table.attempt(0, { type: 'extra-card-drawn' })).toMatchObject({ reason: 'no-action-point' })
    end(table)
    expect([table.card(0, character).isTapped, table.zone(0, 'actionPoints')[0].isTapped]).toEqual([false, true])
    end(table)
    start(table)
    expect(table.zone(0, 'actionPoints').map((card) => card.isTapped)).toEqual([false, false])
  })

  it('lapses each kind of BP change at its own time, on both sides', () => {
    const table = playingTable()
    const cards = [table.put(0), table.put(1)]
    const marks = { bpThisTurn: 500, bpUntilNextTurn: 1000, bpLasting: -500 }
    cards.forEach((instanceId, seat) => table.play(seat, { type: 'card-annotated', instanceId, marks }))
    end(table)
    start(table)
    expect(table.card(0, cards[0]).marks).toMatchObject({ bpThisTurn: 0, bpUntilNextTurn: 1000, bpLasting: -500 })
    expect(table.card(1, cards[1]).marks).toMatchObject({ bpThisTurn: 0, bpUntilNextTurn: 0, bpLasting: -500 })
  })

  it('skips one standing for a card that stays resting', () => {
    const table = playingTable()
    const instanceId = table.put(1, 'frontLine', { isTapped: true })
    table.play(1, { type: 'card-annotated', instanceId, marks: { staysResting: true } })
    end(table)
    start(table)
    expect(table.card(1, instanceId).isTapped).toBe(true)
    end(table)
    expect(table.card(1, instanceId).isTapped).toBe(false)
  })

  it('takes a double click on End turn as one', () => {
    const table = playingTable({ seatCount: 1 })
    end(table, { removedIds: table.ids(0, 'hand').slice(0, 2) })
    expect(table.attempt(0, { type: 'turn-ended', turnNumber: 1 })).toMatchObject({ code: 'outdated' })
    expect([table.state.turn.number, table.zone(0, 'removal').length]).toEqual([3, 2])
  })
})

describe('an attack', () => {
  it('rests the attacker and the blocker, and can be answered once', () => {
    const table = playingTable()
    const [attacker, blocker] = [table.put(0), table.put(1)]
    table.play(0, { type: 'attack-declared', instanceId: attacker })
    table.play(1, { type: 'attack-answered', attackId: 1, blockerId: blocker })
    expect([table.card(0, attacker).isTapped, table.card(1, blocker).isTapped]).toEqual([true, true])
    expect(table.attempt(1, { type: 'attack-answered', attackId: 1, blockerId: null })).toMatchObject({
      code: 'outdated',
    })
    table.play(1, { type: 'card-moved', instanceId: blocker, zone: 'sideline' })
    expect(table.state.attack).toBeNull()
  })

  it('lets the attacker pick life, which only its owner turns up', () => {
    const table = playingTable()
    const life = table.cardNumbers(1, 'life')
    for (const index of [5, 2]) table.play(0, { type: 'life-marked', seat: 1, index, isMarked: true })
    expect(table.attempt(0, { type: 'life-checked' })).toMatchObject({ reason: 'no-life-marked' })
    table.play(1, { type: 'life-checked' })
    expect(table.view(0).seats[1].zones.reveal.map((card) => card.cardNumber)).toEqual([life[5], life[2]])
    expect(table.state.seats[1].markedLife).toEqual([])
  })
})
