import { describe, expect, it } from 'vitest'
import { leave } from './entries'
import { ordersOwed } from './room-orders'
import { MAX_RULINGS } from './rulings'
import { roundCountOf, statusOf } from './schedule'
import { standingsOf } from './standings'
import { TestTournament } from './testing/test-tournament'
import { fieldOf, outcomeOf } from './tournament'
import { areListsPublished } from './view'

const pairsOf = ({ latest }: TestTournament) => latest.map(({ playerIds }) => playerIds)

/** Four players, with both semifinals won by seat 0 and the final paired. */
function atFinal() {
  const tournament = new TestTournament(4, { format: 'elimination' })
  tournament.pair()
  const [[first, fourth], [second, third]] = pairsOf(tournament)
  tournament.finishRound()
  tournament.pair()
  return { tournament, first, second, third, fourth }
}

describe('rounds', () => {
  it.each([
    [2, 1],
    [3, 3],
    [8, 3],
    [9, 4],
    [16, 4],
    [17, 5],
    [256, 8],
  ])('gives %i players %i Swiss rounds', (playerCount, roundCount) => {
    expect(roundCountOf(new TestTournament(playerCount).state)).toBe(roundCount)
  })

  it('refuses a round with too few players, out of turn, while one is open, or after the last', () => {
    expect(new TestTournament(1).pair()).toBe('too-few-players')
    const tournament = new TestTournament(4, { rounds: 2 })
    expect([tournament.pair(2), tournament.pair(1), tournament.pair(2)]).toEqual([
      'wrong-round',
      undefined,
      'round-open',
    ])
    tournament.finishRound()
    tournament.pair()
    tournament.finishRound()
    expect([statusOf(tournament.state), tournament.pair()]).toEqual(['finished', 'tournament-over'])
  })

  it('gives the first byes of a bracket to its best seeds', () => {
    const tournament = new TestTournament(5, { format: 'elimination' })
    const [a, b, c, d, e] = fieldOf(tournament.state).map(({ playerId }) => playerId)
    tournament.pair()
    expect(pairsOf(tournament)).toEqual([[a], [d, e], [b], [c]])
  })

  it('takes the latest round back, and closes its rooms', () => {
    const tournament = new TestTournament(4)
    tournament.pair()
    tournament.rule({ type: 'player-dropped', playerId: 'p1' })
    expect(tournament.rule({ type: 'round-withdrawn', round: 2 })).toBe('wrong-round')
    tournament.rule({ type: 'round-withdrawn', round: 1 })
    expect(ordersOwed(tournament.state).map(({ order }) => order.type)).toEqual(['room-closed', 'room-closed'])
    tournament.pair()
    expect(pairsOf(tournament).flat().sort()).toEqual(['p2', 'p3', 'p4'])
  })
})

describe('entries', () => {
  it('takes 256 players, and 64 in a round robin', () => {
    const [swiss, roundRobin] = [new TestTournament(255), new TestTournament(64, { format: 'round-robin' })]
    expect([swiss.enter('last'), swiss.enter('more'), swiss.enter('last')]).toEqual([
      undefined,
      'tournament-full',
      undefined,
    ])
    expect(roundRobin.enter('more')).toBe('tournament-full')
  })

  it('places a late entry only while a Swiss round is to come', () => {
    const tournament = new TestTournament(4, { rounds: 2, topCut: 2 })
    tournament.pair()
    expect([tournament.enter('late'), tournament.enter('p1')]).toEqual([undefined, 'entry-locked'])
    tournament.finishRound()
    tournament.pair()
    expect(pairsOf(tournament).flat()).toContain('late')
    expect(tournament.enter('later')).toBe('entry-closed')
    for (const format of ['round-robin', 'elimination'] as const) {
      const other = new TestTournament(4, { format })
      other.pair()
      expect(other.enter('late')).toBe('entry-closed')
    }
  })

  it('lets only the organiser bring back a player who was dropped', () => {
    const tournament = new TestTournament(4)
    tournament.rule({ type: 'player-dropped', playerId: 'p1' })
    tournament.take(leave(tournament.state, 'p1', 0))
    tournament.take(leave(tournament.state, 'p2', 0))
    expect([tournament.enter('p1'), tournament.enter('p2')]).toEqual(['entry-dropped', undefined])
    tournament.rule({ type: 'player-added', playerId: 'p1' })
    expect(standingsOf(tournament.state)).toHaveLength(4)
  })

  it('gives the open match of a player who leaves to their opponent', () => {
    const tournament = new TestTournament(4)
    tournament.pair()
    const { code, playerIds } = tournament.latest[0]!
    tournament.take(leave(tournament.state, playerIds[0]!, 0))
    expect(outcomeOf(tournament.state, tournament.latest[0]!)).toMatchObject({ winnerId: playerIds[1] })
    expect(ordersOwed(tournament.state)).toEqual([{ code, order: { type: 'match-ruled', winner: 1 } }])
    tournament.finish(tournament.latest[0]!, 1)
    expect(ordersOwed(tournament.state)).toEqual([])
  })
})

describe('rulings', () => {
  it('logs a ruling once, however often it is sent, and takes no more than its limit', () => {
    const tournament = new TestTournament(4).stage('p1>p2', 'p3>p4')
    const ruling = { type: 'result-ruled', round: 1, table: 1, winnerId: null } as const
    expect([tournament.rule(ruling), tournament.rule(ruling)]).toEqual([undefined, undefined])
    expect(tournament.state.log).toEqual([{ at: 0, happening: ruling }])
    tournament.state.log = Array(MAX_RULINGS).fill(tournament.state.log[0])
    expect(tournament.rule({ ...ruling, table: 2 })).toBe('too-many-rulings')
    expect(tournament.rule({ type: 'tournament-ended' })).toBeUndefined()
  })

  it('refuses a winner from another table, a table that is not there, and a draw in a bracket', () => {
    const { tournament, third } = atFinal()
    const rule = (table: number, winnerId: string | null) =>
      tournament.rule({ type: 'result-ruled', round: 2, table, winnerId })
    expect([rule(1, third), rule(2, third), rule(1, null)]).toEqual(['not-at-table', 'no-such-table', 'needs-winner'])
  })

  it('gives a loss to both players if neither comes', () => {
    const tournament = new TestTournament(2)
    tournament.pair()
    tournament.rule({ type: 'no-show-marked', round: 1, table: 1, playerIds: ['p1', 'p2'] })
    expect(standingsOf(tournament.state)).toMatchObject([
      { points: 0, losses: 1 },
      { points: 0, losses: 1 },
    ])
  })

  it('pairs a final again when a semifinal is corrected', () => {
    const { tournament, second, fourth } = atFinal()
    const { code } = tournament.latest[0]!
    tournament.rule({ type: 'result-ruled', round: 1, table: 1, winnerId: fourth })
    expect(pairsOf(tournament)).toEqual([[fourth, second]])
    expect(ordersOwed(tournament.state)).toContainEqual({ code, order: { type: 'room-closed' } })
    expect(tournament.state.log.at(-1)!.happening).toEqual({ type: 'tables-paired-again', round: 2, tables: [1] })
  })

  it('refuses that correction once the final has begun, until its round is taken back', () => {
    const { tournament, second, fourth } = atFinal()
    tournament.state.reports[tournament.latest[0]!.code!]!.isPlaying = true
    const correction = { type: 'result-ruled', round: 1, table: 1, winnerId: fourth } as const
    expect(tournament.rule(correction)).toBe('bracket-played')
    tournament.rule({ type: 'round-withdrawn', round: 2 })
    expect([tournament.rule(correction), tournament.pair()]).toEqual([undefined, undefined])
    expect(pairsOf(tournament)).toEqual([[fourth, second]])
  })

  it('refuses that correction for good once the final is over', () => {
    const { tournament, fourth } = atFinal()
    tournament.finishRound()
    expect(tournament.rule({ type: 'result-ruled', round: 1, table: 1, winnerId: fourth })).toBe('tournament-over')
  })

  it('plays nothing more once the lists are published', () => {
    const tournament = new TestTournament(4, { format: 'elimination' })
    tournament.pair()
    const absent = pairsOf(tournament)[0]!
    tournament.rule({ type: 'no-show-marked', round: 1, table: 1, playerIds: absent })
    expect(areListsPublished(tournament.state)).toBe(false)
    tournament.finishRound()
    expect(areListsPublished(tournament.state)).toBe(true)
    expect(tournament.rule({ type: 'result-ruled', round: 1, table: 1, winnerId: absent[0]! })).toBe('tournament-over')
    expect(tournament.rule({ type: 'round-withdrawn', round: 1 })).toBe('tournament-over')
  })

  it('publishes no list of a tournament that was called off before it began', () => {
    const tournament = new TestTournament(4)
    tournament.rule({ type: 'tournament-ended' })
    expect([statusOf(tournament.state), areListsPublished(tournament.state)]).toEqual(['finished', false])
  })
})
