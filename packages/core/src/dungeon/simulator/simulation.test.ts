import { expect, it } from 'vitest'
import { clone } from '../../engine/clone'
import { botMove } from '../bot/bot'
import { runSchema } from '../run'
import { journey } from '../testing/arena'
import { brokenInvariant } from './invariants'
import { Simulation } from './simulation'

function simulate(runCount, settings) {
  const simulation = new Simulation({
    seed: 1,
    mode: 'full',
    policy: 'bot',
    isUnlocked: false,
    isChecked: true,
    ascensions: [0],
    partySize: 1,
    ...settings,
  })
  for (let count = 0; count < runCount; count++) simulation.step()
  return simulation.report()
}

it('plays whole runs of every job with no stall, refused move or broken invariant, and wins some', () => {
  const { faults, wins, firstFightWins, byJob, picks } = simulate(36, { isUnlocked: true })
  expect([faults, firstFightWins, Object.keys(byJob).length]).toEqual([[], 36, 12])
  expect(wins).toBeGreaterThan(8)
  expect(wins).toBeLessThan(28)
  expect(picks.length).toBeGreaterThan(200)
  expect(picks.filter((card) => card.picks > card.offers || card.runs > card.picks || card.wins > card.runs)).toEqual(
    [],
  )
})

it.for([2, 3, 4])('does so with a party of %i, at any ascension', (partySize) => {
  expect(simulate(2, { partySize, ascensions: [partySize === 3 ? 10 : 0], mode: 'short' })).toMatchObject({
    runs: 2,
    faults: [],
  })
})

it('wins nothing by random play', () => {
  expect(simulate(200, { policy: 'random' })).toMatchObject({ wins: 0, faults: [] })
})

it('gives the same report for the same seed', () => {
  const [once, again, other] = [5, 5, 6].map((seed) => simulate(1, { seed }))
  expect(once).toEqual(again)
  expect(once).not.toEqual(other)
})

it('notices a card that has gone missing', () => {
  const trip = journey()
  trip.enter('combat')
  trip.hero.piles.draw.pop()
  expect(brokenInvariant(trip.run)).toBe('Hero 0 has piles that do not match the deck')
})

it('a run that is saved and loaded at every decision ends as one that never was', () => {
  const [steady, interrupted] = [0, 1].map(() => journey({ classIds: ['rogue'], mode: 'short' }))
  for (let move; (move = botMove(steady.run, 0, 'trickster'));) {
    steady.send(move)
    Object.assign(interrupted.run, runSchema.parse(clone(interrupted.run)))
    interrupted.send(move)
  }
  expect(steady.run.act).toBeGreaterThan(1)
  expect(interrupted.run).toEqual(steady.run)
})
