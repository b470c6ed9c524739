import { describe, expect, it } from 'vitest'
import { type Random, seededRandom } from '../../engine/random'
import { isBracketRound, leagueLengthOf, roundCountOf, statusOf, takesEntries } from '../schedule'
import type { Settings } from '../settings'
import { type Standing, standingsOf } from '../standings'
import { isBye, openMatches, outcomeOf, type Tournament } from '../tournament'
import { TestTournament } from './test-tournament'

const MAX_BRUTE_FORCE_PLAYERS = 10

const pick = <Item>(items: readonly Item[], random: Random) => items[random.below(items.length)]!
const activeIn = (state: Tournament) => standingsOf(state).filter(({ isDropped }) => !isDropped)
const keyOf = (playerIds: string[]) => String(playerIds.toSorted())

/** Every way to pair these players, with one bye if they are odd. */
function* everyPairing(players: Standing[], hasBye = players.length % 2 === 1): Generator<Standing[][]> {
  const [first, ...others] = players
  if (!first) return yield []
  if (hasBye) for (const rest of everyPairing(others, false)) yield [[first], ...rest]
  for (const opponent of others) {
    const left = others.filter((player) => player !== opponent)
    for (const rest of everyPairing(left, hasBye)) yield [[first, opponent], ...rest]
  }
}

/** Scores a pairing by the rules as the manual words them, the gravest first. Lower is better. */
function judgeFor(before: Tournament) {
  const meetings = new Map<string, number>()
  for (const key of before.rounds.flat().map(({ playerIds }) => keyOf(playerIds)))
    meetings.set(key, (meetings.get(key) ?? 0) + 1)
  const timesMet = (pair: Standing[]) => meetings.get(keyOf(pair.map(({ playerId }) => playerId))) ?? 0
  const mostPoints = Math.max(...activeIn(before).map(({ points }) => points))
  return (pairing: Standing[][]) => {
    const pairs = pairing.filter((pair) => pair.length === 2)
    const bye = pairing.find((pair) => pair.length === 1)
    const sum = (amountOf: (pair: Standing[]) => number) => pairs.reduce((total, pair) => total + amountOf(pair), 0)
    return {
      rematches: sum(timesMet),
      earlierByes: bye ? timesMet(bye) : 0,
      byeHeight: -(bye?.[0]!.place ?? 0),
      leadersApart: sum((pair) => Number(pair.filter(({ points }) => points === mostPoints).length === 1)),
      squaredGaps: sum(([one, other]) => (one!.points - other!.points) ** 2),
    }
  }
}

function compareScores(one: object, other: object) {
  const others = Object.values(other)
  return Object.values(one).reduce((order, figure, at) => order || figure - others[at], 0)
}

function checkSwissRound(before: Tournament, playerIds: string[][]) {
  const players = activeIn(before)
  const pairing = playerIds.map((ids) => ids.map((id) => players.find(({ playerId }) => playerId === id)!))
  const judge = judgeFor(before)
  const score = judge(pairing)
  expect(playerIds.filter((ids) => ids.length === 1)).toHaveLength(players.length % 2)
  if (players.length <= MAX_BRUTE_FORCE_PLAYERS) {
    const scores = Array.from(everyPairing(players), judge)
    return expect(score).toEqual(scores.reduce((best, other) => (compareScores(other, best) < 0 ? other : best)))
  }
  // While nobody has met half the others, any even group can be paired with no rematch (Dirac's theorem).
  const leaders = players.filter(({ points }) => points === players[0]!.points)
  if (2 * before.rounds.length + 6 <= players.length) {
    const eligible = players.filter(({ byes }) => byes === 0)
    const byeHeight = players.length % 2 === 0 ? -0 : -eligible.at(-1)!.place
    expect(score).toMatchObject({ rematches: 0, earlierByes: 0, byeHeight })
    const twoLeaders = leaders.length === 2 && judge([leaders]).rematches === 0 && !leaders.includes(eligible.at(-1)!)
    if (twoLeaders) expect(pairing).toContainEqual(leaders)
  }
  // No two tables do better by changing opponents.
  for (const [at, one] of pairing.entries()) {
    for (const other of pairing.slice(at + 1)) {
      const now = judge([one, other])
      const better = [...everyPairing([...one, ...other])].find((swap) => compareScores(judge(swap), now) < 0)
      if (better) expect.fail(`${JSON.stringify(better)} is a better pairing`)
    }
  }
}

/** The latest round of a bracket holds the winners of the round before, or the best of the standings, and nobody else. */
function checkBracket(state: Tournament) {
  const earlier = { ...state, rounds: state.rounds.slice(0, -1) }
  const round = state.rounds.length
  const dropped = (isCounted: (droppedAfter: number) => boolean) =>
    state.entrants.flatMap(({ playerId, droppedAfter }) =>
      droppedAfter !== null && isCounted(droppedAfter) ? playerId : [],
    )
  const [goneBefore, gone] = [dropped((after) => after < round), dropped(() => true)]
  const due = isBracketRound(state, round - 1)
    ? earlier.rounds.at(-1)!.flatMap((match) => outcomeOf(state, match)!.winnerId ?? [])
    : standingsOf(earlier)
        .map(({ playerId }) => playerId)
        .filter((id) => !goneBefore.includes(id))
        .slice(0, state.settings.topCut ?? Infinity)
  const staying = (ids: string[]) => ids.filter((id) => !gone.includes(id)).sort()
  expect(staying(state.rounds.at(-1)!.flatMap(({ playerIds }) => playerIds))).toEqual(staying(due))
}

function checkPoints(state: Tournament) {
  const counted = state.settings.topCut ? state.rounds.slice(0, leagueLengthOf(state)) : state.rounds
  const points: Record<string, number> = Object.fromEntries(state.entrants.map(({ playerId }) => [playerId, 0]))
  for (const match of counted.flat()) {
    const outcome = outcomeOf(state, match)
    for (const id of match.playerIds)
      points[id]! += isBye(match) || outcome?.winnerId === id ? 3 : Number(outcome?.isDraw ?? 0)
  }
  expect(Object.fromEntries(standingsOf(state).map((standing) => [standing.playerId, standing.points]))).toEqual(points)
}

/** What may happen in the middle of a round: a drop, a late entry, a no-show or a correction. */
function disturb(tournament: TestTournament) {
  const { random, state } = tournament
  const roll = random.below(8)
  const round = 1 + random.below(state.rounds.length)
  const { table, playerIds } = pick(state.rounds[round - 1]!, random)
  if (roll < 2) tournament.rule({ type: 'player-dropped', playerId: pick(state.entrants, random).playerId })
  else if (roll === 2 && takesEntries(state)) tournament.enter(`late${state.entrants.length}`)
  else if (roll === 3)
    tournament.rule({ type: 'no-show-marked', round, table, playerIds: playerIds.slice(random.below(2)) })
  else if (roll < 6)
    tournament.rule({ type: 'result-ruled', round, table, winnerId: pick([...playerIds, null], random) })
}

function playThrough(tournament: TestTournament) {
  const { random } = tournament
  while (statusOf(tournament.state) !== 'finished') {
    const before = tournament.state
    const round = before.rounds.length + 1
    const activeIds = activeIn(before).map(({ playerId }) => playerId)
    const refusal = tournament.pair()
    if (refusal) return expect([refusal, activeIds.length < 2]).toEqual(['too-few-players', true])
    const pairs = tournament.latest.map(({ playerIds }) => playerIds)
    const isBracket = isBracketRound(tournament.state, round)
    if (isBracket) expect(activeIds, 'nobody who dropped is paired').toEqual(expect.arrayContaining(pairs.flat()))
    else expect(pairs.flat().sort(), 'everyone who has not dropped is paired once').toEqual(activeIds.sort())
    if (!isBracket && before.settings.format === 'swiss') checkSwissRound(before, pairs)
    if (openMatches(tournament.state).length > 0) expect(tournament.pair()).toBe('round-open')

    disturb(tournament)
    if (isBracket) checkBracket(tournament.state)
    tournament.finishRound(() => (!isBracket && random.below(6) === 0 ? null : pick([0, 1] as const, random)))
    disturb(tournament)
    if (isBracket) checkBracket(tournament.state)
    // A correction may have paired a table again.
    tournament.finishRound()
    checkPoints(tournament.state)
  }
  expect(tournament.state.rounds.length).toBeLessThanOrEqual(roundCountOf(tournament.state))
}

function checkEveryoneMetOnce(state: Tournament) {
  const met = state.rounds.flat().flatMap((match) => (isBye(match) ? [] : keyOf(match.playerIds)))
  expect(new Set(met).size).toBe(met.length)
  const ids = activeIn(state).map(({ playerId }) => playerId)
  const owed = ids.flatMap((id, at) => ids.slice(at + 1).map((other) => keyOf([id, other])))
  const metKeys = new Set(met)
  expect(owed.filter((key) => !metKeys.has(key))).toEqual([])
}

/** Plays `count` seeded Swiss tournaments of each size class, and fewer of the other formats. */
export function describePairingLaws({ firstSeed, count }: { firstSeed: number; count: number }) {
  function forSeeds(total: number, run: (seed: number, random: Random) => void) {
    for (let seed = firstSeed; seed < firstSeed + total; seed++) {
      try {
        run(seed, seededRandom(-seed))
      } catch (cause) {
        throw new Error(`The tournament of seed ${seed} broke a law`, { cause })
      }
    }
  }

  function play(playerCount: number, settings: Partial<Settings>, seed: number) {
    const tournament = new TestTournament(playerCount, settings, seed)
    playThrough(tournament)
    return tournament.state
  }

  describe(`seeded tournaments with draws, drops, late entries and corrections (from seed ${firstSeed})`, () => {
    it('pairs Swiss rounds of 3 to 10 players as well as brute force does', () => {
      forSeeds(count, (seed, random) => play(3 + random.below(8), { rounds: 2 + random.below(8) }, seed))
    })

    it('keeps the rules of pairing for 11 to 64 players, with or without a top cut', () => {
      forSeeds(count / 5, (seed, random) => play(11 + random.below(54), { topCut: pick([null, 4, 16], random) }, seed))
    })

    it('has everyone in a round robin meet once', () => {
      forSeeds(count / 25, (seed, random) =>
        checkEveryoneMetOnce(play(3 + random.below(62), { format: 'round-robin' }, seed)),
      )
    })

    it('leaves no bracket stale', () => {
      forSeeds(count / 2, (seed, random) => play(3 + random.below(62), { format: 'elimination' }, seed))
      forSeeds(count / 2, (seed, random) => play(3 + random.below(6), { topCut: pick([2, 4, 8], random) }, seed))
    })
  })
}
