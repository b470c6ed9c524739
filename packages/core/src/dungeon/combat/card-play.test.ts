import { describe, expect, it } from 'vitest'
import { apply, arena, attack, block, discard, draw, testCard, testPassive, testPower } from '../testing/arena'
import { costOf } from './amounts'
import { openPick } from './picks'

const idsIn = (cards) => cards.map(({ instanceId }) => instanceId)
const pick = (action, from) => ({ type: 'pick', action, from, amount: 1 })
const foresee = (amount) => ({ type: 'foresee', amount })

it('spends all energy on an X card, even none', () => {
  const fight = arena()
  const cardId = testCard([attack(5, { times: 'x' }), block(1, { per: { count: 'x', amount: 2 } })], { cost: 'x' })
  fight.playCard(cardId)
  fight.playCard(cardId)
  expect([fight.blowsTo(fight.foe), fight.hero.block, fight.hero.energy]).toEqual([[5, 5, 5], 8, 0])
})

it('deals an opener in every first hand, and exhausts a fading card that is not played', () => {
  const cardId = testCard([], { isOpener: true, isFading: true })
  for (let seed = 0; seed < 10; seed++) {
    const fight = arena({ deck: [...Array(30).fill('brace'), cardId], seed })
    expect([fight.hero.piles.hand.length, fight.hero.piles.hand[0].cardId]).toEqual([5, cardId])
    fight.endTurn()
    expect(idsIn(fight.hero.piles.exhaust)).toEqual([30])
  }
})

describe('looking ahead', () => {
  it('shows the next cards, discards those picked, and draws the rest in order', () => {
    const fight = arena({ deck: Array(15).fill('brace') })
    fight.cast(foresee(3), draw(2))
    const [first, second, third] = idsIn(openPick(fight.hero).cards)
    expect(fight.attempt({ type: 'turn-ended', round: 1, isEnded: true }).reason).toBe('pick-first')
    expect(fight.attempt({ type: 'cards-picked', instanceIds: [fight.hero.piles.hand[0].instanceId] }).reason).toBe(
      'wrong-picks',
    )
    expect(fight.attempt({ type: 'cards-discarded', instanceIds: [second] }).reason).toBe('too-late')
    fight.pick(second)
    expect([idsIn(fight.hero.piles.hand).slice(5), fight.hero.piles.discard[0].instanceId]).toEqual([
      [first, third],
      second,
    ])
  })

  it('sets off a card that plays itself when discarded', () => {
    const fight = arena()
    const [instanceId] = fight.give('draw', 1, 'dropped-dagger')
    fight.cast(foresee(2))
    fight.pick(instanceId)
    expect(fight.blowsTo(fight.foe)).toEqual([12])
  })
})

describe('choosing from a pile', () => {
  it.for([
    ['take', 'discard', 'hand'],
    ['take', 'draw', 'hand'],
    ['take', 'exhaust', 'hand'],
    ['top', 'discard', 'top'],
    ['exhaust', 'hand', 'exhaust'],
  ])('to %s from %s moves just that card', ([action, from, to]) => {
    const fight = arena()
    const [, wanted] = fight.give(from, 3)
    fight.cast(pick(action, from))
    expect(fight.attempt({ type: 'cards-picked', instanceIds: [] }).reason).toBe('wrong-picks')
    fight.pick(wanted)
    expect(idsIn(fight.hero.piles[to])).toEqual([wanted])
  })

  it('asks nothing where there is no choice, and changes a card for this fight alone', () => {
    const fight = arena({ deck: ['swing'] })
    fight.cast(pick('take', 'discard'), pick('upgrade', 'hand'), pick('free', 'hand'), pick('copy', 'hand'))
    expect(fight.hero.piles.hand.map((card) => [card.isUpgraded, costOf(fight.run, fight.hero, card)])).toEqual([
      [true, 0],
      [true, 0],
    ])
    expect(fight.hero.deck).toEqual([{ instanceId: 0, cardId: 'swing', isUpgraded: false }])
  })
})

it('lowers a cost until the card is played, or by a count', () => {
  const fight = arena({ deck: ['wind-up', 'chain-of-cuts'] })
  const costOfCard = (id) =>
    costOf(
      fight.run,
      fight.hero,
      Object.values(fight.hero.piles)
        .flat()
        .find((card) => card.instanceId === id),
    )
  fight.endTurn()
  fight.endTurn()
  fight.cast()
  expect([0, 1].map(costOfCard)).toEqual([1, 2])
  fight.send({ type: 'card-played', instanceId: 0 })
  expect([fight.hero.energy, costOfCard(0), costOfCard(1)]).toEqual([2, 3, 1])
})

it.for([
  [false, [5, 7, 5]],
  [true, [5, 7, 9]],
])('grows a card, with isLasting %s', ([isLasting, blows]) => {
  const fight = arena({ deck: [testCard([attack(5), { type: 'grow', amount: 2, isLasting }])] })
  const playIt = () => fight.send({ type: 'card-played', instanceId: 0 })
  playIt()
  fight.endTurn()
  playIt()
  fight.run.fight = null
  fight.enter('combat', 'straw-recruit')
  fight.hero.piles.discard = []
  playIt()
  expect(fight.blowsTo(fight.foe)).toEqual(blows)
})

describe('a lofted card', () => {
  const lofted = (...landing) => testCard([], { kind: 'attack', landing })

  it('lands on its enemy as the next turn starts, with the strength of that moment', () => {
    const fight = arena({ enemies: [{}, {}] })
    fight.playCard(lofted(attack(10)), 1)
    fight.cast(apply('strength', 2, { target: 'self' }))
    expect([fight.blowsTo(fight.foes[1]), fight.hero.piles.aloft.length]).toEqual([[], 1])
    fight.endTurn()
    expect([fight.foes.map(fight.blowsTo), fight.hero.piles.aloft.length]).toEqual([[[], [12]], 0])
  })

  it('stays up for a turn even when a relic lofts it as the turn starts', () => {
    const fight = arena({ relicIds: ['grey-goose-feather'] })
    expect([fight.hero.piles.aloft.length, fight.foe.hp]).toEqual([2, 50])
  })

  it('can be brought down early, and finds another enemy if its own has died', () => {
    const fight = arena({ enemies: [{}, { hp: 10 }], relicIds: [testPassive('landing-bonus', 1)] })
    fight.give('powers', 1, testPower('card-landed', block(2)))
    for (let count = 0; count < 2; count++) fight.playCard(lofted(attack(9)), 1)
    fight.cast({ type: 'land' })
    expect([fight.foes.map(fight.blowsTo), fight.hero.block]).toEqual([[[10], [10]], 4])
  })
})

it('echoes a card through its question, and pays for it once', () => {
  const fight = arena({ hero: { echo: 1 } })
  const [first, second] = fight.give('hand', 4)
  fight.playCard(testCard([attack(10), discard(1)], { cost: 1 }))
  fight.pick(first)
  fight.pick(second)
  expect([fight.blowsTo(fight.foe), fight.hero.energy, fight.hero.statuses.echo]).toEqual([[10, 10], 2, 0])
})

it('stops a loop at 999 of a status or block, 99 energy and 300 cards', () => {
  const fight = arena({ hero: { block: 1 }, enemies: [{ vulnerable: 1 }] })
  const doubled = { type: 'multiply', status: 'vulnerable', amount: 2 }
  const made = { type: 'create', cardId: 'muck', amount: 40, pile: 'draw' }
  const cardId = testCard([
    doubled,
    block(0, { per: { count: 'own-block', amount: 1 } }),
    { type: 'energy', amount: 9 },
    made,
  ])
  for (let count = 0; count < 12; count++) {
    fight.hero.piles.discard = []
    fight.playCard(cardId)
  }
  const { block: total, energy, piles } = fight.hero
  expect([fight.foe.statuses.vulnerable, total, energy, piles.draw.length]).toEqual([999, 999, 99, 299])
})

it('pays once for a kill, though the card echoes', () => {
  const fight = arena({ hero: { echo: 1 }, enemies: [{ hp: 1 }, {}] })
  fight.cast(attack(5), { type: 'gold', amount: 9, when: 'slain' })
  expect(fight.eventsOf('gold-changed').map(({ change }) => change)).toEqual([9])
})

it('conjures only cards that are free to play', () => {
  const fight = arena()
  fight.cast({ type: 'conjure', kind: 'attack', amount: 200 })
  const costs = fight.eventsOf('card-created').map(({ card }) => costOf(fight.run, fight.hero, card))
  expect(new Set(costs)).toEqual(new Set([0]))
})

it('boosts a buff for the hero who gains it, not for the one who gives it', () => {
  const fight = arena({ classIds: ['archer', 'archer', 'archer'] })
  fight.hero.relicIds.push(testPassive('boost', 2, { status: 'aim' }))
  fight.run.heroes[2].relicIds.push(testPassive('boost', 3, { status: 'aim' }))
  fight.cast(apply('aim', 5, { target: 'allies' }))
  expect(fight.run.heroes.map(({ statuses }) => statuses.aim)).toEqual([7, 5, 8])
})
