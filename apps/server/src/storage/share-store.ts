import { isBotId } from '@playuniare/core/engine'
import { newId } from '../platform/random'
import type { Database } from './database'
import type { Tables } from './tables'

const SHARE_ID = /^[A-Za-z0-9]{1,40}$/

interface GameName {
  roomCode: string
  gameNumber: number
}

/** A finished game whose players all agree to its link. */
export interface SharedGame {
  roomCode: string
  game: string
  startSeq: number
  endSeq: number
  players: Tables['gamePlayers'][]
}

/** A bot has nothing to agree to. */
export function agreesToShare({ playerId, isSharing }: Tables['gamePlayers']): boolean {
  return isSharing === 1 || isBotId(playerId)
}

/** The links of finished games. A game has one for as long as all its players agree. */
export class ShareStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** The last agreement makes the link, and any withdrawal ends it. A later link is a new one, so an old one stays dead. */
  async setAgreement(playerId: string, { roomCode, gameNumber }: GameName, isAgreed: boolean): Promise<void> {
    await this.#database.commit(async (sql) => {
      const game = sql.updateTable('games').where((row) => row.and({ roomCode, gameNumber }))
      // This write changes nothing, but locks the game: two players who answer at once, on two nodes, then take turns.
      const { shareId } = await game.set({ gameNumber }).returning('shareId').executeTakeFirstOrThrow()
      await sql
        .updateTable('gamePlayers')
        .set({ isSharing: Number(isAgreed) })
        .where((row) => row.and({ playerId, roomCode, gameNumber }))
        .execute()
      const players = await sql
        .selectFrom('gamePlayers')
        .selectAll()
        .where((row) => row.and({ roomCode, gameNumber }))
        .execute()
      const isShared = players.every(agreesToShare)
      await game.set({ shareId: isShared ? (shareId ?? newId()) : null }).execute()
    })
  }

  async find(shareId: string): Promise<SharedGame | undefined> {
    // PostgreSQL fails on some text, such as a NUL, where it should find nothing.
    if (!SHARE_ID.test(shareId)) return undefined
    const players = await this.#database.sql
      .selectFrom('games')
      .innerJoin('rooms', 'rooms.code', 'games.roomCode')
      .innerJoin('gamePlayers as player', (join) =>
        join.onRef('player.roomCode', '=', 'games.roomCode').onRef('player.gameNumber', '=', 'games.gameNumber'),
      )
      .selectAll('player')
      .select(['rooms.game', 'games.startSeq', 'games.endSeq'])
      .where('shareId', '=', shareId)
      .execute()
    const [first] = players
    if (!first || first.endSeq === null) return undefined
    return { roomCode: first.roomCode, game: first.game, startSeq: first.startSeq, endSeq: first.endSeq, players }
  }

  /** The shared games of these rooms, in the order of play. Keep no copy: a player may withdraw a link at any time. */
  async listIn(roomCodes: readonly string[]): Promise<(GameName & { shareId: string })[]> {
    if (roomCodes.length === 0) return []
    return this.#database.sql
      .selectFrom('games')
      .select(['roomCode', 'gameNumber', 'shareId'])
      .where('roomCode', 'in', roomCodes)
      .where('shareId', 'is not', null)
      .$narrowType<{ shareId: string }>()
      .orderBy('startedAt')
      .execute()
  }
}
