import { describe, expect, it } from 'vitest'
import { furyRound } from '../scaling'
import { apply, arena, attack, block, testPower } from '../testing/arena'
import { forecast } from './previews'
import { MAX_CHAIN_LENGTH } from './triggers'

const times = (count, step) => Array.from({ length: count }, () => step())

describe('weak and vulnerable', () => {
  it('weak 1 on an enemy lasts this round', () => {
    const fight = arena({ enemies: [{ moves: [[attack(10)]] }] })
    fight.cast(apply('weak', 1))
    times(2, fight.endTurn)
    expect(fight.blowsTo(fight.hero)).toEqual([7, 10])
  })

  it('vulnerable 2 lasts two rounds', () => {
    const fight = arena()
    fight.cast(apply('vulnerable', 2))
    times(3, () => (fight.cast(attack(6)), fight.endTurn()))
    expect(fight.blowsTo(fight.foe)).toEqual([9, 9, 6])
  })

  it('weak from an enemy skips its first drop', () => {
    const fight = arena({ enemies: [{ moves: [[apply('weak', 1)], []] }] })
    times(2, () => (fight.endTurn(), fight.cast(attack(8))))
    expect(fight.blowsTo(fight.foe)).toEqual([6, 8])
  })

  it('vulnerable from an enemy counts at once, and skips its first drop', () => {
    const fight = arena({ enemies: [{ moves: [[apply('vulnerable', 1)], []] }, { moves: [[attack(10)]] }] })
    times(3, fight.endTurn)
    expect(fight.blowsTo(fight.hero)).toEqual([15, 15, 10])
  })

  it('nothing is skipped when it stacks', () => {
    const fight = arena({ hero: { weak: 1 }, enemies: [{ moves: [[apply('weak', 2)]] }] })
    fight.endTurn()
    expect(fight.eventsOf('status-changed').map(({ amount }) => amount)).toEqual([3, 2])
  })

  it('an intent shows the final value', () => {
    const fight = arena({ hero: { vulnerable: 1 }, enemies: [{ strength: 2, moves: [[attack(10)]] }] })
    const shown = () => forecast(fight.run, 0).intents[0].attack.blows[0]
    expect(shown()).toBe(18)
    fight.cast(apply('weak', 1))
    expect(shown()).toBe(13)
    fight.endTurn()
    expect(fight.blowsTo(fight.hero)).toEqual([13])
  })
})

it('counts, in an intent, what earlier enemies are about to do', () => {
  const helper = { moves: [[apply('vulnerable', 1), apply('strength', 2, { target: 'allies' })]] }
  const fight = arena({ enemies: [helper, { moves: [[attack(10)]] }] })
  expect(forecast(fight.run, 0).intents[1].attack.blows[0]).toBe(18)
  fight.endTurn()
  expect(fight.blowsTo(fight.hero)).toEqual([18])
})

it('counts, in an intent, a curse that is still in the hand', () => {
  const fight = arena({ enemies: [{ moves: [[attack(10)]] }] })
  fight.give('hand', 1, 'dread')
  expect(forecast(fight.run, 0).intents[0].attack.blows[0]).toBe(15)
  fight.endTurn()
  expect(fight.blowsTo(fight.hero)).toEqual([15])
})

it('takes no more HP for a held card once the last enemy has died', () => {
  const fight = arena({ hero: { hp: 3 }, enemies: [{ hp: 3 }], relicIds: ['spite-doll'] })
  fight.give('hand', 2, 'cinder')
  fight.endTurn()
  expect([fight.run.stage, fight.hero.hp]).toEqual(['map', 1])
})

it('lets each of two like powers pick its own random enemy', () => {
  const poisons = Array.from({ length: 12 }, (_, seed) => {
    const fight = arena({ seed, enemies: [{}, {}] })
    fight.give('powers', 2, 'coated-blades')
    fight.playCard('swing')
    return fight.foe.statuses.poison
  })
  expect(new Set(poisons)).toEqual(new Set([0, 2, 4]))
})

describe('poison', () => {
  it('is neither blocked nor modified', () => {
    const fight = arena({ enemies: [{ hp: 30, poison: 5, vulnerable: 1, block: 10 }] })
    fight.endTurn()
    expect(fight.foe).toMatchObject({ hp: 25, statuses: { poison: 4 } })
  })

  it('runs out', () => {
    const fight = arena({ enemies: [{ poison: 4 }] })
    times(5, fight.endTurn)
    expect([fight.blowsTo(fight.foe), fight.foe.statuses.poison]).toEqual([[4, 3, 2, 1], 0])
  })

  it('adds up', () => {
    const fight = arena()
    fight.cast(apply('poison', 3))
    fight.cast(apply('poison', 4))
    fight.endTurn()
    expect([fight.blowsTo(fight.foe), fight.foe.statuses.poison]).toEqual([[7], 6])
  })

  it('kills before the enemy acts', () => {
    const fight = arena({ enemies: [{ hp: 4, poison: 4, moves: [[attack(20)]] }] })
    fight.endTurn()
    expect([fight.hero.hp, fight.hero.prompts[0].kind]).toEqual([50, 'reward'])
  })

  it('ticks once a round', () => {
    const fight = arena({ enemies: [{ poison: 3, moves: [[attack(1, { hits: 3 })]] }] })
    fight.endTurn()
    expect(fight.blowsTo(fight.foe)).toEqual([3])
  })

  it('hurts a player just before their turn, and sets off no thorns', () => {
    const fight = arena({ hero: { hp: 20, thorns: 2 }, enemies: [{ moves: [[apply('poison', 3)]] }] })
    fight.give('draw', 5)
    fight.endTurn()
    expect(fight.events.map(({ type }) => type).join()).toContain('unit-harmed,status-changed,round-started')
    expect([fight.hero.hp, fight.hero.statuses.poison, fight.foe.hp]).toEqual([17, 2, 50])
  })
})

describe('thorns', () => {
  it('answer blocked hits too', () => {
    const fight = arena({ hero: { thorns: 3, block: 20 }, enemies: [{ hp: 30, moves: [[attack(4, { hits: 3 })]] }] })
    fight.endTurn()
    expect([fight.eventsOf('block-changed')[0].change, fight.foe.hp]).toEqual([-8, 21])
  })

  it('cut short the move of an enemy that they kill', () => {
    const fight = arena({
      hero: { thorns: 3 },
      enemies: [{ hp: 5, moves: [[attack(6, { hits: 4 }), { type: 'heal', amount: 9 }]] }],
    })
    fight.endTurn()
    expect([fight.hero.hp, fight.foe.hp, fight.run.stage]).toEqual([38, 0, 'map'])
  })

  it('are blocked, and not modified', () => {
    const fight = arena({ hero: { hp: 40, block: 5, vulnerable: 1 }, enemies: [{ thorns: 3 }] })
    fight.cast(attack(2, { hits: 3 }))
    expect(fight.hero).toMatchObject({ block: 0, hp: 36 })
  })

  it('never set off thorns', () => {
    const fight = arena({ hero: { hp: 30, thorns: 3 }, enemies: [{ hp: 30, thorns: 3 }] })
    fight.cast(attack(6))
    expect([fight.foe.hp, fight.hero.hp]).toEqual([24, 27])
  })
})

describe('death', () => {
  it('on both sides, in the player’s turn, is a defeat', () => {
    const fight = arena({ hero: { hp: 3 }, enemies: [{ hp: 6, thorns: 3 }] })
    fight.cast(attack(6))
    expect([fight.hero.hp, fight.foe.hp, fight.run.stage, fight.hero.prompts]).toEqual([0, 0, 'lost', []])
  })

  it('on both sides, in the enemy’s turn, is a defeat', () => {
    const fight = arena({ hero: { hp: 5, thorns: 3 }, enemies: [{ hp: 3, moves: [[attack(5)]] }] })
    fight.endTurn()
    expect([fight.hero.hp, fight.foe.hp, fight.run.stage]).toEqual([0, 0, 'lost'])
  })

  it('stops a card halfway', () => {
    const fight = arena({ hero: { hp: 2, block: 10 }, enemies: [{ hp: 10 }] })
    fight.cast({ type: 'lose-hp', amount: 3 }, attack(20))
    expect([fight.run.stage, fight.hero.block, fight.foe.hp]).toEqual(['lost', 10, 10])
  })
})

it('burn strikes as the round ends, into block, and halves', () => {
  const fight = arena({ enemies: [{ burn: 7, moves: [[block(2)], []] }] })
  times(4, fight.endTurn)
  expect([fight.blowsTo(fight.foe), fight.foe.hp]).toEqual([[7, 3, 1], 41])
})

it('chill blunts each hit, and halves', () => {
  const fight = arena({ enemies: [{ chill: 3, moves: [[attack(5, { hits: 2 })]] }] })
  times(3, fight.endTurn)
  expect(fight.blowsTo(fight.hero)).toEqual([2, 2, 4, 4, 5, 5])
})

it('regeneration heals at the end of a turn, and runs out', () => {
  const fight = arena({ hero: { regeneration: 3 } })
  times(4, fight.endTurn)
  expect(fight.hero.hp).toBe(56)
})

it('cuts off a chain of triggers that feeds itself', () => {
  const fight = arena()
  fight.playCard(testPower('healed', { type: 'heal', amount: 1 }))
  fight.cast({ type: 'heal', amount: 1 })
  expect(fight.eventsOf('triggered')).toHaveLength(MAX_CHAIN_LENGTH)
})

it('makes enemies stronger once a fight has dragged on', () => {
  const fight = arena({ enemies: [{ moves: [[attack(1)]] }] })
  times(furyRound(fight.run) + 1, fight.endTurn)
  expect(fight.blowsTo(fight.hero).slice(-3)).toEqual([1, 3, 5])
})

describe('a status that is spent', () => {
  it('aim adds to each hit of the next attack only', () => {
    const fight = arena({ hero: { aim: 4 } })
    fight.cast(attack(3, { hits: 2 }), attack(3))
    expect([fight.blowsTo(fight.foe), fight.hero.statuses.aim]).toEqual([[7, 7, 3], 0])
  })

  it('a snare waits for an attack, and can kill before the blow falls', () => {
    const fight = arena({ enemies: [{ hp: 9, snare: 9, moves: [[], [attack(20)]] }, {}] })
    fight.endTurn()
    expect(fight.foe.hp).toBe(9)
    fight.endTurn()
    expect([fight.foe.hp, fight.hero.hp]).toEqual([0, 50])
  })

  it('evasion takes whole hits, and leaves block alone', () => {
    const fight = arena({ enemies: [{ evasion: 2, block: 4 }] })
    fight.cast(attack(10, { hits: 3 }))
    expect([fight.foe.hp, fight.foe.block, fight.foe.statuses.evasion]).toEqual([44, 0, 0])
  })

  it('immunity turns away one debuff for each point', () => {
    const fight = arena({ enemies: [{ immunity: 1 }] })
    fight.cast(apply('poison', 5), apply('weak', 2))
    expect(fight.foe.statuses).toMatchObject({ immunity: 0, poison: 0, weak: 2 })
  })

  it('stun costs an enemy one move, and its intent says so', () => {
    const fight = arena({ enemies: [{ stun: 1, moves: [[attack(9)], [attack(4)]] }] })
    expect(forecast(fight.run, 0).intents[0].isForestalled).toBe(true)
    times(2, fight.endTurn)
    expect(fight.blowsTo(fight.hero)).toEqual([4])
  })

  it('reserve is energy for the next turn alone', () => {
    const fight = arena({ hero: { reserve: 2 } })
    expect([1, 2].map(() => (fight.endTurn(), fight.hero.energy))).toEqual([5, 3])
  })
})

it('a mark adds to every hit before vulnerable, and halves', () => {
  const fight = arena({ enemies: [{ mark: 5, vulnerable: 1 }] })
  fight.cast(attack(3, { hits: 2 }))
  fight.endTurn()
  expect([fight.blowsTo(fight.foe), fight.foe.statuses.mark]).toEqual([[12, 12], 2])
})

it('plating gives block each turn, and wears with each hit that draws blood', () => {
  const fight = arena({ hero: { plating: 4 }, enemies: [{ moves: [[attack(3, { hits: 3 })]] }] })
  fight.endTurn()
  expect([fight.hero.hp, fight.hero.statuses.plating]).toEqual([45, 2])
})
