import { describe, expect, it } from 'vitest'
import { apply, arena, attack, block, testPotion, testPower, testRelic } from '../testing/arena'

describe('a hit', () => {
  it.for([
    ['adds strength', attack(6), { strength: 3 }, {}, [9]],
    ['is a quarter less when weak', attack(6), { weak: 1 }, {}, [4]],
    ['is half more against vulnerable', attack(7), {}, { vulnerable: 1 }, [10]],
    ['adds strength first', attack(6), { strength: 3 }, { vulnerable: 1 }, [13]],
    ['is rounded once', attack(9), { weak: 1 }, { vulnerable: 1 }, [10]],
    ['takes all three together', attack(6), { strength: 2, weak: 1 }, { vulnerable: 1 }, [9]],
    ['never heals', attack(4), { strength: -6 }, { vulnerable: 1 }, [0]],
    ['has no minimum', attack(1), { weak: 1 }, {}, [0]],
    ['reads stacks as duration', attack(8), {}, { vulnerable: 5 }, [12]],
    ['adds strength to each hit', attack(3, { hits: 4 }), { strength: 2 }, {}, [5, 5, 5, 5]],
    ['rounds each hit', attack(3, { hits: 3 }), {}, { vulnerable: 1 }, [4, 4, 4]],
  ])('%s', ([, effect, hero, enemy, blows]) => {
    const fight = arena({ hero, enemies: [{ hp: 30, ...enemy }] })
    fight.cast(effect)
    expect(fight.blowsTo(fight.foe)).toEqual(blows)
    expect(fight.foe.hp).toBe(blows.reduce((hp, blow) => hp - blow, 30))
  })

  it('wears block down hit by hit', () => {
    const fight = arena({ enemies: [{ hp: 30, block: 7 }] })
    fight.cast(attack(5, { hits: 3 }))
    expect(fight.eventsOf('unit-harmed').map(({ hp }) => hp)).toEqual([30, 27, 22])
    expect(fight.foe.block).toBe(0)
  })

  it('is modified before it is blocked', () => {
    const fight = arena({ enemies: [{ hp: 30, block: 10, vulnerable: 1 }] })
    fight.cast(attack(8))
    expect(fight.foe).toMatchObject({ block: 0, hp: 28 })
  })

  it('does not profit from what its card applies afterwards', () => {
    const fight = arena()
    fight.cast(attack(8), apply('vulnerable', 2))
    fight.cast(attack(6))
    expect(fight.blowsTo(fight.foe)).toEqual([8, 9])
  })

  it.for([
    [
      [1, 0],
      [38, 42],
    ],
    [
      [0, 1],
      [42, 38],
    ],
  ])('is worked out for each enemy of an area attack', ([stacks, left]) => {
    const fight = arena({ enemies: stacks.map((vulnerable) => ({ vulnerable })) })
    fight.cast(attack(8, { target: 'all' }))
    expect(fight.foes.map(({ hp }) => hp)).toEqual(left)
  })

  it('is lost once its target is dead', () => {
    const fight = arena({ enemies: [{ hp: 8 }, {}] })
    fight.cast(attack(5, { hits: 3 }))
    expect(fight.foes.map(fight.blowsTo)).toEqual([[5, 5], []])
  })

  it('can pierce block', () => {
    const fight = arena({ hero: { strength: 2 }, enemies: [{ hp: 30, block: 10, vulnerable: 1 }] })
    fight.cast(attack(6, { isPiercing: true }))
    expect(fight.foe).toMatchObject({ hp: 18, block: 10 })
  })

  it('is not what a potion deals', () => {
    const fight = arena({ hero: { strength: 3, weak: 1 }, enemies: [{ hp: 40, block: 5, vulnerable: 1, thorns: 3 }] })
    fight.hero.potionIds[0] = testPotion({ type: 'damage', amount: 20 })
    fight.send({ type: 'potion-used', slot: 0 })
    expect([fight.foe.hp, fight.hero.hp]).toEqual([25, 50])
  })

  it.for([0, 1, 2])('lands on the one of three identical enemies that was chosen', (place) => {
    const fight = arena({ enemies: ['cellar-rat', 'cellar-rat', 'cellar-rat'] })
    fight.playCard('swing', place)
    expect(fight.foes.map(({ hp, maxHp }) => hp < maxHp)).toEqual([0, 1, 2].map((other) => other === place))
  })
})

describe('block', () => {
  it.for([
    [{ dexterity: 2 }, 7],
    [{ dexterity: -7, block: 4 }, 4],
  ])('from a card counts dexterity, down to nothing: %o', ([hero, held]) => {
    const fight = arena({ hero })
    fight.cast(block(5))
    expect(fight.hero.block).toBe(held)
  })

  it('from a power ignores dexterity', () => {
    const fight = arena({ hero: { dexterity: 2 } })
    fight.playCard(testPower('turn-end', block(3)))
    fight.endTurn()
    expect(fight.eventsOf('block-changed')[0].block).toBe(3)
  })

  it('lasts until the player’s next turn', () => {
    const fight = arena({ hero: { block: 12 }, enemies: [{ moves: [[attack(7)]] }] })
    fight.endTurn()
    expect(fight.eventsOf('unit-harmed')).toMatchObject([{ hp: 50, block: 5 }])
    expect(fight.hero.block).toBe(0)
  })

  it('of an enemy lasts until the next enemy phase', () => {
    const fight = arena({ enemies: [{ moves: [[block(10)], []] }] })
    fight.endTurn()
    fight.cast(attack(6))
    expect(fight.foe).toMatchObject({ block: 4, hp: 50 })
    fight.endTurn()
    expect(fight.foe.block).toBe(0)
  })

  it('from the start of the fight is there on turn 1', () => {
    expect(arena({ relicIds: [testRelic('fight-start', block(10))] }).hero.block).toBe(10)
  })

  it('given by one enemy is kept by the next', () => {
    const fight = arena({
      enemies: [{ moves: [[block(6, { target: 'allies' })]] }, { block: 9, moves: [[attack(1)]] }],
    })
    fight.endTurn()
    expect(fight.foes[1].block).toBe(6)
  })
})
