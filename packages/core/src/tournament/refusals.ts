import { MAX_RULINGS } from './rulings'
import { MAX_ENTRANTS, MAX_ROUND_ROBIN_ENTRANTS, MIN_ENTRANTS } from './settings'

/** Why a tournament cannot do what was asked. Pages word the code; the English is for programs. */
export const TOURNAMENT_REFUSALS = {
  'tournament-over': 'The tournament is over',
  'tournament-full': `A tournament takes at most ${MAX_ENTRANTS} players, and a round robin ${MAX_ROUND_ROBIN_ENTRANTS}`,
  'entry-closed': 'A late entry can be placed only in a Swiss tournament, while a Swiss round is still to come',
  'entry-locked': 'An entry cannot be replaced once round 1 is paired',
  'entry-dropped': 'You were dropped from this tournament, and only its organiser can add you again',
  'not-entered': 'That player has not entered this tournament',
  'too-few-players': `A round needs at least ${MIN_ENTRANTS} players`,
  'round-open': 'The current round has matches that are not over',
  'wrong-round': 'Only the next round can be paired, and only the latest taken back',
  'no-such-table': 'That round has no match at that table',
  'not-at-table': 'That player is not at that table',
  'needs-winner': 'An elimination match cannot be drawn',
  'bracket-played': 'That would change a match of the bracket that has begun; take its round back first',
  'no-clock': 'No clock is running there',
  'too-many-rulings': `A tournament takes at most ${MAX_RULINGS} rulings`,
}
export type TournamentRefusal = keyof typeof TOURNAMENT_REFUSALS
