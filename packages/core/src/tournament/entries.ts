import type { Random } from '../engine/random'
import type { TournamentRefusal } from './refusals'
import { leagueLengthOf, statusOf, takesEntries } from './schedule'
import { maxEntrantsOf } from './settings'
import { copyOf, fieldOf, findEntrant, openMatches, type Tournament } from './tournament'

const LOT_COUNT = 2 ** 32

const isFull = (tournament: Tournament): boolean => fieldOf(tournament).length >= maxEntrantsOf(tournament.settings)

/** Until round 1 a player may enter again, as they do to replace their list. A late entry starts with no points. */
export function enter(
  tournament: Tournament,
  playerId: string,
  { now, random }: { now: number; random: Random },
): Tournament | TournamentRefusal {
  const entrant = findEntrant(tournament, playerId)
  const isLate = tournament.rounds.length > 0
  if (statusOf(tournament) === 'finished') return 'tournament-over'
  if (entrant && entrant.droppedAfter !== null) return 'entry-dropped'
  if (entrant) return isLate ? 'entry-locked' : tournament
  if (!takesEntries(tournament)) return 'entry-closed'
  if (isFull(tournament)) return 'tournament-full'
  const after = copyOf(tournament)
  after.entrants.push({ playerId, lot: random.below(LOT_COUNT), droppedAfter: null })
  if (isLate) after.log.push({ at: now, happening: { type: 'player-entered-late', playerId } })
  return after
}

/** In place. Their results stand, a match that they have open is lost, and they are paired no more. */
export function drop(tournament: Tournament, playerId: string): TournamentRefusal | undefined {
  const entrant = findEntrant(tournament, playerId)
  if (!entrant) return 'not-entered'
  const match = openMatches(tournament).find(({ playerIds }) => playerIds.includes(playerId))
  const winnerId = match?.playerIds.find((id) => id !== playerId)
  if (match && winnerId) match.verdict = { winnerId, isDraw: false, reason: 'dropped' }
  entrant.droppedAfter ??= tournament.rounds.length
}

/** A player's own choice. Before round 1 it leaves no trace, and they may enter again. */
export function leave(tournament: Tournament, playerId: string, now: number): Tournament | TournamentRefusal {
  const status = statusOf(tournament)
  if (findEntrant(tournament, playerId)?.droppedAfter !== null) return tournament
  if (status === 'finished') return 'tournament-over'
  if (status === 'open')
    return { ...tournament, entrants: tournament.entrants.filter((entrant) => entrant.playerId !== playerId) }
  const after = copyOf(tournament)
  after.log.push({ at: now, happening: { type: 'player-left', playerId } })
  return drop(after, playerId) ?? after
}

/** In place. A round robin keeps the place of whoever was in its draw. A bracket keeps nobody's. */
export function readmit(tournament: Tournament, playerId: string): TournamentRefusal | undefined {
  const entrant = findEntrant(tournament, playerId)
  if (!entrant) return 'not-entered'
  const wasInField = entrant.droppedAfter !== 0
  const hasPlace = wasInField && tournament.rounds.length < leagueLengthOf(tournament)
  if (!hasPlace && !takesEntries(tournament)) return 'entry-closed'
  if (!wasInField && isFull(tournament)) return 'tournament-full'
  entrant.droppedAfter = null
}
