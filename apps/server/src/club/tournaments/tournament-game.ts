import type { EnteredList } from '../../storage/entered-list-store'

/** What a game's part of the server gives tournaments. Its rules in core must have `matches` too. */
export interface TournamentGame {
  /** Copies the list that the body of an entry names, or throws an `HttpError`. */
  copyList(body: unknown): Promise<EnteredList>
}

/** By game id. */
export type TournamentGames = ReadonlyMap<string, { tournaments?: TournamentGame }>
