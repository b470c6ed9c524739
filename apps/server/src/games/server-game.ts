import type { Command } from 'commander'
import type { TournamentGame } from '../club/tournaments/tournament-game'
import type { Language, Previewers } from '../http/link-previews'
import type { Routes } from '../http/routes'
import type { Services } from '../http/services'
import type { GameTable } from '../storage/schema'

/**
 * What a game adds to the server, beyond its rules in core. Every member is optional. Each run of the command line
 * loads this object, so its functions import their work when they are called.
 */
export interface ServerGame {
  /** Its name in the link previews of invites and replays. */
  title?: Record<Language, string>
  /** Called once, as the server starts. It adds the game's routes, and a throw stops the start. */
  serve?(routes: Routes, services: Services): Promise<ServedGame>
  tables?: GameTable[]
  /** Adds commands to `playuniare`, or to `playuniare simulate`. */
  addCommands?(commands: { program: Command; simulate: Command }): void
}

export interface ServedGame {
  /** Fetches what the game's `needs` asks for, by its `kind`. Undefined if there is no such thing. */
  resources?: Record<string, (wanted: { id: string; playerId: string }) => Promise<unknown>>
  /** Fields that the game adds to `GET /api/config`. */
  config?: object
  /** Without it, no tournament is held for the game. */
  tournaments?: TournamentGame
  /** The link previews of the game's own pages. */
  previewers?: Previewers
}
