import { expect, it } from 'vitest'
import { seededRandom } from '../../engine/random'
import { botMove } from '../bot/bot'
import { randomMove } from '../bot/random-move'
import { pickOne } from '../chance'
import { content } from '../content/content'
import { decide } from '../decide'
import { evolve } from '../evolve'
import { isAwaited } from '../journey'
import { partyOf } from '../party'
import { glanceAt } from '../secrecy'
import { arena, attack, journey } from '../testing/arena'
import { forecast, harmTally, previewCard, previewPotion } from './previews'

const FIGHTS = Number(process.env.DUNGEON_FIGHTS ?? 250)
const all = (shelf) => [...content[shelf].values()]
const [cards, relics, potions, jobs] = ['cards', 'relics', 'potions', 'jobs'].map(all)
const encounters = content.acts.flatMap(({ easy, hard, elite, bosses }) => [...easy, ...hard, ...elite, ...bosses])

/** Any encounter, against a party with any cards, relics, potions and jobs at all. */
function anyFight(seed, random) {
  const some = (items, count) => Array.from({ length: count }, () => pickOne(items, random))
  const trip = journey({ seed, classIds: Array(1 + random.below(3)).fill('archer'), ascension: random.below(11) })
  for (const hero of partyOf(trip.run)) {
    hero.deck = some(cards, 20).map(({ id }, instanceId) => ({
      instanceId,
      cardId: id,
      isUpgraded: random.below(2) > 0,
    }))
    hero.nextInstanceId = 20
    hero.relicIds = [...new Set(some(relics, 5).map(({ id }) => id))]
    hero.potionIds = some(potions, 2).map(({ id }) => id)
    const { id: jobId, classId } = pickOne(jobs, random)
    Object.assign(hero, { classId, job: { jobId, isAdvanced: random.below(2) > 0 } })
    hero.hp = 10 + random.below(60)
  }
  trip.run.act = 2 + random.below(3)
  trip.enter('combat', encounters[seed % encounters.length])
  return trip
}

/** What the command does, up to the start of the next round or the end of the fight. */
function happenings(run, command, seat) {
  const { harms, watch } = harmTally()
  const events = []
  let isOver = false
  const emit = (event) => {
    isOver ||= event.type === 'round-started' || event.type === 'fight-won'
    if (!isOver) events.push(event)
    if (!isOver) watch(event, run)
    evolve(run, event)
  }
  expect(decide(run, command, { seat, emit })).toBeUndefined()
  return { harms, events }
}

function expectIntentsKept({ intents }, events, seat, run) {
  for (const { unit, moveId, victim, attack, isForestalled } of intents) {
    const blows = events.filter(
      (event) => event.kind === 'attack' && event.source === unit && event.unit === (victim ?? seat),
    )
    const hasDeaths = events.some(({ type }) => type === 'unit-died' || type === 'enemy-left')
    expect(events.find((event) => event.type === 'enemy-acted' && event.unit === unit)?.moveId).toBe(
      isForestalled ? undefined : moveId,
    )
    const shown = isForestalled ? [] : (attack?.blows ?? [])
    expect(
      blows.map(({ amount }) => amount),
      `${moveId} in ${run.seed}`,
    ).toEqual(hasDeaths ? shown.slice(0, blows.length) : shown)
  }
}

it('shows just what happens, for every card, potion and round of seeded fights', () => {
  const checked = { rounds: 0, plays: 0 }
  for (let seed = 0; seed < FIGHTS; seed++) {
    const random = seededRandom(seed)
    const trip = anyFight(seed, random)
    const { run } = trip
    while (run.stage === 'fight') {
      const awaited = partyOf(run).filter((hero) => isAwaited(run, hero))
      const seat = pickOne(awaited, random)?.unit
      if (seat === undefined || run.fight.enemies.every(({ hp }) => hp === 0)) break
      const view = glanceAt(run)
      const command = seed % 8 === 0 ? botMove(view, seat) : randomMove(view, seat, random)
      const { type, instanceId, slot, target } = command
      const foretold = type === 'turn-ended' && awaited.length === 1 && forecast(view, seat)
      const preview =
        (type === 'card-played' && previewCard(view, seat, instanceId, target)) ||
        (type === 'potion-used' && previewPotion(view, seat, slot, target))
      const { harms, events } = happenings(run, command, seat)
      if (foretold) {
        expect(harms).toEqual(foretold.harms)
        expectIntentsKept(foretold, events, seat, run)
        checked.rounds++
      } else if (preview && !preview.hasChance && !events.some(({ type }) => type === 'enemy-phase-started')) {
        expect(harms, JSON.stringify(events)).toEqual(preview.harms)
        checked.plays++
      }
      trip.expectSound()
    }
  }
  expect(checked.rounds).toBeGreaterThan(FIGHTS * 2)
  expect(checked.plays).toBeGreaterThan(FIGHTS * 10)
})

it('warns that a held card would kill, even where no enemy attacks', () => {
  const fight = arena({ hero: { hp: 2 } })
  fight.give('hand', 1, 'cinder')
  expect(forecast(fight.run, 0).harms).toEqual([{ unit: 0, hits: [2], hpLoss: 2, isLethal: true }])
})

it('leaves a blow at a random enemy out of a preview, and says so', () => {
  const fight = arena({ enemies: [{ moves: [[attack(1)]] }, {}] })
  expect(previewCard(fight.run, 0, fight.give('hand', 1, 'forked-bolt')[0])).toEqual({ harms: [], hasChance: true })
})
