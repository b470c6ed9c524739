import { expect, it } from 'vitest'
import { standingsOf } from './standings'
import { TestTournament } from './testing/test-tournament'

const figuresOf = ({ state }: TestTournament, playerId: string) =>
  standingsOf(state).find((standing) => standing.playerId === playerId)!
const orderOf = ({ state }: TestTournament) => standingsOf(state).map(({ playerId }) => playerId)

it('gives 3 points for a win or a bye, and 1 for a draw', () => {
  const tournament = new TestTournament(5).stage('p1>p2', 'p3=p4', 'p5')
  expect(['p1', 'p2', 'p3', 'p4', 'p5'].map((id) => figuresOf(tournament, id).points)).toEqual([3, 0, 1, 1, 3])
  expect(figuresOf(tournament, 'p5')).toMatchObject({ wins: 1, byes: 1, opponentsWinRate: 0 })
})

it('rates an opponent without their byes, and at no less than a third', () => {
  const tournament = new TestTournament(5).stage('p1>p2', 'p3=p4', 'p5').stage('p5>p1', 'p3>p2', 'p4')
  // Match-win rates: p1 3/6, p2 0/6, p3 4/6, p4 1/3 and p5 3/3.
  const rates = { p1: (1 / 3 + 1) / 2, p2: (1 / 2 + 2 / 3) / 2, p3: 1 / 3, p4: 2 / 3, p5: 1 / 2 }
  for (const [id, rate] of Object.entries(rates)) expect(figuresOf(tournament, id).opponentsWinRate).toBeCloseTo(rate)
  expect(figuresOf(tournament, 'p1').opponentsOpponentsWinRate).toBeCloseTo((rates.p2 + rates.p5) / 2)
  expect(orderOf(tournament)).toEqual(['p5', 'p4', 'p3', 'p1', 'p2'])
})

it('parts players by their opponents’ opponents when the first rate is level', () => {
  const tournament = new TestTournament(7).stage('p1>p2', 'p3>p4', 'p5>p6', 'p7').stage('p5>p2', 'p1', 'p3', 'p7>p6')
  const [one, other] = [figuresOf(tournament, 'p1'), figuresOf(tournament, 'p3')]
  expect([one.points, one.opponentsWinRate]).toEqual([other.points, other.opponentsWinRate])
  tournament.stage('p4>p5', 'p1', 'p3', 'p2>p7')
  tournament.stage('p6>p4', 'p1', 'p3', 'p7>p2')
  const [first, second] = standingsOf(tournament.state)
  expect([first!.points, first!.opponentsWinRate]).toEqual([second!.points, second!.opponentsWinRate])
  expect(first!.opponentsOpponentsWinRate).toBeGreaterThan(second!.opponentsOpponentsWinRate)
  expect([first!.place, second!.place]).toEqual([1, 2])
})

it('lets players who are level on everything share a place', () => {
  const { state } = new TestTournament(4).stage('p1>p2', 'p3>p4')
  expect(standingsOf(state).map(({ place }) => place)).toEqual([1, 1, 3, 3])
})

it('ranks a top cut by its bracket, and leaves the Swiss figures as they were', () => {
  const tournament = new TestTournament(4, { rounds: 2, topCut: 2 }).stage('p1>p2', 'p3>p4').stage('p1>p3', 'p2=p4')
  tournament.pair()
  expect(tournament.latest.map(({ playerIds }) => playerIds)).toEqual([['p1', 'p3']])
  tournament.finishRound(() => 1)
  expect(standingsOf(tournament.state).slice(0, 2)).toMatchObject([
    { playerId: 'p3', place: 1, points: 3 },
    { playerId: 'p1', place: 2, points: 6 },
  ])
})

it('follows a corrected result at once', () => {
  const tournament = new TestTournament(4).stage('p1>p2', 'p3>p4').stage('p1>p3', 'p2>p4')
  tournament.rule({ type: 'result-ruled', round: 1, table: 1, winnerId: 'p2' })
  expect(orderOf(tournament)).toEqual(['p2', 'p1', 'p3', 'p4'])
})
