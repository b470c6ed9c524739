import type { MatchView, RoundView } from './http'
import { isBracketRound, roundCountOf, statusOf } from './schedule'
import { isBye, outcomeOf, type PairedMatch, reportOf, type RoomReport, type Tournament } from './tournament'

function stateOf(report: RoomReport | undefined): MatchView['state'] {
  if (report?.isClosed) return 'closed'
  if (report?.match.overtime) return 'overtime'
  return report?.isPlaying || report?.match.gameCount ? 'playing' : 'waiting'
}

function viewMatch(tournament: Tournament, match: PairedMatch): MatchView {
  const { table, code, playerIds, verdict } = match
  const report = reportOf(tournament, match)
  const outcome = outcomeOf(tournament, match)
  const { wins = [], overtime, deadline = null, result } = report?.match ?? {}
  const state = outcome ? 'over' : stateOf(report)
  return {
    table,
    code,
    playerIds,
    winnerId: outcome?.winnerId ?? null,
    isDraw: outcome?.isDraw ?? false,
    state,
    reason: isBye(match) ? 'bye' : (verdict?.reason ?? result?.reason ?? null),
    wins,
    deadline: state === 'over' || state === 'closed' ? null : (overtime?.endsAt ?? deadline),
  }
}

export function viewRounds(tournament: Tournament): RoundView[] {
  const roundCount = roundCountOf(tournament)
  return tournament.rounds.map((matches, index) => ({
    number: index + 1,
    bracketSize: isBracketRound(tournament, index + 1) ? 2 ** (roundCount - index) : null,
    matches: matches.map((match) => viewMatch(tournament, match)),
  }))
}

/** One that was called off before round 1 shows none: its players entered them to play. */
export function areListsPublished(tournament: Tournament): boolean {
  return tournament.settings.publishesLists && tournament.rounds.length > 0 && statusOf(tournament) === 'finished'
}
