import { fieldOf, idsPlayingIn, openMatches, outcomeOf, type Tournament } from './tournament'

export type TournamentStatus = 'open' | 'running' | 'finished'

const FEWEST_USUAL_ROUNDS = 3

/** How many rounds halve that many players down to one. */
export function bracketDepthOf(playerCount: number): number {
  return Math.ceil(Math.log2(Math.max(playerCount, 2)))
}

/** With an odd number, everyone sits one round out. */
function roundRobinLengthOf(playerCount: number): number {
  return Math.max(1, playerCount % 2 === 0 ? playerCount - 1 : playerCount)
}

/** Enough to leave one player unbeaten at most: 3 rounds up to 8 players, 4 up to 16, and so on. */
function usualRoundsOf(playerCount: number): number {
  return Math.min(Math.max(FEWEST_USUAL_ROUNDS, bracketDepthOf(playerCount)), roundRobinLengthOf(playerCount))
}

/** How many rounds come before the bracket. Late entries and drops do not change it. */
export function leagueLengthOf(tournament: Tournament): number {
  const { format, rounds } = tournament.settings
  if (format === 'elimination') return 0
  const starters = tournament.rounds[0]?.flatMap(({ playerIds }) => playerIds) ?? fieldOf(tournament)
  return format === 'swiss' ? (rounds ?? usualRoundsOf(starters.length)) : roundRobinLengthOf(starters.length)
}

/** How many players the bracket starts with; 0 if there is none. */
export function bracketSizeOf(tournament: Tournament): number {
  const { format, topCut } = tournament.settings
  if (format !== 'elimination' && topCut === null) return 0
  return Math.min(topCut ?? Infinity, idsPlayingIn(tournament, leagueLengthOf(tournament) + 1).size)
}

export function isBracketRound(tournament: Tournament, round: number): boolean {
  return round > leagueLengthOf(tournament)
}

export function roundCountOf(tournament: Tournament): number {
  const bracketSize = bracketSizeOf(tournament)
  return leagueLengthOf(tournament) + (bracketSize < 2 ? 0 : bracketDepthOf(bracketSize))
}

/** By table: who goes on from the latest round of the bracket. */
export function advancingIds(tournament: Tournament): Map<number, string> {
  const playing = idsPlayingIn(tournament, tournament.rounds.length + 1)
  const advancing = new Map<number, string>()
  for (const match of tournament.rounds.at(-1) ?? []) {
    const winnerId = outcomeOf(tournament, match)?.winnerId
    if (winnerId && playing.has(winnerId)) advancing.set(match.table, winnerId)
  }
  return advancing
}

export function statusOf(tournament: Tournament): TournamentStatus {
  const round = tournament.rounds.length
  if (tournament.isCutShort) return 'finished'
  if (round === 0) return 'open'
  if (openMatches(tournament).length > 0) return 'running'
  // Drops can leave a bracket with one player before its final.
  const hasMore = isBracketRound(tournament, round)
    ? advancingIds(tournament).size > 1
    : round < roundCountOf(tournament)
  return hasMore ? 'running' : 'finished'
}

/** Whether a new player could still be paired: before round 1, or while a Swiss round is yet to come. */
export function takesEntries(tournament: Tournament): boolean {
  const { rounds, settings, isCutShort } = tournament
  if (isCutShort) return false
  return rounds.length === 0 || (settings.format === 'swiss' && rounds.length < leagueLengthOf(tournament))
}
