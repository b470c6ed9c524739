import { describe, expect, it } from 'vitest'
import { botMove } from '../bot/bot'
import { openPick } from '../combat/picks'
import { forecast, previewCard, previewPotion } from '../combat/previews'
import { fireHook } from '../combat/triggers'
import { passiveAmounts } from '../passives'
import { beginHaul, FREE, gainRelic, openPrompt } from '../rooms/gains'
import { cardPool } from '../rooms/loot'
import { ruleOf } from '../scaling'
import { arena, journey } from '../testing/arena'
import { checkContent } from './check-content'
import { cardOf, content, jobOf } from './content'
import { readContent } from './read-content'
import { cardSchema } from './schemas'

// Taken before any test adds content of its own.
const shipped = structuredClone(content)
const idsOf = (shelf) => [...shipped[shelf].keys()]

describe('the content', () => {
  it('is sound, and plentiful', () => {
    expect(checkContent(shipped, () => true)).toEqual([])
    const least = { cards: 260, jobs: 12, classes: 4, relics: 60, potions: 14, stories: 24 }
    for (const [shelf, count] of Object.entries(least)) expect(shipped[shelf].size).toBeGreaterThanOrEqual(count)
    const forms = new Set(JSON.stringify([...shipped.enemies.values()]).match(/"change","enemyId":"[^"]+"/g))
    expect(shipped.enemies.size - forms.size).toBeGreaterThanOrEqual(50)
    expect([...shipped.relics.values()].filter(({ tier }) => tier === 'rare').length * 3).toBeGreaterThanOrEqual(
      shipped.relics.size,
    )
    for (const classId of idsOf('classes'))
      expect(cardPool({ classId, job: null, unlockIds: [] }, 'class').length, classId).toBeGreaterThanOrEqual(30)
    for (const { id, ways } of shipped.jobs.values()) {
      const cards = [...shipped.cards.values()].filter(({ jobId }) => jobId === id)
      const serves = (effect) =>
        ['friend', 'allies'].includes(effect.target) || ['taunt', 'mark'].includes(effect.status)
      for (const way of ways)
        expect(cards.filter(({ wayId }) => wayId === way.id).length, way.id).toBeGreaterThanOrEqual(5)
      expect(
        cards.filter(({ isAdvanced }) => isAdvanced),
        id,
      ).toHaveLength(3)
      expect(
        cards.some(({ effects }) => effects.some(serves)),
        `${id} helps a party`,
      ).toBe(true)
    }
    expect([shipped.acts.length, shipped.ascensions.length]).toEqual([5, 10])
  })

  it.for([
    ['card "bandolier": there is no card "spoon"', (from) => (from.cards.get('bandolier').effects[0].cardId = 'spoon')],
    [
      'card "dent": it is a copy of another card',
      (from) => (from.cards.get('dent').effects = from.cards.get('swing').effects),
    ],
    [
      'card "wide-arc": it is a copy of another card',
      (from) =>
        Object.assign(from.cards.get('wide-arc'), {
          cost: 2,
          effects: [{ ...from.cards.get('overhead-chop').effects[0], amount: 5 }],
        }),
    ],
    [
      'enemy "root-troll": an elite or a boss needs a rule of its own',
      (from) => delete from.enemies.get('root-troll').rule,
    ],
    [
      'enemy "jam-slime": there is no enemy "toast"',
      (from) => (from.enemies.get('jam-slime').rule.triggers[0].effects[0].enemyId = 'toast'),
    ],
    [
      'relic "firefly-jar": chance after End turn would make intents wrong',
      (from) => (from.relics.get('firefly-jar').triggers[0].effects[0].target = 'random'),
    ],
    [
      'story "the-far-bank": no event leaves the memory "swam"',
      (from) => (from.stories.get('the-far-bank').choices[0].memory = 'swam'),
    ],
    ['entry "pot-lid": there is no icon "missing"', (from) => (from.relics.get('pot-lid').icon = 'missing')],
    ['act "the-mossy-cellars": there is no enemy "nobody"', (from) => (from.acts[0].bosses[1] = ['nobody'])],
    [
      'map "tutorial": "rats" must lead to nodes in later rows',
      (from) => (from.tutorialMap.nodes.rats.next = ['rats']),
    ],
    [
      'story "the-rope-bridge": it needs a choice that anyone can take',
      (from) => from.stories.get('the-rope-bridge').choices.pop(),
    ],
  ])('names what is broken: %s', ([problem, breakIt]) => {
    const broken = structuredClone(shipped)
    breakIt(broken)
    expect(checkContent(broken, (icon) => icon !== 'missing')).toEqual([`Dungeon ${problem}`])
  })

  it('names an entry that lacks a language', () => {
    const entry = { ...shipped.cards.get('swing'), name: { en: 'Swing' } }
    expect(() => readContent('card', cardSchema, [entry])).toThrow('Dungeon card "swing": name.ko')
  })
})

const marked = { hp: 500, poison: 2, burn: 2, chill: 2, weak: 1, vulnerable: 1, mark: 2, snare: 2 }

/** A fight in which every effect has something to work on. */
function busyArena(setup?) {
  const hero = { hp: 30, block: 2, strength: 1, poison: 1, aim: 1, thorns: 1, regeneration: 1, vulnerable: 1, weak: 1 }
  const fight = arena({
    hero,
    enemies: [marked, marked],
    deck: Array(14).fill('brace'),
    classIds: ['warrior', 'mage'],
    ...setup,
  })
  for (const pile of ['discard', 'exhaust']) fight.give(pile, 2, 'swing')
  fight.give('aloft', 1, 'stray-arrow')
  fight.hero.deck.push(...fight.give('draw', 1, 'debt').map((instanceId) => ({ instanceId, cardId: 'debt' })))
  fight.hero.tally.played = fight.hero.tally.discarded = 1
  fight.run.heroes[1].hp = 0
  fight.events.length = 0
  return fight
}

const SIGNS = {
  attack: 'unit-harmed',
  damage: 'unit-harmed',
  'lose-hp': 'unit-harmed',
  perish: 'unit-died',
  block: 'block-changed',
  heal: 'unit-healed',
  revive: 'unit-healed',
  apply: 'status-changed',
  multiply: 'status-changed',
  draw: 'draw',
  discard: 'discard',
  foresee: 'foresee',
  pick: 'pick-requested',
  land: 'card-landed',
  energy: 'energy-changed',
  gold: 'gold-changed',
  create: 'card-created',
  conjure: 'card-created',
  discount: 'card-changed',
  grow: 'card-changed',
  summon: 'enemy-appeared',
  split: 'enemy-appeared',
  change: 'enemy-changed',
  steal: 'gold-stolen',
  flee: 'enemy-left',
}

function expectSignsOf(effects, events) {
  const signs = effects.filter(({ when }) => !when).map(({ type }) => SIGNS[type])
  expect(events.flatMap(({ type, cause }) => [type, cause])).toEqual(expect.arrayContaining(signs))
}

/** Sets off each trigger as often as it takes, in a fight of its own, and looks for each passive. */
function expectRulesToWork({ triggers, passives }, arrange) {
  for (const { on, every, effects } of triggers) {
    const { fight, unit, subject } = arrange()
    if (effects.some(({ when }) => when === 'empty-hand')) fight.hero.piles.hand = []
    fight.events.length = 0
    for (let count = 0; count < every; count++) fireHook(fight.play, unit, on, subject)
    expect(fight.events.filter(({ type }) => type.endsWith('triggered'))).not.toEqual([])
    expectSignsOf(effects, fight.events)
  }
  for (const { type, amount, kind, status } of passives) {
    const { fight, unit } = arrange()
    expect(passiveAmounts(fight.run, unit, type, kind ?? status)).toContain(amount)
  }
}

/** A choice of cards counts as one. */
const changesIn = (events) =>
  events.filter(({ type, prompt }) => prompt?.kind === 'reward' || !/^(prompt|option)-/.test(type))

const heroWith = (equip) => () => {
  const fight = busyArena()
  equip(fight)
  return { fight, unit: fight.hero, subject: fight.foe }
}

describe('playing', () => {
  it.for(idsOf('cards'))('the card %s, plain and upgraded, does what it and its preview say', (cardId) => {
    for (const isUpgraded of [false, true]) {
      const card = cardOf({ cardId, isUpgraded })
      const fight = busyArena()
      const [instanceId, held] = fight.give('hand', 2, cardId, isUpgraded)
      const { harms, hasChance } = previewCard(fight.run, 0, instanceId, fight.foe.unit)
      if (card.cost !== null) fight.send({ type: 'card-played', instanceId, target: fight.foe.unit })
      if (!hasChance)
        expect(harms.find(({ unit }) => unit === fight.foe.unit)?.hits ?? []).toEqual(fight.blowsTo(fight.foe))
      while (openPick(fight.hero)) fight.send(botMove(fight.run, 0))
      expectSignsOf(card.effects, fight.events)
      expect(fight.hero.piles.hand.some((other) => other.instanceId === held) || card.heldEffects.length === 0).toBe(
        true,
      )
      fight.events.length = 0
      fight.endTurn()
      expectSignsOf([...card.heldEffects, ...card.landing], fight.events)
      expect(fight.eventsOf('card-landed').some((event) => event.card.instanceId === instanceId)).toBe(
        card.landing.length > 0,
      )
      fight.expectSound()
      expectRulesToWork(
        card,
        heroWith(({ give }) => give('powers', 1, cardId, isUpgraded)),
      )
    }
  })

  it.for(idsOf('jobs'))('the job %s and its third job work by their rules', (jobId) => {
    for (const job of [false, true].map((isAdvanced) => ({ jobId, isAdvanced })))
      expectRulesToWork(
        jobOf(job),
        heroWith(({ hero }) => (hero.job = job)),
      )
  })

  it.for(idsOf('relics'))('the relic %s has an effect', (relicId) => {
    const relic = shipped.relics.get(relicId)
    expectRulesToWork(
      relic,
      heroWith(({ hero }) => (hero.relicIds = [relicId])),
    )
    const trip = journey()
    trip.events.length = 0
    gainRelic(beginHaul(trip.play, trip.hero, { below: () => 0 }), relicId)
    trip.enter('rest')
    const boons = trip.events.filter(({ type }) => /^(gold|max-hp|card|potion)-/.test(type))
    expect(boons.length).toBeGreaterThanOrEqual(relic.onPickup.length + relic.onRest.length)
    expect(relic.triggers.length + relic.passives.length + boons.length).toBeGreaterThan(0)
  })

  it.for(idsOf('potions'))('the potion %s does what it and its preview say', (potionId) => {
    const fight = busyArena()
    fight.hero.potionIds[1] = potionId
    const { harms } = previewPotion(fight.run, 0, 1, fight.foe.unit)
    fight.send({ type: 'potion-used', slot: 1, target: fight.foe.unit })
    expectSignsOf(shipped.potions.get(potionId).effects, fight.events)
    expect([harms[0]?.hpLoss ?? 0, fight.hero.potionIds[1]]).toEqual([fight.foe.maxHp - fight.foe.hp, null])
  })

  function facing(enemyId) {
    const fight = arena({ enemies: [enemyId], act: 3, ascension: 10, hero: { hp: 70 } })
    Object.assign(fight.hero, { hp: 5000, maxHp: 5000 })
    Object.assign(fight.foe.statuses, { thorns: 1, plating: 1, weak: Number(enemyId === 'the-unlit-king') })
    fight.foe.hp--
    fight.events.length = 0
    return { fight, unit: fight.foe, subject: fight.hero }
  }

  it.for(idsOf('enemies'))('the enemy %s makes every move as shown, and works by its rule', (enemyId) => {
    for (const { id: moveId } of shipped.enemies.get(enemyId).moves) {
      const { fight } = facing(enemyId)
      fight.foe.moveId = moveId
      const [{ attack, effects }] = forecast(fight.run, 0).intents
      fight.endTurn()
      const blows = fight.eventsOf('unit-harmed').filter(({ kind }) => kind === 'attack')
      expect(blows.map(({ amount }) => amount)).toEqual(attack?.blows ?? [])
      expectSignsOf(effects, fight.events)
    }
    const rule = ruleOf(facing(enemyId).fight.run, enemyId)
    if (!rule) return
    expectRulesToWork(rule, () => facing(enemyId))
    expectRulesToWork({ triggers: [], passives: rule.burdens }, () => {
      const { fight } = facing(enemyId)
      return { fight, unit: fight.hero }
    })
  })

  it.for(idsOf('gifts'))('the gift %s gives all that it says', (giftId) => {
    const trip = journey()
    openPrompt(trip.play, trip.hero, { kind: 'gift', options: [{ type: 'gift', giftId, ...FREE }] })
    trip.events.length = 0
    trip.choose(0, 0)
    expect(changesIn(trip.events).length).toBeGreaterThanOrEqual(shipped.gifts.get(giftId).boons.length)
  })

  it.for(idsOf('stories'))('the event %s reaches every outcome of every choice', (storyId) => {
    shipped.stories.get(storyId).choices.forEach(({ price, outcomes }, choice) => {
      const reached = new Set()
      for (let seed = 0; seed < 30 && reached.size < outcomes.length; seed++) {
        const trip = journey({ seed })
        Object.assign(trip.hero, { hp: 40, gold: price })
        trip.hero.deck[9].cardId = 'debt'
        openPrompt(trip.play, trip.hero, {
          kind: 'event',
          options: [{ type: 'story', storyId, choice, ...FREE, price }],
        })
        trip.events.length = 0
        trip.choose(0, 0)
        const { outcome } = trip.hero.prompts[0].story
        expect(changesIn(trip.events).length).toBeGreaterThanOrEqual(outcomes[outcome].boons.length + Math.sign(price))
        trip.expectSound()
        reached.add(outcome)
      }
      expect(reached.size).toBe(outcomes.length)
    })
  })
})

it('ends every event with a choice that is free, safe and asks for no card', () => {
  for (const { id, choices } of shipped.stories.values()) {
    const { price, outcomes } = choices.at(-1)
    const costs = outcomes.flatMap(({ boons }) => boons).filter(({ type, amount }) => type === 'pick' || amount < 0)
    expect([price, costs], id).toEqual([0, []])
  }
})
