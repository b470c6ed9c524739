import { type AnyGame, readRecordFacts, type RecordFacts } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import type { Services } from '../http/services'
import { FairQueue } from '../platform/fair-queue'
import type { FoundFacts, PlayedGame } from '../storage/game-store'
import { isOutage } from '../storage/store-errors'

const LOGS_READ_AT_ONCE = 2

/**
 * Fills in what games add to their records. Facts are read from the log when a record is first asked for, and again
 * if its game has gone on since. So old and new games are treated alike, and neither a start nor a move waits for it.
 */
export class FactFiller {
  readonly #services: Services
  readonly #queue = new FairQueue(LOGS_READ_AT_ONCE)

  constructor(services: Services) {
    this.#services = services
  }

  /** Brings the `facts` of these games of one player up to date, in place and in the store. */
  async fill(playerId: string, games: PlayedGame[]): Promise<void> {
    const { store, logger } = this.#services
    const found: FoundFacts[] = []
    for (const played of games) {
      const { roomCode, gameNumber } = played
      const game = await loadGame(played.game)
      if (!game?.findFacts) continue
      const factsSeq = played.endSeq ?? (await store.rooms.log(roomCode).lastSeq())
      if (factsSeq === played.factsSeq) continue
      const facts = await this.#queue.run(playerId, () => this.#read(game, played, factsSeq))
      // Unknown facts are not stored, so a log that is mended gets its facts after all.
      played.facts = facts ?? game.findFacts(played.seat).facts()
      if (facts) found.push({ roomCode, gameNumber, facts, factsSeq })
    }
    if (found.length === 0) return
    // The answer does not wait for this, so records can be read while the database is locked or the disk is full.
    void store.games
      .saveFacts(playerId, found)
      .catch((error: unknown) => logger.warn({ error }, 'The facts of game records could not be stored'))
  }

  /** Undefined if the log is damaged. */
  async #read(game: AnyGame, played: PlayedGame, endSeq: number): Promise<RecordFacts | undefined> {
    const { store, logger } = this.#services
    const { roomCode, gameNumber, startSeq, seat, seatedSeq } = played
    try {
      return await readRecordFacts(game, store.rooms.log(roomCode), { startSeq, endSeq, viewer: seat, seatedSeq })
    } catch (error) {
      if (isOutage(error)) throw error
      logger.warn({ error, room: roomCode, gameNumber }, 'A game’s log cannot be read, so its record has no facts')
      return undefined
    }
  }
}
