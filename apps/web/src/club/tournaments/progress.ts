import type { MatchView, TournamentView } from '@playuniare/core/tournament'

export function openMatchesOf({ rounds, status }: TournamentView): MatchView[] {
  return status === 'running' ? (rounds.at(-1)?.matches.filter(({ state }) => state !== 'over') ?? []) : []
}

/** The first round of a bracket can be mostly byes, which would bury its few tables. */
export function tablesBeforeByes(matches: MatchView[]): MatchView[] {
  return [...matches.filter(({ code }) => code !== null), ...matches.filter(({ code }) => code === null)]
}

/** When the round's time is up. A table that was given more, or is in its extra turns, shows a clock of its own. */
export function roundDeadlineOf(view: TournamentView): number | undefined {
  const timed = openMatchesOf(view).filter(({ deadline }) => deadline !== null)
  // Extra turns begin only once time is up.
  const deadlines = timed.map(({ state, deadline }) => (state === 'overtime' ? 0 : Number(deadline)))
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined
}

/** Those in first place, once that is final. A bye alone wins no tournament that was ended early. */
export function championIdsOf({ status, isCutShort, standings }: TournamentView): string[] {
  const first = standings.filter(
    ({ place, points, wins, byes }) => place === 1 && (isCutShort ? wins > byes : points > 0),
  )
  return status === 'finished' ? first.map(({ playerId }) => playerId) : []
}
