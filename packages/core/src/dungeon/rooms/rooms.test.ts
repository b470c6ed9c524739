import { describe, expect, it } from 'vitest'
import { clone } from '../../engine/clone'
import { seededRandom } from '../../engine/random'
import { botMove } from '../bot/bot'
import { content } from '../content/content'
import { nodeState } from '../map'
import { arena, journey } from '../testing/arena'
import { rollCards } from './loot'

const seeds = (count) => [...Array(count).keys()]

function inRoom(type, hero = {}, setup?) {
  const trip = journey(setup)
  Object.assign(trip.hero, hero)
  trip.enter(type)
  return trip
}

describe('a campfire', () => {
  it.for([
    [40, 75, 62],
    [70, 80, 80],
  ])('heals %i of %i to %i', ([hp, maxHp, healed]) => {
    const trip = inRoom('rest', { hp, maxHp })
    trip.choose(0)
    expect(trip.hero.hp).toBe(healed)
  })

  it('shows a relic’s potion, and offers it if there is no room', () => {
    const relicIds = ['pocket-still']
    expect(inRoom('rest', { relicIds }).hero.prompts).toMatchObject([{ gains: { potionIds: { length: 1 } } }])
    const { hero } = inRoom('rest', { relicIds, potionIds: Array(3).fill('bark-tea') })
    expect(hero.prompts.map(({ kind }) => kind)).toEqual(['rest', 'potion'])
  })

  it('is still there after a picker is cancelled, and can be left with a fully upgraded deck', () => {
    const trip = inRoom('rest')
    const upgrade = { type: 'option-chosen', promptId: trip.hero.prompts[0].promptId, index: 1 }
    expect(trip.attempt(upgrade).reason).toBe('no-card')
    for (const card of trip.hero.deck) card.isUpgraded = true
    expect(trip.attempt({ ...upgrade, instanceId: 0 }).reason).toBe('no-card')
    trip.skip()
    trip.send({ type: 'node-chosen', floor: 1, nodeId: 'boss' })
  })
})

it.for([
  ['rest', 1],
  ['combat', 0],
  ['boss', 3],
  ['treasure', 0],
  ['event', 1],
])('what a %s room gives can be taken once', ([type, index]) => {
  const trip = inRoom(type, { gold: 500 })
  if (trip.run.fight) trip.slayAll()
  if (type === 'boss') trip.skip()
  const command = { type: 'option-chosen', promptId: trip.hero.prompts[0].promptId, index, instanceId: 0 }
  trip.send(command)
  const after = clone(trip.run)
  expect(trip.attempt({ ...command, instanceId: 1 }).reason).toBe('no-prompt')
  expect(trip.attempt({ type: 'node-chosen', floor: 1, nodeId: 'here' })).toBeDefined()
  expect(trip.run).toEqual(after)
})

it.for([
  [true, 40, 60],
  [false, 70, 90],
])('a chest, with relics left: %s', ([hasRelics, least, most]) => {
  const found = seeds(150).map((seed) => {
    const trip = inRoom('treasure', hasRelics ? {} : { relicIds: [...content.relics.keys()] }, { seed })
    trip.choose(0)
    expect(trip.hero.prompts[0].gains).toMatchObject({
      gold: trip.hero.gold - 50,
      relicIds: { length: Number(hasRelics) },
    })
    return trip.hero.gold - 50
  })
  expect([Math.min(...found), Math.max(...found)]).toEqual([least, most])
})

it('sells each ware once, for its price', () => {
  const trip = inRoom('shop', { gold: 200, potionIds: ['bark-tea', 'bark-tea', 'bark-tea'] })
  const [{ promptId, options }] = trip.hero.prompts
  const reasonFor = (index) => trip.attempt({ type: 'option-chosen', promptId, index }).reason
  expect(options.map(({ type }) => type).join()).toBe('card,card,card,card,card,relic,potion,potion,removal')
  trip.choose(0)
  trip.choose(8, 3)
  expect(trip.hero.gold).toBe(200 - options[0].price - options[8].price)
  expect(trip.hero.deck.map(({ instanceId }) => instanceId)).toEqual([0, 1, 2, 4, 5, 6, 7, 8, 9, 10])
  expect([0, 5, 6, 9].map(reasonFor)).toEqual(['sold-out', 'no-gold', 'slots-full', 'no-option'])
})

describe('a reward', () => {
  it('holds three different cards of the class and job, none of them basic, at 70/25/5', () => {
    const random = seededRandom(1)
    const firsts = { common: 0, uncommon: 0, rare: 0 }
    for (const { id: jobId, classId } of content.jobs.values()) {
      const rolls = seeds(400).map(() => rollCards({ classId, job: { jobId } }, 3, random))
      expect(rolls.filter((cards) => new Set(cards).size !== 3)).toEqual([])
      expect(rolls.flat().filter((card) => card.classId !== classId || card.rarity === 'basic')).toEqual([])
      expect(new Set(rolls.flat().map((card) => card.jobId))).toEqual(new Set([null, jobId]))
      for (const [{ rarity }] of rolls) firsts[rarity] += 1 / 36
    }
    expect(Object.values(firsts).map((percent) => Math.round(percent / 5) * 5)).toEqual([70, 25, 5])
  })

  it.for([
    ['combat', 15, 0],
    ['elite', 30, 1],
    ['boss', 75, 0],
  ])('of a %s pays %i gold and %i relics, and a potion two times in five', ([type, gold, relicCount]) => {
    const potions = seeds(200).flatMap((seed) => {
      const trip = inRoom(type, {}, { seed })
      trip.slayAll()
      const { gains } = trip.hero.prompts[0]
      expect([gains.gold, gains.relicIds.length]).toEqual([gold, relicCount])
      return gains.potionIds
    })
    expect(Math.abs(potions.length - 80)).toBeLessThan(18)
  })

  it('is the same however the fight was played', () => {
    const [quick, slow] = [inRoom('combat'), inRoom('combat')]
    quick.slayAll()
    while (slow.run.fight) slow.send(botMove(slow.run, 0))
    expect(slow.hero.prompts).toEqual(quick.hero.prompts)
  })

  it('of a boss is a job once, then its advanced rank; a soul needs a job; the next act heals', () => {
    const trip = journey()
    const beatBoss = () => {
      trip.hero.hp = 9
      trip.enter('boss')
      trip.slayAll()
      while (trip.hero.prompts[0].kind !== 'boss-reward') trip.skip()
      const offered = trip.hero.prompts[0].options.map(
        ({ jobId, isAdvanced, type }) => (jobId ?? type) + (isAdvanced ? '+' : ''),
      )
      trip.choose(0)
      return [offered.join(), trip.hero.souls, trip.hero.hp === trip.hero.maxHp]
    }
    expect(seeds(3).map(beatBoss)).toEqual([
      ['fighter,page,spearman,relic', 0, true],
      ['fighter+,relic,relic', 1, true],
      ['relic,relic', 2, true],
    ])
  })
})

it('keeps a relic’s change to a card through a reload', () => {
  const trip = inRoom('shop', { gold: 500 })
  trip.hero.prompts[0].options[5].relicId = 'tinkers-kit'
  trip.choose(5)
  const reloaded = journey()
  Object.assign(reloaded.run, clone(trip.run))
  reloaded.enter('combat')
  expect(
    Object.values(reloaded.run.heroes[0].piles)
      .flat()
      .filter((card) => card.isUpgraded),
  ).toHaveLength(2)
})

it('scales enemies by act in whole numbers', () => {
  expect([1, 2, 3, 4, 5].map((act) => arena({ act, enemies: [{ hp: 45 }] }).foe.hp)).toEqual([45, 65, 85, 105, 126])
})

it('refuses a room out of reach, and tells the four states of a node', () => {
  const trip = journey({ mode: 'tutorial' })
  expect(trip.attempt({ type: 'node-chosen', floor: 0, nodeId: 'chest' }).reason).toBe('out-of-reach')
  trip.run.path = ['first-fight', 'rats']
  expect(['first-fight', 'rats', 'chest', 'story'].map((id) => nodeState(trip.run, id))).toEqual([
    'visited',
    'current',
    'reachable',
    'locked',
  ])
})

it.for([
  ['straw-champion', 70, [14, 8, 14, 8]],
  ['the-old-instructor', 120, [18, 10, 22, 18]],
])('has the tutorial’s %s cycle its moves', ([enemyId, hp, blows]) => {
  const fight = arena({ enemies: [enemyId], hero: { hp: 80 } })
  for (let round = 1; round <= 5; round++) fight.endTurn()
  expect([fight.foe.maxHp, fight.blowsTo(fight.hero)]).toEqual([hp, blows])
  expect(fight.eventsOf('block-changed')[0].block).toBe(hp === 70 ? 10 : 12)
})

it('hands out the four unlocks, and makes ascension harder', () => {
  const { hero } = journey({ unlockIds: [...content.unlocks.keys()], seed: 2 })
  expect([hero.gold, hero.maxHp, hero.deck.length, hero.relicIds.length]).toEqual([110, 95, 9, 2])
  const [plain, hard] = [0, 10].map((ascension) => {
    const trip = inRoom('boss', {}, { ascension })
    const enemyHp = trip.run.fight.enemies[0].hp
    trip.slayAll()
    return [-enemyHp, trip.hero.maxHp, trip.hero.gold]
  })
  expect(hard.map((figure, index) => figure < plain[index])).toEqual([true, true, true])
})
