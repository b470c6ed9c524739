import { describe, expect, it } from 'vitest'
import { layoutLine } from '../line-layout'
import { predict } from '../predict'
import { playingTable } from '../testing/dealt-table'

const stacksOf = (table, seat = 0, line = 'frontLine') =>
  layoutLine(table.state.seats[seat], line).map(({ slot, top, beneath }) => [
    slot,
    ...[...beneath, top].map((card) => card.instanceId),
  ])

function stackOnto(table, targetId, mode, count = 1) {
  const instanceIds = table.ids(0, 'hand').slice(0, count)
  table.play(0, { type: 'cards-stacked', cards: instanceIds.map((instanceId) => ({ instanceId })), targetId, mode })
  return instanceIds
}

describe('moving cards', () => {
  it('gives one answer for another’s card, an unseen card and no card', () => {
    const table = playingTable()
    const refusals = [table.put(1), table.ids(1, 'hand')[0], table.ids(0, 'deck')[0], 'none'].map((instanceId) =>
      table.attempt(0, { type: 'card-moved', instanceId, zone: 'hand' }),
    )
    expect(refusals).toEqual(Array(4).fill({ code: 'not-owner', message: 'You have no such card' }))
  })

  it('fills the free slots in turn, and lets a fifth card in past them', () => {
    const table = playingTable()
    const third = table.put(0, 'frontLine', { position: { x: 0.6, y: 0.2 } })
    const others = [table.put(0), table.put(0), table.put(0), table.put(0)]
    expect(stacksOf(table)).toEqual([
      [0, others[0]],
      [1, others[1]],
      [2, third],
      [3, others[2]],
      [4, others[3]],
    ])
    table.play(0, { type: 'card-moved', instanceId: others[0], zone: 'removal' })
    expect(stacksOf(table)[0]).toEqual([0, others[3]])
  })

  it('keeps the named order for several cards put on the top or the bottom', () => {
    const table = playingTable()
    const [numbers, ids] = [table.cardNumbers(0, 'hand'), table.ids(0, 'hand')]
    const named = (...orders) => orders.map((order) => ({ instanceId: ids[order] }))
    table.play(0, { type: 'cards-moved', cards: named(2, 0), zone: 'deck' })
    table.play(0, { type: 'cards-moved', cards: named(4, 3), zone: 'deck', toIndex: 999 })
    const deck = table.cardNumbers(0, 'deck')
    expect([...deck.slice(0, 2), ...deck.slice(-2)]).toEqual([2, 0, 4, 3].map((order) => numbers[order]))
  })

  it('stands a raid, moves it as one, and sends what was beneath to the sideline when it leaves', () => {
    const table = playingTable()
    const base = table.put(0, 'energyLine', { isTapped: true })
    const [raider] = stackOnto(table, base, 'raid')
    table.play(0, { type: 'card-moved', instanceId: raider, zone: 'frontLine' })
    expect([stacksOf(table), table.card(0, raider).isTapped]).toEqual([[[0, base, raider]], false])
    table.play(0, { type: 'card-moved', instanceId: raider, zone: 'removal' })
    expect([table.ids(0, 'removal'), table.ids(0, 'sideline')]).toEqual([[raider], [base]])
  })

  it('tucks all three of three cards, face down, and peels the top off alone', () => {
    const table = playingTable()
    const top = table.put(0)
    const tucked = stackOnto(table, top, 'tuck', 3)
    expect(stacksOf(table)).toEqual([[0, ...tucked, top]])
    expect(table.view(1).seats[0].zones.frontLine.filter((card) => card.cardNumber)).toHaveLength(1)
    table.play(0, { type: 'card-moved', instanceId: top, zone: 'sideline', isAlone: true })
    expect(stacksOf(table)).toEqual([[0, ...tucked]])
  })

  it('swaps two stacks across the lines', () => {
    const table = playingTable()
    const [front, energy] = [table.put(0), table.put(0, 'energyLine', { position: { x: 0.9, y: 0.5 } })]
    table.play(0, { type: 'cards-stacked', cards: [{ instanceId: energy }], targetId: front, mode: 'swap' })
    expect([stacksOf(table), stacksOf(table, 0, 'energyLine')]).toEqual([[[0, energy]], [[3, front]]])
  })

  it('predicts an unanswered move as the server will make it, and leaves the view alone', () => {
    const table = playingTable()
    const view = table.view(0)
    const command = { type: 'card-moved', instanceId: table.ids(0, 'hand')[3], zone: 'energyLine', isTapped: true }
    const predicted = predict(view, 0, [command, { type: 'card-drawn' }, { type: 'chat-sent' }])
    expect(view).toEqual(table.view(0))
    table.play(0, command)
    expect(predicted).toEqual(table.view(0))
  })
})
