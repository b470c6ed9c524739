import { pairBracket } from './bracket'
import { drop, readmit } from './entries'
import type { TournamentRefusal } from './refusals'
import { MAX_RULINGS, type Ruling, type RulingOf } from './rulings'
import { isBracketRound, leagueLengthOf, statusOf } from './schedule'
import {
  copyOf,
  findEntrant,
  idsPlayingIn,
  isBye,
  openMatches,
  outcomeOf,
  type PairedMatch,
  type Pairing,
  reportOf,
  type Tournament,
} from './tournament'

type Refused = TournamentRefusal | undefined
type ResultRuling = RulingOf<'result-ruled' | 'no-show-marked'>

function findMatch({ rounds }: Tournament, { round, table }: ResultRuling): PairedMatch | undefined {
  return rounds[round - 1]?.find((match) => match.table === table && !isBye(match))
}

function verdictOf(ruling: ResultRuling, { playerIds }: Pairing): NonNullable<PairedMatch['verdict']> {
  if (ruling.type === 'result-ruled')
    return { winnerId: ruling.winnerId, isDraw: ruling.winnerId === null, reason: 'ruled' }
  return { winnerId: playerIds.find((id) => !ruling.playerIds.includes(id)) ?? null, isDraw: false, reason: 'no-show' }
}

function hasBegun(tournament: Tournament, match: PairedMatch): boolean {
  const report = reportOf(tournament, match)
  if (!report) return false
  return report.isPlaying || report.match.gameCount > 0 || outcomeOf(tournament, match) !== undefined
}

/** The tables of a round of the bracket that would have had other players, had the correction come before it. */
function tablesChangedIn(round: number, before: Tournament, after: Tournament): Pairing[] {
  const pairingsOf = (tournament: Tournament): Pairing[] =>
    pairBracket({ ...tournament, rounds: tournament.rounds.slice(0, round - 1) })
  const idsAt = (pairings: Pairing[], table: number): string[] =>
    pairings.find((pairing) => pairing.table === table)?.playerIds ?? []
  const [old, fresh] = [pairingsOf(before), pairingsOf(after)]
  return [...new Set([...old, ...fresh].map(({ table }) => table))]
    .map((table) => ({ table, playerIds: idsAt(fresh, table) }))
    .filter(({ table, playerIds }) => String(playerIds.toSorted()) !== String(idsAt(old, table).toSorted()))
}

/** Pairs again the matches of the bracket that a correction reaches, unless one of them has begun. */
function mendBracket(before: Tournament, after: Tournament, now: number): Refused {
  const latest = after.rounds.length
  for (let round = leagueLengthOf(after) + 1; round <= latest; round++) {
    const changed = tablesChangedIn(round, before, after)
    if (changed.length === 0) continue
    const tables = changed.map(({ table }) => table)
    const matches = after.rounds[round - 1] ?? []
    if (round < latest || matches.some((match) => tables.includes(match.table) && hasBegun(after, match)))
      // No round of a finished tournament can be taken back, which is what `bracket-played` advises.
      return statusOf(before) === 'finished' ? 'tournament-over' : 'bracket-played'
    const playing = idsPlayingIn(after, round + 1)
    const fresh = changed
      .map(({ table, playerIds }) => ({ table, playerIds: playerIds.filter((id) => playing.has(id)) }))
      .filter(({ playerIds }) => playerIds.length > 0)
      .map((pairing) => ({ ...pairing, code: null, verdict: null }))
    const kept = matches.filter(({ table }) => !tables.includes(table))
    after.rounds[round - 1] = [...kept, ...fresh].sort((one, other) => one.table - other.table)
    after.log.push({ at: now, happening: { type: 'tables-paired-again', round, tables } })
  }
}

function ruleOnResult(before: Tournament, after: Tournament, ruling: ResultRuling, now: number): Refused {
  const match = findMatch(after, ruling)
  if (!match) return 'no-such-table'
  const namedIds = ruling.type === 'result-ruled' ? [ruling.winnerId] : ruling.playerIds
  if (namedIds.some((id) => id !== null && !match.playerIds.includes(id))) return 'not-at-table'
  match.verdict = verdictOf(ruling, match)
  if (match.verdict.isDraw && isBracketRound(after, ruling.round)) return 'needs-winner'
  return mendBracket(before, after, now)
}

function withdrawRound(tournament: Tournament, round: number): Refused {
  if (round !== tournament.rounds.length) return 'wrong-round'
  tournament.rounds.pop()
  for (const entrant of tournament.entrants) if (entrant.droppedAfter === round) entrant.droppedAfter--
}

/** The matches whose clocks a ruling would put back. */
export function matchesGivenTime(tournament: Tournament, { round, table }: RulingOf<'time-added'>): PairedMatch[] {
  if (tournament.settings.minutes === null || round !== tournament.rounds.length) return []
  return openMatches(tournament).filter((match) => table === null || match.table === table)
}

/** As after a double click. */
function isAlreadySo(tournament: Tournament, ruling: Ruling): boolean {
  switch (ruling.type) {
    case 'result-ruled':
    case 'no-show-marked': {
      const match = findMatch(tournament, ruling)
      if (!match?.verdict) return false
      const { winnerId, reason } = verdictOf(ruling, match)
      return match.verdict.winnerId === winnerId && match.verdict.reason === reason
    }
    case 'player-dropped':
      return typeof findEntrant(tournament, ruling.playerId)?.droppedAfter === 'number'
    case 'player-added':
      return findEntrant(tournament, ruling.playerId)?.droppedAfter === null
    case 'tournament-ended':
      return tournament.isCutShort
    default:
      return false
  }
}

function carryOut(before: Tournament, after: Tournament, ruling: Ruling, now: number): Refused {
  if (ruling.type === 'result-ruled' || ruling.type === 'no-show-marked')
    return ruleOnResult(before, after, ruling, now)
  if (statusOf(before) === 'finished') return 'tournament-over'
  switch (ruling.type) {
    case 'time-added':
      return matchesGivenTime(after, ruling).length > 0 ? undefined : 'no-clock'
    case 'player-dropped':
      return drop(after, ruling.playerId)
    case 'player-added':
      return readmit(after, ruling.playerId)
    case 'round-withdrawn':
      return withdrawRound(after, ruling.round)
    case 'tournament-ended':
      return void (after.isCutShort = true)
  }
}

/** The tournament after the ruling, which is in its log; the same tournament if there was nothing to change. */
export function decideRuling(before: Tournament, ruling: Ruling, now: number): Tournament | TournamentRefusal {
  if (isAlreadySo(before, ruling)) return before
  const isWayOut = ruling.type === 'player-dropped' || ruling.type === 'tournament-ended'
  if (before.log.length >= MAX_RULINGS && !isWayOut) return 'too-many-rulings'
  const after = copyOf(before)
  after.log.push({ at: now, happening: ruling })
  const refusal = carryOut(before, after, ruling, now)
  if (refusal) return refusal
  // Its lists may have been published, so nothing more is played once a tournament is over.
  const isReopened = statusOf(after) !== 'finished' || openMatches(after).some(({ code }) => code === null)
  return statusOf(before) === 'finished' && isReopened ? 'tournament-over' : after
}
