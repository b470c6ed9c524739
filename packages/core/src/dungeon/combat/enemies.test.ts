import { describe, expect, it } from 'vitest'
import { livingEnemies } from '../party'
import { ruleOf } from '../scaling'
import { apply, arena, attack, block, testCard, testEnemy } from '../testing/arena'
import { forecast } from './previews'
import { countdownOf, RULE_KEY } from './triggers'

const on = (hook, effects, more?) => ({ triggers: [{ on: hook, effects, ...more }] })
const hpOf = ({ run }) => run.fight.enemies.map(({ hp }) => hp)

it('splits at half HP into two that keep what it had left, and that only act in the next round', () => {
  const half = testEnemy({ moves: [[attack(2)]] })
  const fight = arena({
    enemies: [{ hp: 30, moves: [[attack(9)]], rule: on('bloodied', [{ type: 'split', enemyId: half }]) }],
  })
  fight.cast(attack(14))
  expect(hpOf(fight)).toEqual([16])
  fight.cast(attack(4, { hits: 2 }), { type: 'gold', amount: 9, when: 'slain' })
  expect([hpOf(fight), fight.hero.gold]).toEqual([[12, 12], 50])
  fight.endTurn()
  fight.endTurn()
  expect(fight.blowsTo(fight.hero)).toEqual([2, 2])
})

it('summons into free places and those of the dead, and its followers leave with it', () => {
  const follower = testEnemy({ hp: 5, rule: on('leader-died', [{ type: 'flee' }]) })
  const fight = arena({ enemies: [{ tier: 'boss', moves: [[{ type: 'summon', enemyId: follower, amount: 3 }]] }] })
  fight.endTurn()
  fight.playCard(testCard([attack(5)]), 1)
  expect(hpOf(fight)).toEqual([50, 0, 5])
  fight.endTurn()
  expect(hpOf(fight)).toEqual([50, 5, 5])
  fight.cast(attack(50))
  expect(fight.run.stage).toBe('map')
})

it('is not beaten while its death brings others', () => {
  const fight = arena({ enemies: ['wax-courtier'] })
  fight.cast(attack(99))
  expect(livingEnemies(fight.run).map(({ enemyId }) => enemyId)).toEqual(['wax-drip', 'wax-drip'])
})

it('brings back a twin that has lain dead for three turns', () => {
  const fight = arena({ enemies: ['ebb', 'flow'], hero: { hp: 80 } })
  fight.endTurn()
  fight.cast(attack(999))
  const living = [1, 2, 3].map(() => (fight.endTurn(), livingEnemies(fight.run).length))
  expect(living).toEqual([1, 1, 2])
})

describe('guarding', () => {
  it('with a taunt draws what is aimed at the others, through the heroes’ next turn', () => {
    const fight = arena({ enemies: [{}, { moves: [[apply('taunt', 1, { target: 'self' })], []] }] })
    for (let round = 1; round <= 3; round++) {
      fight.cast(attack(round))
      fight.endTurn()
    }
    expect(fight.foes.map(fight.blowsTo)).toEqual([[1, 3], [2]])
  })

  it('with shelter halves attacks on the others while it lives', () => {
    const fight = arena({ enemies: [{}, { hp: 10, rule: { passives: [{ type: 'shelter' }] } }] })
    fight.cast(attack(10, { target: 'all', hits: 2 }))
    expect(fight.foes.map(fight.blowsTo)).toEqual([[5, 10], [10]])
  })

  it('with block goes to the most hurt', () => {
    const fight = arena({ enemies: [{}, { moves: [[block(7, { target: 'neediest' })]] }] })
    fight.cast(attack(1))
    fight.endTurn()
    expect(fight.foes.map((foe) => foe.block)).toEqual([7, 0])
  })
})

it('changes phase with its HP, loses that round’s move, and starts the new ones from the first', () => {
  const next = testEnemy({ moves: [[attack(1)], [attack(2)]] })
  const fight = arena({
    enemies: [{ moves: [[attack(9)]], rule: on('bloodied', [{ type: 'change', enemyId: next }]) }],
  })
  fight.cast(attack(30))
  expect(forecast(fight.run, 0).intents).toEqual([])
  for (let round = 0; round < 3; round++) fight.endTurn()
  expect([fight.foe.hp, fight.blowsTo(fight.hero)]).toEqual([20, [1, 2]])
})

it('counts down in sight, and the forecast has the blast', () => {
  const blast = on('turn-end', [{ type: 'damage', amount: 15, target: 'all' }], { every: 3 })
  const fight = arena({ enemies: [{ rule: blast }] })
  const shown = [1, 2, 3, 4].map(() => {
    const seen = [countdownOf(fight.foe, RULE_KEY, blast.triggers), forecast(fight.run, 0).harms[0]?.hpLoss ?? 0]
    fight.endTurn()
    return seen.join()
  })
  expect([shown, fight.hero.hp]).toEqual([['3,0', '2,0', '1,15', '3,0'], 35])
})

it.for([
  ['is slain, gives back', attack(99), 50],
  ['flees, keeps', block(0), 0],
])('a thief that %s what it stole, which is never more than there was', ([, effect, gold]) => {
  const steal = [{ type: 'steal', amount: 30 }]
  const fight = arena({ enemies: [{ moves: [steal, steal, [{ type: 'flee' }]] }, {}] })
  fight.endTurn()
  fight.endTurn()
  fight.cast(effect)
  fight.endTurn()
  expect([fight.foe.hp, fight.hero.gold]).toEqual([0, gold])
})

it('punishes one kind of card, and counts further for a party', () => {
  const strengthAfter = (classIds, kind) => {
    const fight = arena({
      classIds,
      enemies: [{ rule: on('skill-played', [apply('strength', 1, { target: 'self' })]) }],
    })
    for (let count = 0; count < 4; count++) fight.playCard(testCard([], { kind }))
    return fight.foe.statuses.strength
  }
  expect([
    strengthAfter(['mage'], 'skill'),
    strengthAfter(['mage'], 'attack'),
    strengthAfter(['mage', 'mage'], 'skill'),
  ]).toEqual([4, 0, 2])
})

it('lays its burden on the heroes only while it lives', () => {
  const fight = arena({ enemies: [{ hp: 1, rule: { burdens: [{ type: 'cost', kind: 'attack', amount: 1 }] } }, {}] })
  fight.playCard('swing')
  fight.playCard('swing', 1)
  expect(fight.eventsOf('card-played').map(({ cost }) => cost)).toEqual([2, 1])
})

it('never makes a move by chance three times running', () => {
  const fight = arena({ enemies: ['cellar-rat'] })
  const made = Array.from({ length: 40 }, () => {
    Object.assign(fight.hero, { hp: 5000, maxHp: 5000 })
    fight.endTurn()
    return fight.foe.moveId
  })
  expect(new Set(made).size).toBe(2)
  expect(made.filter((id, round) => id === made[round + 1] && id === made[round + 2])).toEqual([])
})

it('keeps its count of turns apart from its count of a party’s cards', () => {
  const fight = arena({ classIds: ['mage', 'mage', 'mage'], enemies: ['the-year-tree-in-summer'] })
  const { triggers } = ruleOf(fight.run, fight.foe.enemyId)
  const seen = [1, 2].map(() => {
    fight.playCard('brace')
    const turnsLeft = countdownOf(fight.foe, RULE_KEY, triggers)
    for (const seat of [0, 1, 2]) fight.endTurn(seat)
    return [turnsLeft, fight.foe.enemyId]
  })
  expect(seen).toEqual([
    [2, 'the-year-tree-in-summer'],
    [1, 'the-year-tree-in-winter'],
  ])
})
