import { describe, expect, it } from 'vitest'
import { botMove } from '../bot/bot'
import { intentOf, previewCard, previewPotion } from '../combat/previews'
import { beginGift, FREE, gainRelic, openPrompt } from '../rooms/gains'
import { arena, attack, journey, testCard } from '../testing/arena'
import { checkContent } from './check-content'
import { cardOf, content } from './content'
import { readContent } from './read-content'
import { cardSchema } from './schemas'

// Taken before any test adds content of its own.
const shipped = structuredClone(content)
const idsOf = (shelf) => [...shipped[shelf].keys()]

describe('the content', () => {
  it('is sound, and plentiful', () => {
    expect(checkContent(shipped, () => true)).toEqual([])
    const least = { cards: 123, jobs: 9, classes: 3, enemies: 20, relics: 19, potions: 6, stories: 10 }
    for (const [shelf, count] of Object.entries(least)) expect(shipped[shelf].size).toBeGreaterThanOrEqual(count)
    expect(
      new Set([...shipped.relics.values()].flatMap(({ triggers }) => triggers.map(({ on }) => on))).size,
    ).toBeGreaterThanOrEqual(8)
    expect(idsOf('jobs').map((id) => [...shipped.cards.values()].filter(({ jobId }) => jobId === id).length)).toEqual(
      Array(9).fill(9),
    )
    expect([shipped.acts.length, shipped.ascensions.length]).toEqual([5, 10])
  })

  it.for([
    ['card "bandolier": there is no card "spoon"', (from) => (from.cards.get('bandolier').effects[0].cardId = 'spoon')],
    [
      'card "dent": it is a copy of another card',
      (from) => (from.cards.get('dent').effects = from.cards.get('swing').effects),
    ],
    ['entry "pot-lid": there is no icon "missing"', (from) => (from.relics.get('pot-lid').icon = 'missing')],
    ['act "the-mossy-cellars": there is no enemy "nobody"', (from) => (from.acts[0].boss = 'nobody')],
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

/** Sets off every hook, and ends with the fight won. */
function exercise(fight) {
  fight.hero.hp = 30
  fight.give('hand', 1)
  fight.playCard(
    testCard(
      [
        { type: 'lose-hp', amount: 1 },
        { type: 'heal', amount: 1 },
        { type: 'discard', amount: 1, isRandom: true },
      ],
      { isExhausted: true },
    ),
  )
  fight.playCard(testCard([], { kind: 'power' }))
  fight.playCard(testCard([attack(5000)], { kind: 'attack' }), 1)
  fight.endTurn()
  fight.expectSound()
  fight.slayAll()
  return fight.eventsOf('triggered').map(({ id }) => id)
}

const marked = { hp: 500, poison: 2, burn: 2, chill: 2, weak: 1, vulnerable: 1 }
const busyArena = (setup?) =>
  arena({ hero: { strength: 1, poison: 1 }, enemies: [marked, marked], deck: Array(12).fill('brace'), ...setup })
const SIGNS = {
  attack: 'unit-harmed',
  damage: 'unit-harmed',
  'lose-hp': 'unit-harmed',
  block: 'block-changed',
  heal: 'unit-healed',
  apply: 'status-changed',
  multiply: 'status-changed',
  draw: 'draw',
  discard: 'discard',
  energy: 'energy-changed',
  create: 'card-created',
}

function expectSignsOf(effects, events) {
  const signs = effects.filter(({ when }) => !when).map(({ type }) => SIGNS[type])
  expect(events.map(({ type, cause }) => cause ?? type)).toEqual(expect.arrayContaining(signs))
}

describe('playing', () => {
  it.for(idsOf('cards'))('the card %s, plain and upgraded, does what it and its preview say', (cardId) => {
    for (const isUpgraded of [false, true]) {
      const { cost, effects, heldEffects, triggers } = cardOf({ cardId, isUpgraded })
      const fight = busyArena()
      const [instanceId] = fight.give('hand', 1, cardId, isUpgraded)
      const preview = previewCard(fight.run, 0, instanceId, fight.foe.unit).find(({ unit }) => unit === fight.foe.unit)
      fight.events.length = 0
      if (cost === null) fight.endTurn()
      else fight.send({ type: 'card-played', instanceId, target: fight.foe.unit })
      if (fight.hero.discardRequest) fight.send(botMove(fight.run, 0))
      expectSignsOf([...effects, ...heldEffects], fight.events)
      if (cost !== null && !effects.some(({ target }) => target === 'random'))
        expect(preview?.hits ?? []).toEqual(fight.blowsTo(fight.foe))
      expect(exercise(fight).filter((id) => id === cardId).length).toBeGreaterThanOrEqual(triggers.length)
    }
  })

  it.for(idsOf('relics'))('the relic %s has an effect', (relicId) => {
    const { triggers, onPickup, onRest } = shipped.relics.get(relicId)
    expect(exercise(busyArena({ relicIds: [relicId] })).length).toBeGreaterThanOrEqual(triggers.length)
    const trip = journey()
    trip.events.length = 0
    gainRelic(beginGift(trip.play, trip.hero, { below: () => 0 }), relicId)
    trip.enter('rest')
    const boons = trip.events.filter(({ type }) => /^(gold|max-hp|card|potion)-/.test(type))
    expect(boons.length).toBeGreaterThanOrEqual(onPickup.length + onRest.length)
    expect(triggers.length + boons.length).toBeGreaterThan(0)
  })

  it.for(idsOf('potions'))('the potion %s does what it and its preview say', (potionId) => {
    const fight = busyArena()
    fight.hero.potionIds[1] = potionId
    const preview = previewPotion(fight.run, 0, 1, fight.foe.unit)
    fight.events.length = 0
    fight.send({ type: 'potion-used', slot: 1, target: fight.foe.unit })
    expectSignsOf(shipped.potions.get(potionId).effects, fight.events)
    expect([preview[0]?.hpLoss ?? 0, fight.hero.potionIds[1]]).toEqual([500 - fight.foe.hp, null])
  })

  it.for(idsOf('enemies'))('the enemy %s makes every move, as shown, and none three times running', (enemyId) => {
    const { moves } = shipped.enemies.get(enemyId)
    const fight = arena({ enemies: [enemyId], act: 3, ascension: 10 })
    const made = Array.from({ length: 40 }, () => {
      Object.assign(fight.hero, { hp: 5000, maxHp: 5000 })
      fight.foe.hp = 1
      fight.hero.piles.hand = []
      fight.events.length = 0
      const { moveId, attack: shown, effects } = intentOf(fight.run, fight.foe, 0)
      fight.endTurn()
      const blows = fight.eventsOf('unit-harmed').filter(({ kind }) => kind === 'attack')
      expect(blows.map(({ amount }) => amount)).toEqual(shown ? Array(shown.hits).fill(shown.amount) : [])
      expectSignsOf(effects, fight.events)
      return moveId
    })
    expect(new Set(made).size).toBe(moves.length)
    expect(made.filter((id, round) => id === made[round + 1] && id === made[round + 2])).toEqual([])
  })

  it.for(idsOf('stories'))('the event %s reaches every outcome of every choice', (storyId) => {
    shipped.stories.get(storyId).choices.forEach(({ price, outcomes }, choice) => {
      const reached = new Set()
      for (let seed = 0; seed < 30 && reached.size < outcomes.length; seed++) {
        const trip = journey({ seed })
        Object.assign(trip.hero, { hp: 40, gold: price })
        openPrompt(trip.play, trip.hero, {
          kind: 'event',
          options: [{ type: 'story', storyId, choice, ...FREE, price }],
        })
        trip.events.length = 0
        trip.choose(0, 0)
        const { outcome } = trip.hero.prompts[0].story
        const changes = trip.events.filter(({ type }) => !/^(prompt|option)-/.test(type))
        expect(changes.length).toBeGreaterThanOrEqual(outcomes[outcome].boons.length + Math.sign(price))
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
