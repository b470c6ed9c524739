import { describe, expect, it } from 'vitest'
import { cardsBeneath } from '../line-layout'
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

describe('the table’s helpers', () => {
  it('let keywords lapse as BP does', () => {
    const table = playingTable()
    const instanceId = table.put(0)
    const grants = ['thisTurn', 'untilNextTurn', 'lasting'].map((until) => ({ keyword: 'impact', until }))
    table.play(0, { type: 'card-annotated', instanceId, marks: { grants } })
    end(table)
    start(table)
    expect(table.card(0, instanceId).marks.grants).toEqual(grants.slice(1))
    end(table)
    start(table)
    expect(table.card(0, instanceId).marks.grants).toEqual(grants.slice(2))
  })

  it.for([
    (instanceId) => ({ type: 'card-tapped', instanceId, isTapped: false }),
    (instanceId) => ({ type: 'cards-tapped', instanceIds: [instanceId], isTapped: false }),
    (instanceId) => ({ type: 'card-annotated', instanceId, marks: { bpThisTurn: 3000 }, isTapped: false }),
  ])('let "stays resting" cancel one standing by an effect too (%#)', (stand) => {
    const table = playingTable()
    const instanceId = table.put(0, 'frontLine', { isTapped: true })
    table.play(0, { type: 'card-annotated', instanceId, marks: { staysResting: true } })
    table.play(0, stand(instanceId))
    expect(table.card(0, instanceId)).toMatchObject({ isTapped: true, marks: { staysResting: false } })
    table.play(0, stand(instanceId))
    expect(table.card(0, instanceId).isTapped).toBe(false)
  })

  it('leave no life mark and no look of the player’s to the next turn', () => {
    const table = playingTable()
    for (const seat of [0, 1]) table.play(0, { type: 'life-marked', seat, index: 2, isMarked: true })
    table.play(0, { type: 'look-started', kind: 'top', count: 3 })
    end(table)
    expect(table.state.seats).toMatchObject([{ markedLife: [], look: null }, { markedLife: [] }])
    expect(table.view(0).seats[0].zones.deck.filter(Boolean)).toEqual([])
  })

  it('draw no second card for a player who drew by hand, and follow one who skips the upkeep', () => {
    const table = playingTable()
    end(table)
    table.play(1, { type: 'card-drawn' })
    table.put(1)
    expect(table.state.turn).toMatchObject({ phase: 'main', isStarted: false })
    start(table)
    expect([table.zone(1, 'hand').length, table.zone(1, 'actionPoints').length]).toEqual([7, 2])
  })

  it('note an extra draw, and a first draw that the deck could not give, for that turn alone', () => {
    const table = playingTable({ deckSize: 15 })
    start(table)
    table.play(0, { type: 'extra-card-drawn' })
    expect(table.state.turn).toMatchObject({ hasDrawnExtra: true, hasMissedDraw: false })
    end(table)
    start(table)
    expect(table.state.turn).toMatchObject({ hasDrawnExtra: false, hasMissedDraw: false })
    end(table)
    start(table)
    expect(table.state.turn).toMatchObject({ seat: 0, hasMissedDraw: true })
  })

  it('let only the owner read and reorder the cards beneath their own', () => {
    const table = playingTable()
    const targetId = table.put(0)
    const topTwo = table.cardNumbers(0, 'deck').slice(0, 2)
    const cards = [0, 1].map((index) => ({ from: { zone: 'deck', index } }))
    table.play(0, { type: 'cards-stacked', cards, targetId, mode: 'tuck' })
    expect(table.undoPolicies()).toContain('consent')
    const beneath = (viewer) => cardsBeneath(table.view(viewer).seats[0], table.card(0, targetId))
    const instanceIds = beneath(0)
      .map(({ instanceId }) => instanceId)
      .reverse()
    const reorder = { type: 'stack-reordered', instanceId: targetId, instanceIds }
    expect(table.attempt(1, reorder)).toMatchObject({ code: 'not-owner' })
    expect(table.attempt(0, { ...reorder, instanceIds: [instanceIds[0], instanceIds[0]] })).toMatchObject({
      reason: 'stack-changed',
    })
    table.play(0, reorder)
    expect(beneath(0).map(({ cardNumber }) => cardNumber)).toEqual(topTwo.toReversed())
    expect(beneath(1).map(({ cardNumber }) => cardNumber)).toEqual([undefined, undefined])
  })
})
