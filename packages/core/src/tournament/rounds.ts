import type { Random } from '../engine/random'
import { pairBracket } from './bracket'
import type { TournamentRefusal } from './refusals'
import { pairRoundRobin } from './round-robin'
import { isBracketRound, statusOf } from './schedule'
import { MIN_ENTRANTS } from './settings'
import { pairSwiss } from './swiss'
import { idsPlayingIn, openMatches, type PairedMatch, type Tournament } from './tournament'

/** Why that round cannot be paired now. */
export function checkNextRound(tournament: Tournament, round: number): TournamentRefusal | undefined {
  if (statusOf(tournament) === 'finished') return 'tournament-over'
  if (openMatches(tournament).length > 0) return 'round-open'
  if (round !== tournament.rounds.length + 1) return 'wrong-round'
  if (idsPlayingIn(tournament, round).size < MIN_ENTRANTS) return 'too-few-players'
}

/** The matches of the next round, which have no rooms yet. Ask `checkNextRound` first. */
export function pairNextRound(tournament: Tournament, random: Random): PairedMatch[] {
  const pairLeague = tournament.settings.format === 'swiss' ? pairSwiss : pairRoundRobin
  const pair = isBracketRound(tournament, tournament.rounds.length + 1) ? pairBracket : pairLeague
  return pair(tournament, random).map((pairing) => ({ ...pairing, code: null, verdict: null }))
}
