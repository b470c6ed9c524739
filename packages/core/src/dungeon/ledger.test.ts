import { expect, it } from 'vitest'
import { grantsFor, readHistory, readProgress } from './ledger'
import { journey } from './testing/arena'

function rowsAfterLastBoss(setup, act) {
  const trip = journey(setup)
  trip.run.act = act
  trip.hero.job = { jobId: 'page', isAdvanced: false }
  trip.enter('boss')
  trip.slayAll()
  return grantsFor(trip.run, [...trip.events, { type: 'game-ended' }])
}

it.for([
  [0, 1],
  [4, 5],
  [10, 10],
])('lets a win at ascension %i unlock %i, and records it', ([ascension, maxAscension]) => {
  const rows = rowsAfterLastBoss({ ascension }, 5)
  expect(readProgress(rows)).toMatchObject({ souls: 1, maxAscension, runCount: 1, winCount: 1 })
  expect(readHistory(rows.filter(({ detail }) => detail))).toMatchObject([{ outcome: 'won', ascension, act: 5 }])
})

it('unlocks nothing for the tutorial', () => {
  expect(readProgress(rowsAfterLastBoss({ mode: 'tutorial' }, 1))).toMatchObject({ maxAscension: 0, winCount: 0 })
})

it('pays only the heroes who have a job', () => {
  const rows = rowsAfterLastBoss({ classIds: ['warrior', 'mage'], mode: 'short' }, 3)
  expect([0, 1].map((seat) => readProgress(rows.filter((row) => row.seat === seat)).souls)).toEqual([1, 0])
})
