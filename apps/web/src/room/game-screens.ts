import type { AnyGame, ResourceName, Seat, Typed } from '@playuniare/core/engine'
import { type GameId, gameIds, isGameId, loadGame } from '@playuniare/core/games'
import type { HistoryEntry, Refusal } from '@playuniare/core/protocol'
import type { Component } from 'vue'
import { defineContext } from '@/platform/context'
import type { LogContext } from './log/log-line'
import type { RecordTopicsOf } from './record-topics'

/** What a room needs of its game. Its components read the room store. */
export interface GameScreens {
  /** Fills its parent. It may emit `playback-changed` with `true` while it animates events, which holds the result back. */
  Table: Component
  /** This seat's choices and the host's options. */
  LobbySetup: Component
  /** Shown on the result screen. */
  ResultDetails?: Component
  /** `ResultDetails` ranks the players itself. */
  hasRanking?: boolean
  /** `ResultDetails` has a picture of the ending, so the screen draws none. */
  hasResultPicture?: boolean
  /** Classes that keep the room's banners and its "Show the result" clear of what matters on this table. */
  places?: { banners: string; resultButton: string }
  /** Stands in for the server's `resolve` in solo play. */
  resolveSolo?(name: ResourceName): Promise<unknown>
  /** Sent for each seat of a new solo room, before it is readied. */
  soloOpening?(seat: Seat, seatCount: number): Typed[]
  /** Sent once on sitting in an online lobby. */
  lobbyOpening?(view: unknown, seat: Seat): Typed[]
  /** The moments of a replay worth jumping to. `step` is how many entries have been played by then. */
  markers(entries: readonly HistoryEntry[]): { step: number; label: string }[]
  /** An entry's log lines as plain text, for the prompt that asks to undo them. */
  describeEntry(entry: HistoryEntry, context: LogContext): string[]
  /** Words one of the tiebreaks of its matches. */
  nameTiebreak?(name: string): string | undefined
  /** False for a move that is surely another seat's, which then does not light Undo. */
  mayBeMoveOf?(entry: HistoryEntry, seat: number): boolean
  /** Words the game's own reasons for a refusal. */
  describeRefusal?(refusal: Refusal): string | undefined
}

export interface LoadedGame {
  game: AnyGame
  screens: GameScreens
}

/** What a tournament's page needs of its game. */
export interface TournamentScreens {
  /** Emits `entry-picked` with the body of an entry. */
  EntryPicker: Component
  /** Shows the `list` that a player entered. */
  EnteredList: Component
}

/** What every page knows of a game. It is small: the rest loads with the game's first room. */
export interface GameListing {
  title(): string
  /** Its place on the home page. */
  Tile: Component
  /** Its players are partners, and lists name them so. */
  isCooperative?: boolean
  /** Pages of its own that the header links to. */
  links?: { to: string; label(): string }[]
  loadScreens(): Promise<GameScreens>
  /** Words the facts of its records, for the filters, win rates and export of "My games". */
  loadRecordTopics?(): Promise<RecordTopicsOf>
  /** Only if tournaments are held for it. */
  tournamentScreens?: TournamentScreens
}

export interface Games {
  titleOf(id: string): string
  isCooperative(id: string): boolean
  /** Fetches a game's rules and screens. */
  load(id: string): Promise<LoadedGame>
  loadRecordTopics(id: string): Promise<RecordTopicsOf | undefined>
  tournamentGameIds: string[]
  tournamentScreensOf(id: string): TournamentScreens | undefined
}

/** The root provides the list, so that nothing below it has to name a game. */
export const [provideGames, useGames] = defineContext('games', (listings: Record<GameId, GameListing>): Games => ({
  titleOf: (id) => (isGameId(id) ? listings[id].title() : id),
  isCooperative: (id) => isGameId(id) && listings[id].isCooperative === true,
  loadRecordTopics: async (id) => (isGameId(id) ? listings[id].loadRecordTopics?.() : undefined),
  tournamentGameIds: gameIds.filter((id) => listings[id].tournamentScreens),
  tournamentScreensOf: (id) => (isGameId(id) ? listings[id].tournamentScreens : undefined),
  async load(id) {
    const [game, screens] = await Promise.all([loadGame(id), isGameId(id) ? listings[id].loadScreens() : undefined])
    if (!game || !screens) throw new Error(`This release has no game "${id}"`)
    return { game, screens }
  },
}))
