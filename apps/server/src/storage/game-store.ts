import type { GameResult, RecordFacts } from '@playuniare/core/engine'
import type { Database } from './database'
import type { Tables } from './tables'

/** A game as one of its players may look it up. */
export interface PlayedGame extends Omit<Tables['games'], 'result'> {
  game: string
  result: GameResult | null
  /** That player's seat. */
  seat: number
  /** When they took it over from a bot, or 0. */
  seatedSeq: number
  /** What the game adds to their record, as of entry `factsSeq`. */
  facts: RecordFacts
  factsSeq: number
  seatCount: number
  players: Tables['gamePlayers'][]
}

export type FoundFacts = Pick<PlayedGame, 'roomCode' | 'gameNumber' | 'facts' | 'factsSeq'>

interface Filter {
  roomCode?: string
  gameNumber?: number
  startedBefore?: number
}

/** Game records. Every question names a player, and gets only games which that player played. */
export class GameStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  async find(playerId: string, roomCode: string, gameNumber: number): Promise<PlayedGame | undefined> {
    const [game] = await this.list(playerId, { roomCode, gameNumber }, 1)
    return game
  }

  /** The latest first. */
  async list(playerId: string, filter: Filter, limit: number): Promise<PlayedGame[]> {
    const { roomCode, gameNumber, startedBefore = Number.MAX_SAFE_INTEGER } = filter
    const { sql } = this.#database
    const games = await sql
      .selectFrom('gamePlayers as own')
      .innerJoin('games', (join) =>
        join.onRef('games.roomCode', '=', 'own.roomCode').onRef('games.gameNumber', '=', 'own.gameNumber'),
      )
      .innerJoin('rooms', 'rooms.code', 'own.roomCode')
      .selectAll('games')
      .select(['own.seat', 'own.seatedSeq', 'own.facts', 'own.factsSeq', 'rooms.game', 'rooms.seatCount'])
      .where((row) => row.and({ 'own.playerId': playerId, 'own.roomCode': roomCode, 'own.gameNumber': gameNumber }))
      .where('startedAt', '<', startedBefore)
      .orderBy('startedAt', 'desc')
      .limit(limit)
      .execute()
    if (games.length === 0) return []
    const players = await sql
      .selectFrom('gamePlayers')
      .selectAll()
      .where((row) => row.or(games.map((game) => row.and({ roomCode: game.roomCode, gameNumber: game.gameNumber }))))
      .execute()
    return games.map((game) => ({
      ...game,
      result: game.result === null ? null : JSON.parse(game.result),
      facts: game.facts === null ? {} : JSON.parse(game.facts),
      players: players.filter((player) => player.roomCode === game.roomCode && player.gameNumber === game.gameNumber),
    }))
  }

  async saveFacts(playerId: string, found: FoundFacts[]): Promise<void> {
    await this.#database.commit(async (sql) => {
      for (const { roomCode, gameNumber, facts, factsSeq } of found) {
        await sql
          .updateTable('gamePlayers')
          .set({ facts: JSON.stringify(facts), factsSeq })
          .where((row) => row.and({ playerId, roomCode, gameNumber }))
          .execute()
      }
    })
  }

  async setConsent(playerId: string, roomCode: string, gameNumber: number, isGiven: boolean): Promise<void> {
    await this.#database.commit((sql) =>
      sql
        .updateTable('gamePlayers')
        .set({ hasConsented: Number(isGiven) })
        .where((row) => row.and({ playerId, roomCode, gameNumber }))
        .execute(),
    )
  }
}
