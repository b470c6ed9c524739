import { clone } from '../engine/clone'
import type { Match } from '../protocol/match'
import type { LogLine } from './rulings'
import type { Settings } from './settings'

export interface Entrant {
  playerId: string
  /** Drawn on entering. It seeds a bracket or a round robin, and parts players whom nothing else does. */
  lot: number
  /** How many rounds had been paired when they dropped. Null while they play on. */
  droppedAfter: number | null
}

/** With no winner and no draw, neither player came, and both lose. */
export interface Outcome {
  winnerId: string | null
  isDraw: boolean
}

export interface Pairing {
  /** From 1. In a bracket it is the match's place, so tables 1 and 2 lead to table 1 of the next round. */
  table: number
  /** In the order of their seats. One player alone has a bye. */
  playerIds: string[]
}

export interface PairedMatch extends Pairing {
  /** Its room. A bye has none. */
  code: string | null
  /** The organiser's word, which overrules the room's. */
  verdict: (Outcome & { reason: 'ruled' | 'no-show' | 'dropped' }) | null
}

/** What a room's own record says of its match. */
export interface RoomReport {
  match: Match
  isPlaying: boolean
  isClosed: boolean
}

/** All that is stored. Results stay with their rooms, and standings, brackets and the status are worked out from both. */
export interface TournamentRecord {
  settings: Settings
  organiserId: string
  entrants: Entrant[]
  rounds: PairedMatch[][]
  log: LogLine[]
  /** It was stopped before its last round was over. */
  isCutShort: boolean
}

export interface Tournament extends TournamentRecord {
  /** By room code. */
  reports: Record<string, RoomReport>
}

export function newTournament(settings: Settings, organiserId: string): Tournament {
  return { settings, organiserId, entrants: [], rounds: [], log: [], isCutShort: false, reports: {} }
}

/** One to change. The reports are shared, since only rooms change them. */
export function copyOf({ reports, ...record }: Tournament): Tournament {
  return { ...clone<TournamentRecord>(record), reports }
}

export function isBye({ playerIds }: Pairing): boolean {
  return playerIds.length === 1
}

export function reportOf({ reports }: Tournament, { code }: PairedMatch): RoomReport | undefined {
  return code === null ? undefined : reports[code]
}

/** Undefined until the match is over. */
export function outcomeOf(tournament: Tournament, match: PairedMatch): Outcome | undefined {
  if (match.verdict) return match.verdict
  const winner = isBye(match) ? 0 : reportOf(tournament, match)?.match.result?.winner
  if (winner === undefined) return undefined
  return { winnerId: winner === null ? null : (match.playerIds[winner] ?? null), isDraw: winner === null }
}

/** The matches of the latest round that are not over. */
export function openMatches(tournament: Tournament): PairedMatch[] {
  return tournament.rounds.at(-1)?.filter((match) => !outcomeOf(tournament, match)) ?? []
}

export function findEntrant({ entrants }: Tournament, playerId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.playerId === playerId)
}

/** Those who had not dropped when that round was paired, or have not yet if it is still to come. */
export function idsPlayingIn({ entrants }: Tournament, round: number): Set<string> {
  const playing = entrants.filter(({ droppedAfter }) => droppedAfter === null || droppedAfter >= round)
  return new Set(playing.map(({ playerId }) => playerId))
}

/** Everyone but those who dropped before round 1, in the order of their lots. */
export function fieldOf({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ droppedAfter }) => droppedAfter !== 0).sort((one, other) => one.lot - other.lot)
}
