import { describe, expect, it } from 'vitest'
import { clone } from '../../engine/clone'
import { apply, arena, attack, block, discard, draw, testCard, testPower, testRelic } from '../testing/arena'

function withPiles([hand, drawPile, discardPile], setup?) {
  const fight = arena(setup)
  fight.give('hand', hand)
  fight.give('draw', drawPile)
  fight.give('discard', discardPile)
  return fight
}
const shuffles = (fight) => fight.eventsOf('cards-moved').filter(({ cause }) => cause === 'shuffle').length

describe('drawing', () => {
  it.for([
    ['stops at a full hand', [9, 8, 0], draw(3), [10, 7, 1], 0],
    [
      'sends tokens that do not fit to the discard pile',
      [8, 0, 0],
      { type: 'create', cardId: 'throwing-knife', amount: 3 },
      [10, 0, 2],
      0,
    ],
    ['from two empty piles gives nothing, not even the card itself', [0, 0, 0], draw(2), [0, 0, 1], 0],
  ])('%s', ([, before, effect, after, shuffleCount]) => {
    const fight = withPiles(before)
    fight.cast(effect)
    expect([fight.sizes(), shuffles(fight)]).toEqual([after, shuffleCount])
  })

  it.for([
    ['shuffles once when the pile runs out', [0, 2, 6], [5, 3, 0], 1],
    ['does not shuffle when the pile is just enough', [0, 5, 6], [5, 0, 6], 0],
  ])('%s', ([, before, after, shuffleCount]) => {
    const fight = withPiles(before)
    const onTop = [...fight.hero.piles.draw]
    fight.endTurn()
    expect([fight.sizes(), shuffles(fight)]).toEqual([after, shuffleCount])
    expect(fight.hero.piles.hand).toEqual(expect.arrayContaining(onTop))
  })

  it('does not shuffle for a full hand', () => {
    const fight = withPiles([10, 0, 6], { enemies: [{ hp: 1 }, {}], relicIds: [testRelic('enemy-died', draw(1))] })
    fight.hero.potionIds[0] = 'bottled-thunder'
    fight.send({ type: 'potion-used', slot: 0, target: fight.foe.unit })
    expect([fight.eventsOf('triggered').length, fight.sizes(), shuffles(fight)]).toEqual([1, [10, 0, 6], 0])
  })

  it('until the hand is full ends when the cards do', () => {
    const fight = withPiles([0, 2, 1])
    fight.cast(draw(1000))
    expect(fight.sizes()).toEqual([3, 0, 1])
  })

  it.for([
    [2, 3, [7, 5, 3]],
    [7, 0, [10, 7, 0]],
  ])('adds to %i retained cards', ([retained, plain, after]) => {
    const fight = withPiles([plain, 10, 0])
    fight.give('hand', retained, testCard([], { isRetained: true }))
    fight.endTurn()
    expect(fight.sizes()).toEqual(after)
  })
})

describe('a played card', () => {
  function nextFight(fight) {
    fight.slayAll()
    fight.enter('combat', 'jam-slime')
    return fight.sizes().reduce((sum, size) => sum + size)
  }

  it('that exhausts is back for the next fight', () => {
    const fight = arena({ deck: Array(10).fill(testCard([], { isExhausted: true })) })
    fight.send({ type: 'card-played', instanceId: fight.hero.piles.hand[0].instanceId })
    expect(fight.sizes()).toEqual([4, 5, 0])
    expect(nextFight(fight)).toBe(10)
  })

  it('that is a power stacks, is not exhausted, and ends with the fight', () => {
    const fight = arena({ deck: Array(2).fill(testPower('turn-start', apply('strength', 2, { target: 'self' }))) })
    for (const instanceId of [0, 1]) fight.send({ type: 'card-played', instanceId })
    fight.endTurn()
    fight.endTurn()
    expect([fight.hero.statuses.strength, fight.sizes(), fight.hero.piles.exhaust]).toEqual([8, [0, 0, 0], []])
    expect([nextFight(fight), fight.hero.statuses.strength, fight.hero.piles.powers]).toEqual([2, 0, []])
  })
})

describe('discarding', () => {
  const sly = testCard([block(6)], { cost: 2, isPlayedOnDiscard: true })

  it.for([
    ['the only card', discard(1), 0],
    ['a chosen card', discard(1), 1],
    ['a random card', discard(1, { isRandom: true }), 0],
  ])('%s plays it for free', ([, effect, others]) => {
    const fight = withPiles([others, 0, 0])
    fight.hero.energy = 0
    const instanceIds = fight.give('hand', 1, sly)
    fight.cast(effect)
    if (others > 0) fight.send({ type: 'cards-discarded', instanceIds })
    expect(fight.hero).toMatchObject({ block: 6, energy: 0 })
    expect(fight.hero.piles.discard.filter(({ cardId }) => cardId === sly)).toHaveLength(1)
  })

  it('by a relic plays it for free', () => {
    const fight = arena({ relicIds: [testRelic('skill-played', discard(1, { isRandom: true }))] })
    fight.give('hand', 1, sly)
    fight.cast()
    expect(fight.hero.block).toBe(6)
  })

  it('at the end of the turn does not play it', () => {
    const fight = withPiles([0, 5, 0])
    fight.give('hand', 1, sly)
    fight.endTurn()
    expect([fight.eventsOf('card-played'), fight.sizes()]).toEqual([[], [5, 0, 1]])
  })

  it('lets the card finish first, then aims at a random living enemy', () => {
    const targets = Array.from({ length: 12 }, (_, seed) => {
      const fight = withPiles([1, 3, 0], { seed, enemies: [{}, {}, {}] })
      fight.foes[1].hp = 0
      const instanceIds = fight.give('hand', 1, testCard([attack(5)], { isPlayedOnDiscard: true }))
      fight.cast(discard(1), draw(1))
      fight.events.length = 0
      fight.send({ type: 'cards-discarded', instanceIds })
      expect(fight.events.slice(1, 6).map(({ cause, type }) => cause ?? type)).toEqual([
        'discard',
        'draw',
        'resolved',
        'card-played',
        'unit-harmed',
      ])
      return fight.foes.findIndex(({ hp }) => hp === 45)
    })
    expect(new Set(targets)).toEqual(new Set([0, 2]))
  })

  it.for([1, 0])('two of %i asks nothing', (held) => {
    const fight = withPiles([held, 0, 0])
    fight.cast(discard(2))
    expect([fight.sizes(), fight.hero.discardRequest]).toEqual([[0, 0, held + 1], null])
  })

  it('waits for the right cards, and for nothing else', () => {
    const fight = arena()
    const [first, second] = fight.give('hand', 3)
    fight.cast(discard(2))
    for (const instanceIds of [[first], [first, first], [first, 999], [first, second, 999]]) {
      expect(fight.attempt({ type: 'cards-discarded', instanceIds }).reason).toBe('wrong-discards')
    }
    expect(fight.attempt({ type: 'turn-ended', round: 1, isEnded: true }).reason).toBe('discard-first')
  })
})

describe('energy', () => {
  it('is not saved', () => {
    const fight = arena()
    fight.playCard('brace')
    fight.endTurn()
    expect(fight.hero.energy).toBe(3)
  })

  it.for([
    [2, 4, 'no-energy'],
    [1, 5, 'no-target'],
    [1, 0, 'no-target'],
    [1, undefined, 'no-target'],
    [null, 4, 'unplayable'],
  ])('cost %s at unit %s is refused as %s, and changes nothing', ([cost, target, reason]) => {
    const fight = arena({ enemies: [{}, {}, {}] })
    fight.hero.energy = 1
    fight.foes[1].hp = 0
    const [instanceId] = fight.give('hand', 1, testCard([attack(5)], { cost }))
    const before = clone(fight.run)
    expect(fight.attempt({ type: 'card-played', instanceId, target }).reason).toBe(reason)
    expect(fight.run).toEqual(before)
  })

  it('is needed for a card just drawn', () => {
    const fight = arena()
    fight.hero.energy = 0
    const [instanceId] = fight.give('draw', 1, 'swing')
    fight.cast(draw(1))
    expect(fight.attempt({ type: 'card-played', instanceId }).reason).toBe('no-energy')
  })
})
