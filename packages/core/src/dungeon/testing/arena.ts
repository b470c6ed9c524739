import { expect } from 'vitest'
import { seededRandom } from '../../engine/random'
import { answerTo, openPick } from '../combat/picks'
import { startFight } from '../combat/rounds'
import { content } from '../content/content'
import { cardSchema, enemySchema, potionSchema, relicSchema } from '../content/schemas'
import { decide } from '../decide'
import { evolve } from '../evolve'
import { noStatuses, partyOf } from '../party'
import { beginPlay } from '../play'
import { enterNode } from '../rooms/enter'
import { emptyRun } from '../run'
import { startRun } from '../setup'
import { brokenInvariant } from '../simulator/invariants'

let madeCount = 0

function register(schema, shelves, fields) {
  const id = `test-${madeCount++}`
  const entry = schema.parse({ id, name: { en: id, ko: id }, icon: 'none', ...fields })
  for (const shelf of shelves) shelf.set(id, entry)
  return id
}

export const attack = (amount, more?) => ({ type: 'attack', amount, ...more })
export const block = (amount, more?) => ({ type: 'block', amount, ...more })
export const apply = (status, amount, more?) => ({ type: 'apply', status, amount, ...more })
export const draw = (amount) => ({ type: 'draw', amount })
export const discard = (amount, more?) => ({ type: 'discard', amount, ...more })

/** Each of these adds test content, and returns its id. */
export const testCard = (effects = [], more?) =>
  register(cardSchema, [content.cards, content.upgradedCards], {
    kind: 'skill',
    rarity: 'special',
    cost: 0,
    effects,
    ...more,
  })
export const testPower = (on, ...effects) => testCard([], { kind: 'power', triggers: [{ on, effects }] })
export const testRelic = (on, ...effects) =>
  register(relicSchema, [content.relics], { tier: 'starter', triggers: [{ on, effects }] })
export const testPassive = (type, amount?, more?) =>
  register(relicSchema, [content.relics], { tier: 'starter', passives: [{ type, amount, ...more }] })
export const testPotion = (...effects) => register(potionSchema, [content.potions], { effects })

/** It makes `moves` in order, and the last of them from then on. */
export function testEnemy({ hp = 50, moves = [[]], victim, rule, tier = 'normal' }) {
  const rounds = Array.from({ length: 20 }, (_, round) => ({
    id: `move-${round}`,
    name: { en: 'Move', ko: 'Move' },
    aim: victim,
    effects: moves[round] ?? moves.at(-1),
  }))
  return register(enemySchema, [content.enemies], {
    tier,
    hp,
    isCyclic: true,
    moves: rounds,
    rule: rule && { name: { en: 'Rule', ko: 'Rule' }, ...rule },
  })
}

/** A run that has just started, without its opening gift unless asked, and ways to play it. Tests may change `run` directly. */
export function journey({
  classIds = ['warrior'],
  seed = 1,
  mode = 'full',
  ascension = 0,
  unlockIds = [],
  hasGift = false,
} = {}) {
  const run = emptyRun(classIds.length)
  const events = []
  const emit = (event) => (events.push(event), evolve(run, event))
  run.entrants = classIds.map((classId) => ({ classId, unlockIds, maxAscension: ascension }))
  const play = beginPlay(run, emit)
  startRun(play, { mode, ascension, seed: String(seed), runId: 'test', day: null })
  if (!hasGift) for (const member of partyOf(run)) member.prompts = []
  const attempt = (command, seat = 0) =>
    decide(run, command, { seat, now: 0, random: seededRandom(0), resource: undefined, emit })
  const send = (command, seat = 0) => expect(attempt(command, seat)).toBeUndefined()
  const hero = run.heroes[0]
  return {
    run,
    hero,
    events,
    play,
    attempt,
    send,
    eventsOf: (type) => events.filter((event) => event.type === type),
    /** Walks into a room of that kind. */
    enter(type, enemy?) {
      run.map.nodes.here = { type, enemy, row: 3, col: 0, next: type === 'boss' ? [] : ['boss'] }
      enterNode(play, 'here')
    },
    choose: (index, instanceId?, seat = 0) =>
      send({ type: 'option-chosen', promptId: run.heroes[seat].prompts[0].promptId, index, instanceId }, seat),
    skip: (seat = 0) => send({ type: 'prompt-skipped', promptId: run.heroes[seat].prompts[0].promptId }, seat),
    /** Wins the fight at a stroke. */
    slayAll() {
      hero.potionIds[0] = 'bottled-thunder'
      const lamb = { enemyId: 'straw-recruit', moveId: null, block: 0, statuses: noStatuses() }
      run.fight.enemies.forEach((enemy, place) => Object.assign(enemy, lamb, { hp: Number(place === 0) }))
      send({ type: 'potion-used', slot: 0 })
    },
    expectSound: () => expect(brokenInvariant(run)).toBeUndefined(),
  }
}

function arrange(unit, setup) {
  Object.assign(unit, { hp: setup.hp ?? unit.hp, block: setup.block ?? unit.block })
  for (const status in unit.statuses) unit.statuses[status] = setup[status] ?? unit.statuses[status]
}

/** Round 1 of a fight. A unit is `{hp, block, …statuses}`; an enemy may have `moves`, a `victim` and a `rule`, or be an id. The deck is empty unless given. */
export function arena({ hero: heroSetup = {}, enemies = [{}], deck = [], relicIds = [], act = 1, ...setup } = {}) {
  const trip = journey(setup)
  const { run, hero, send } = trip
  run.act = act
  for (const member of partyOf(run))
    Object.assign(member, {
      hp: 50,
      relicIds: [...relicIds],
      deck: deck.map((cardId, instanceId) => ({ instanceId, cardId, isUpgraded: false })),
      nextInstanceId: 100,
    })
  startFight(
    trip.play,
    'combat',
    enemies.map((enemy) => (typeof enemy === 'string' ? enemy : testEnemy(enemy))),
  )
  const foes = run.fight.enemies
  arrange(hero, heroSetup)
  enemies.forEach((enemy, place) => typeof enemy !== 'string' && arrange(foes[place], { ...enemy, hp: undefined }))

  function give(pile, count, cardId = testCard(), isUpgraded = false) {
    const cards = Array.from({ length: count }, () => ({ instanceId: hero.nextInstanceId++, cardId, isUpgraded }))
    hero.piles[pile].push(...cards)
    return cards.map(({ instanceId }) => instanceId)
  }
  const playCard = (cardId, place = 0) =>
    send({ type: 'card-played', instanceId: give('hand', 1, cardId)[0], target: foes[place].unit })
  return {
    ...trip,
    foes,
    foe: foes[0],
    give,
    playCard,
    pick: (...instanceIds) => send(answerTo(openPick(hero), instanceIds)),
    cast: (...effects) => playCard(testCard(effects)),
    endTurn: (seat = 0) => send({ type: 'turn-ended', round: run.fight.round, isEnded: true }, seat),
    /** The size of every blow to a unit so far. */
    blowsTo: ({ unit }) =>
      trip
        .eventsOf('unit-harmed')
        .filter((event) => event.unit === unit)
        .map(({ amount }) => amount),
    sizes: () => ['hand', 'draw', 'discard'].map((pile) => hero.piles[pile].length),
  }
}
