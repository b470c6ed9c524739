import { z } from 'zod'
import { leagueLengthOf } from './schedule'
import { fieldOf, isBye, type Outcome, outcomeOf, type PairedMatch, type Tournament } from './tournament'

const WIN_POINTS = 3
const DRAW_POINTS = 1
const LOWEST_WIN_RATE = 1 / 3
/** Rates that are closer than this are equal, and differ only by rounding. */
const RATE_TOLERANCE = 1e-9

export const standingSchema = z.object({
  playerId: z.string(),
  /** From 1. Players who are level on everything share one. */
  place: z.int(),
  points: z.int(),
  /** Byes among them. */
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  byes: z.int(),
  /** The mean of the opponents' match-win rates, from 0 to 1. */
  opponentsWinRate: z.number(),
  /** The mean of the opponents' `opponentsWinRate`. */
  opponentsOpponentsWinRate: z.number(),
  isDropped: z.boolean(),
})
export type Standing = z.infer<typeof standingSchema>

interface Tally extends Pick<Standing, 'wins' | 'losses' | 'draws' | 'byes'> {
  /** One for each match that was played. */
  opponents: Tally[]
}

function count(tally: Tally, playerId: string, match: PairedMatch, { winnerId, isDraw }: Outcome): void {
  if (isBye(match)) tally.byes++
  if (isDraw) tally.draws++
  else if (winnerId === playerId) tally.wins++
  else tally.losses++
}

/** By player, in the order of their lots. A top cut decides places only, so its matches are not counted. */
function tallyMatches(tournament: Tournament): Map<string, Tally> {
  const { settings, rounds } = tournament
  const tallies = new Map<string, Tally>(
    fieldOf(tournament).map(({ playerId }) => [playerId, { wins: 0, losses: 0, draws: 0, byes: 0, opponents: [] }]),
  )
  for (const match of (settings.topCut ? rounds.slice(0, leagueLengthOf(tournament)) : rounds).flat()) {
    const outcome = outcomeOf(tournament, match)
    if (!outcome) continue
    const sides = match.playerIds.flatMap((playerId) => tallies.get(playerId) ?? [])
    for (const playerId of match.playerIds) {
      const tally = tallies.get(playerId)
      if (!tally) continue
      count(tally, playerId, match, outcome)
      tally.opponents.push(...sides.filter((side) => side !== tally))
    }
  }
  return tallies
}

const pointsOf = ({ wins, draws }: Tally): number => wins * WIN_POINTS + draws * DRAW_POINTS

function winRateOf(tally: Tally): number {
  const playedPoints = pointsOf(tally) - tally.byes * WIN_POINTS
  return Math.max(LOWEST_WIN_RATE, playedPoints / (tally.opponents.length * WIN_POINTS))
}

function meanOverOpponents({ opponents }: Tally, figureOf: (opponent: Tally) => number): number {
  return opponents.reduce((sum, opponent) => sum + figureOf(opponent), 0) / Math.max(opponents.length, 1)
}

/** By player: how far they got in the bracket. Each round has two steps: beaten in it, then unbeaten in it. */
function bracketProgress(tournament: Tournament, droppedIds: Set<string>): Map<string, number> {
  const progress = new Map<string, number>()
  tournament.rounds.slice(leagueLengthOf(tournament)).forEach((matches, index) => {
    for (const match of matches) {
      const outcome = outcomeOf(tournament, match)
      for (const playerId of match.playerIds) {
        const hasWon = outcome?.winnerId === playerId
        // A winner who plays on stands in the next round already.
        const round = index + (hasWon && !droppedIds.has(playerId) ? 2 : 1)
        const isUnbeaten = hasWon || !outcome
        progress.set(playerId, 2 * round + Number(isUnbeaten))
      }
    }
  })
  return progress
}

/** Best first: by the bracket, then points, then the two rates. */
export function standingsOf(tournament: Tournament): Standing[] {
  const dropped = tournament.entrants.filter(({ droppedAfter }) => droppedAfter !== null)
  const droppedIds = new Set(dropped.map(({ playerId }) => playerId))
  const progress = bracketProgress(tournament, droppedIds)
  const tallies = tallyMatches(tournament)
  const opponentsRates = new Map([...tallies.values()].map((tally) => [tally, meanOverOpponents(tally, winRateOf)]))
  const opponentsRateOf = (tally: Tally): number => opponentsRates.get(tally) ?? 0
  const standings = [...tallies].map(([playerId, tally]): Standing => {
    const { wins, losses, draws, byes } = tally
    return {
      playerId,
      place: 0,
      points: pointsOf(tally),
      wins,
      losses,
      draws,
      byes,
      opponentsWinRate: opponentsRateOf(tally),
      opponentsOpponentsWinRate: meanOverOpponents(tally, opponentsRateOf),
      isDropped: droppedIds.has(playerId),
    }
  })

  const compare = (one: Standing, other: Standing): number =>
    [
      (progress.get(other.playerId) ?? 0) - (progress.get(one.playerId) ?? 0),
      other.points - one.points,
      other.opponentsWinRate - one.opponentsWinRate,
      other.opponentsOpponentsWinRate - one.opponentsOpponentsWinRate,
    ].find((difference) => Math.abs(difference) > RATE_TOLERANCE) ?? 0
  standings.sort(compare).forEach((standing, index) => {
    const above = standings[index - 1]
    standing.place = above && compare(above, standing) === 0 ? above.place : index + 1
  })
  return standings
}
