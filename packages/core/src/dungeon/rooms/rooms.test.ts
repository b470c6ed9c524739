import { describe, expect, it } from 'vitest'
import { clone } from '../../engine/clone'
import { seededRandom } from '../../engine/random'
import { botMove } from '../bot/bot'
import { cardOf, content, relicOf } from '../content/content'
import { bossOf, nodeState } from '../map'
import { furyRound } from '../scaling'
import { arena, journey } from '../testing/arena'
import { enterNode } from './enter'
import { cardPool, rollCards } from './loot'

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
  ['boss', 2],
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
    const owned = [...content.relics.values()].filter(({ onPickup }) => !hasRelics || onPickup.length > 0)
    const trip = inRoom('treasure', { relicIds: owned.map(({ id }) => id) }, { seed })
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
  expect(options.map(({ type }) => type).join()).toBe('card,card,card,card,card,relic,relic,potion,potion,removal')
  trip.choose(0)
  trip.choose(9, 3)
  expect(trip.hero.gold).toBe(200 - options[0].price - options[9].price)
  expect(trip.hero.deck.map(({ instanceId }) => instanceId)).toEqual([0, 1, 2, 4, 5, 6, 7, 8, 9, 10])
  expect([0, 6, 7, 10].map(reasonFor)).toEqual(['sold-out', 'no-gold', 'slots-full', 'no-option'])
})

describe('a reward', () => {
  it('draws different cards of the class and job, none basic or locked, at 60/32/8', () => {
    const random = seededRandom(1)
    const firsts = { common: 0, uncommon: 0, rare: 0 }
    for (const { id: jobId, classId } of content.jobs.values()) {
      const hero = { classId, job: { jobId }, unlockIds: [] }
      const rolls = seeds(300).map(() => rollCards(hero, ['class', 'class', 'job'], random))
      const isForbidden = (card) =>
        card.classId !== classId || card.rarity === 'basic' || card.unlockId || card.isAdvanced
      expect(rolls.filter((cards) => new Set(cards).size !== 3 || cards[2].jobId !== jobId)).toEqual([])
      expect(rolls.flat().filter(isForbidden)).toEqual([])
      expect(new Set(rolls.flat().map((card) => card.jobId))).toEqual(new Set([null, jobId]))
      for (const [{ rarity }] of rolls) firsts[rarity] += 1 / 36
    }
    expect(Object.values(firsts).map((percent) => Math.round(percent / 4) * 4)).toEqual([60, 32, 8])
  })

  it('can hold what an unlock or a third job adds', () => {
    const sizeFor = (hero) => cardPool({ classId: 'archer', job: null, unlockIds: [], ...hero }, 'class').length
    const heroes = [
      { unlockIds: ['archer-lore'] },
      ...[false, true].map((isAdvanced) => ({ job: { jobId: 'trapper', isAdvanced } })),
    ]
    expect(heroes.map((hero) => sizeFor(hero) - sizeFor({}))).toEqual([3, 12, 15])
  })

  it.for([
    ['combat', 18, 0],
    ['elite', 30, 1],
    ['boss', 75, 0],
  ])('of a %s pays %i gold and %i relics, and a potion two times in five', ([type, gold, relicCount]) => {
    const potions = seeds(200).flatMap((seed) => {
      const trip = inRoom(type, {}, { seed })
      trip.slayAll()
      const { gains } = trip.hero.prompts[0]
      const found = gains.relicIds.flatMap((id) => relicOf(id).onPickup).find((boon) => boon.type === 'gold')
      expect([gains.gold - (found?.amount ?? 0), gains.relicIds.length]).toEqual([gold, relicCount])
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

  it.for([
    ['full', ['fighter,page,spearman', '', 'fighter+', '']],
    ['short', ['fighter,page,spearman', 'fighter+']],
  ])('of a boss in a %s run is a rare card, a relic, a soul and the job that is due', ([mode, jobs]) => {
    const trip = journey({ mode })
    for (const [index, expected] of jobs.entries()) {
      trip.hero.hp = 9
      trip.enter('boss')
      trip.slayAll()
      const optionsOf = (kind) => trip.hero.prompts.find((prompt) => prompt.kind === kind)?.options ?? []
      expect(optionsOf('reward').map((card) => cardOf(card).rarity)).toEqual(['rare', 'rare', 'rare'])
      expect(optionsOf('boss-reward').map(({ relicId }) => relicOf(relicId).tier)).toEqual(['boss', 'boss', 'boss'])
      expect(
        optionsOf('job')
          .map(({ jobId, isAdvanced }) => jobId + (isAdvanced ? '+' : ''))
          .join(),
      ).toBe(expected)
      while (trip.hero.prompts.length > 0) (trip.hero.prompts[0].kind === 'job' ? trip.choose : trip.skip)(0)
      expect([trip.hero.souls, trip.hero.hp]).toEqual([index + 1, trip.hero.maxHp])
    }
  })

  it('offers a skipped job again after the next fight', () => {
    const trip = inRoom('boss')
    trip.slayAll()
    while (trip.hero.prompts.length > 0) trip.skip()
    trip.enter('combat')
    trip.slayAll()
    expect(trip.hero.prompts.at(-1)).toMatchObject({ kind: 'job', options: { length: 3 } })
  })
})

it('opens a run with three gifts, and each start that was unlocked', () => {
  const giftsFor = (setup) => journey({ hasGift: true, ...setup }).hero.prompts[0]?.options.map(({ giftId }) => giftId)
  expect(giftsFor({})).toHaveLength(3)
  expect(giftsFor({ unlockIds: ['gambler-start'] })).toEqual([...giftsFor({}), 'the-gamblers-start'])
  expect(giftsFor({ mode: 'tutorial' })).toBeUndefined()
})

it('tells a sequel only after the choice that leads to it, with the choices that each hero has earned', () => {
  const sequelOf = (memories, seed) => {
    const trip = journey({ classIds: ['mage', 'rogue'], seed })
    trip.hero.memories = memories
    trip.enter('event')
    return trip.run.heroes.map(
      ({ prompts: [{ story, options }] }) => `${story.storyId} ${options.map(({ choice }) => choice)}`,
    )
  }
  expect(
    seeds(60)
      .flatMap((seed) => sequelOf([], seed))
      .join(),
  ).not.toContain('the-court-of-mice')
  expect(sequelOf(['freed-the-mouse'], 1)).toEqual(['the-court-of-mice 0,2', 'the-court-of-mice 2'])
})

it('draws one of two bosses for each act, and fights the one that the map names', () => {
  const named = seeds(20).map((seed) => {
    const trip = journey({ seed })
    const boss = bossOf(trip.run)
    enterNode(trip.play, 'boss')
    expect(trip.run.fight.enemies.map(({ enemyId }) => enemyId)).toEqual(boss)
    return boss.join()
  })
  expect(new Set(named)).toEqual(new Set(content.acts[0].bosses.map(String)))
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
  expect([1, 2, 3, 4, 5].map((act) => arena({ act, enemies: [{ hp: 45 }] }).foe.hp)).toEqual([45, 76, 108, 139, 171])
})

it('refuses a room out of reach, and tells the four states of a node', () => {
  const trip = journey({ mode: 'tutorial' })
  expect(trip.attempt({ type: 'node-chosen', floor: 0, nodeId: 'chest' }).reason).toBe('out-of-reach')
  trip.run.path = ['first-fight', 'rats']
  expect(['first-fight', 'rats', 'chest', 'shop'].map((id) => nodeState(trip.run, id))).toEqual([
    'visited',
    'current',
    'reachable',
    'locked',
  ])
})

it('hands out the four unlocks that are numbers', () => {
  const { hero } = journey({ unlockIds: ['purse', 'vigor', 'lean-deck', 'heirloom'], seed: 2 })
  expect([hero.gold, hero.maxHp, hero.deck.length, hero.relicIds.length]).toEqual([110, 95, 9, 2])
})

describe('ascension', () => {
  const afterBoss = (ascension) => {
    const trip = inRoom('boss', { hp: 10, relicIds: [] }, { ascension })
    trip.slayAll()
    while (trip.hero.prompts.length > 0) trip.skip()
    return trip
  }
  const firstEnemy = (type) => (ascension) => inRoom(type, {}, { ascension }).run.fight.enemies[0].statuses
  const firstOption = (type) => (ascension) => inRoom(type, {}, { ascension }).hero.prompts[0].options
  it.for([
    [1, 'arms elites', (level) => firstEnemy('elite')(level).immunity, [0, 1]],
    [2, 'raises prices', (level) => firstOption('shop')(level).at(-1).price, [55, 66]],
    [3, 'weakens campfires', (level) => firstOption('rest')(level)[0].amount, [24, 17]],
    [4, 'arms bosses', (level) => firstEnemy('boss')(level).immunity, [0, 2]],
    [5, 'curses the deck', (ascension) => journey({ ascension }).hero.deck.at(-1).cardId, ['shoulder-in', 'homesick']],
    [6, 'brings fury sooner', (ascension) => furyRound({ ascension }), [12, 7]],
    [7, 'takes a potion slot', (ascension) => journey({ ascension }).hero.potionIds.length, [3, 2]],
    [8, 'heals less between acts', (level) => afterBoss(level).hero.hp, [80, 59]],
    [9, 'escorts elites', (ascension) => inRoom('elite', {}, { ascension }).run.fight.enemies.length, [2, 3]],
    [10, 'arms every enemy', (level) => firstEnemy('combat')(level).strength, [0, 1]],
  ])('%i %s', ([level, , measure, beforeAndAfter]) => {
    expect([level - 1, level].map(measure)).toEqual(beforeAndAfter)
  })
})
