import { expect, it } from 'vitest'
import { grantsFor, readHistory, readProgress } from './ledger'
import { scoreOf } from './score'
import { arena, attack, journey } from './testing/arena'

function rowsAfterLastBoss(setup, act) {
  const trip = journey(setup)
  trip.run.act = act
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
  expect(readProgress(rows)).toMatchObject({ souls: 4, maxAscension, runCount: 1, winCount: 1 })
  expect(readHistory(rows.filter(({ detail }) => detail))).toMatchObject([{ outcome: 'won', ascension, act: 5 }])
})

it('counts a won tutorial as a win, and unlocks no ascension for it', () => {
  expect(readProgress(rowsAfterLastBoss({ mode: 'tutorial' }, 1))).toMatchObject({
    maxAscension: 0,
    runCount: 1,
    winCount: 1,
  })
})

const closingRowsOf = (trip) => grantsFor(trip.run, [{ type: 'game-ended' }])

it('pays a run that dies in its first fight, and names the killer', () => {
  const fight = arena({ enemies: ['straw-recruit'], hero: { hp: 1 } })
  fight.endTurn()
  expect(readProgress(closingRowsOf(fight)).souls).toBe(1)
  expect(readHistory(closingRowsOf(fight))).toMatchObject([
    { outcome: 'lost', souls: 1, seed: '1', killer: { kind: 'attack', enemyId: 'straw-recruit' } },
  ])
})

it('names a held card that kills', () => {
  const fight = arena({ enemies: [{ moves: [[attack(1)]] }], hero: { hp: 2 } })
  fight.give('hand', 1, 'cinder')
  fight.endTurn()
  expect(fight.hero.killer).toEqual({ kind: 'hp-loss', enemyId: null, cardId: 'cinder' })
})

it.for([
  [2, 0],
  [3, 1],
])('pays a run that is given up on floor %i with %i souls', ([floor, souls]) => {
  const trip = journey()
  trip.run.floor = floor
  expect(readProgress(closingRowsOf(trip)).souls).toBe(souls)
})

it('scores what was cleared, not the fight that is still on, and adds a tenth for each ascension', () => {
  const trip = journey({ ascension: 2 })
  for (const type of ['combat', 'elite']) {
    trip.enter(type)
    trip.slayAll()
  }
  trip.enter('elite')
  trip.hero.gold = 59
  expect(scoreOf(trip.run, trip.hero)).toEqual({
    lines: [
      { kind: 'rooms', count: 2, points: 20 },
      { kind: 'elites', count: 1, points: 25 },
      { kind: 'gold', count: 59, points: 5 },
      { kind: 'ascension', count: 2, points: 10 },
    ],
    total: 60,
  })
})
