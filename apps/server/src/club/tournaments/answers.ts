import { distinctName } from '@playuniare/core/protocol'
import {
  areListsPublished,
  type Call,
  findEntrant,
  isBye,
  leagueLengthOf,
  openMatches,
  reportOf,
  roundCountOf,
  standingsOf,
  statusOf,
  takesEntries,
  type TournamentSummary,
  type TournamentView,
  viewRounds,
} from '@playuniare/core/tournament'
import type { Store } from '../../storage/store'
import type { StoredTournament } from '../../storage/tournament-store'

/** Everyone is told the same, the organiser too, but for the name of their own list. */
export async function viewTournament(
  store: Store,
  { tournamentId, tournament }: StoredTournament,
  viewerId: string,
): Promise<TournamentView> {
  const { settings, organiserId, entrants, log, isCutShort, reports } = tournament
  const status = statusOf(tournament)
  const names = await store.players.namesOf([organiserId, ...entrants.map(({ playerId }) => playerId)])
  const isPublished = areListsPublished(tournament)
  const listNames = await store.tournaments.lists.namesIn(tournamentId, isPublished ? undefined : viewerId)
  const shares = status === 'finished' ? await store.shares.listIn(Object.keys(reports)) : []
  const personOf = (playerId: string): TournamentView['organiser'] => ({ playerId, name: names.get(playerId) ?? '' })
  return {
    tournamentId,
    settings,
    status,
    isCutShort,
    takesEntries: takesEntries(tournament),
    roundCount: roundCountOf(tournament),
    leagueLength: leagueLengthOf(tournament),
    organiser: personOf(organiserId),
    entrants: entrants.map(({ playerId, droppedAfter }) => ({
      ...personOf(playerId),
      isDropped: droppedAfter !== null,
      listName: droppedAfter === 0 && playerId !== viewerId ? null : (listNames.get(playerId) ?? null),
    })),
    rounds: viewRounds(tournament),
    standings: standingsOf(tournament),
    replays: shares.map(({ roomCode, gameNumber, shareId }) => ({ code: roomCode, gameNumber, shareId })),
    log,
    now: Date.now(),
  }
}

export function summarize(
  { tournamentId, createdAt, tournament }: StoredTournament,
  playerId: string,
): TournamentSummary {
  const { settings, organiserId, rounds } = tournament
  const standings = standingsOf(tournament)
  return {
    tournamentId,
    settings,
    status: statusOf(tournament),
    createdAt,
    playerCount: standings.length,
    round: rounds.length,
    isOrganiser: organiserId === playerId,
    standing: (rounds.length > 0 && standings.find((standing) => standing.playerId === playerId)) || null,
  }
}

/** The player's open match, or their bye for as long as the others play. */
export async function findCall(
  store: Store,
  { tournamentId, tournament }: StoredTournament,
  playerId: string,
): Promise<Call | undefined> {
  const { settings, rounds } = tournament
  const open = openMatches(tournament)
  const match = rounds.at(-1)?.find(({ playerIds }) => playerIds.includes(playerId))
  if (!match || findEntrant(tournament, playerId)?.droppedAfter !== null) return undefined
  if (isBye(match) ? open.length === 0 : !open.includes(match) || reportOf(tournament, match)?.isClosed)
    return undefined
  const people = [...(await store.players.namesOf(match.playerIds))].map(([id, name]) => ({ playerId: id, name }))
  const opponent = people.find((person) => person.playerId !== playerId)
  return {
    tournamentId,
    tournamentName: settings.name,
    round: rounds.length,
    table: match.table,
    code: match.code,
    opponent: opponent ? distinctName(opponent, people) : null,
  }
}
