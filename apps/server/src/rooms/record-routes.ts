import { type AnyGame, isBotId, writeReplay } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { type GameRecord, MAX_REPLAY_BYTES, readRoomCode } from '@playuniare/core/protocol'
import type { Request, Response } from 'express'
import { z } from 'zod'
import { HttpError, parseInput } from '../http/errors'
import { readBody, type Routes, sendInParts } from '../http/routes'
import type { Services } from '../http/services'
import { FairQueue } from '../platform/fair-queue'
import type { PlayedGame } from '../storage/game-store'
import { agreesToShare } from '../storage/share-store'
import { withoutErasedNames } from './former-players'
import { FactFiller } from './record-facts'
import { writeSharedReplay } from './shared-replay'

const PAGE_SIZE = 30
/** Each holds a page of a log in memory, and a hundred of the largest would fill a small heap. */
const SIZE_CHECKS_AT_ONCE = 2
const GAME_PATH = '/api/rooms/:code/games/:gameNumber'

const pageSchema = z.object({ before: z.coerce.number().int().min(0).optional() })
const gamePathSchema = z.object({ code: z.string(), gameNumber: z.coerce.number().pipe(z.int32().min(1)) })
const consentSchema = z.object({ isGiven: z.boolean() })
const sharingSchema = z.object({ isAgreed: z.boolean() })
const viewerSchema = z.object({ viewer: z.enum(['seat', 'all']).default('seat') })

function canSeeAll({ endSeq, players, seat }: PlayedGame): boolean {
  return endSeq !== null && players.every((player) => player.seat === seat || player.hasConsented === 1)
}

function toRecord(played: PlayedGame): GameRecord {
  const { roomCode: code, gameNumber, game, startedAt, endedAt, result, seat, facts, shareId } = played
  const players = Array.from({ length: played.seatCount }, (_, place) => {
    const player = played.players.find((other) => other.seat === place)
    return player
      ? {
          name: player.name,
          isBot: isBotId(player.playerId),
          hasConsented: player.hasConsented === 1,
          isSharing: agreesToShare(player),
        }
      : null
  })
  return {
    ...facts,
    code,
    gameNumber,
    game,
    startedAt,
    endedAt,
    result,
    seat,
    players,
    canSeeAll: canSeeAll(played),
    shareId,
  }
}

/** Reads through a replay without keeping it, since one that is too large must be refused before any of it is sent. */
async function checkSize(replay: AsyncIterable<string>, response: Response): Promise<void> {
  let bytes = 0
  for await (const part of replay) {
    if (response.closed) return
    if ((bytes += Buffer.byteLength(part)) > MAX_REPLAY_BYTES) {
      throw new HttpError(413, 'replay-too-large', `A replay is at most ${MAX_REPLAY_BYTES / 1024 ** 2} MB`)
    }
  }
}

async function requireGame(gameId: string): Promise<AnyGame> {
  const game = await loadGame(gameId)
  if (!game) throw new HttpError(404, 'unknown-game', 'This release does not know that game')
  return game
}

export function addRecordRoutes(routes: Routes, services: Services): void {
  const { store, limits } = services
  const factFiller = new FactFiller(services)
  const replayLimit = limits.byAddress({ count: 120, of: 'replays', per: 'minute' })
  const sizeChecks = new FairQueue(SIZE_CHECKS_AT_ONCE)

  async function sendReplay(request: Request, response: Response, write: () => AsyncIterable<string>): Promise<void> {
    await sizeChecks.run(limits.addressOf(request), () => checkSize(write(), response))
    await sendInParts(response, write())
  }

  /** Someone else's game gets the same answer as one that never was. */
  async function findOwnGame(request: Request, playerId: string): Promise<PlayedGame> {
    const path = parseInput(gamePathSchema, request.params)
    const code = readRoomCode(path.code)
    const played = code && (await store.games.find(playerId, code, path.gameNumber))
    if (!played) throw new HttpError(404, 'not-found', 'You have played no such game')
    return played
  }

  async function findOwnRecord(request: Request, playerId: string): Promise<GameRecord> {
    const played = await findOwnGame(request, playerId)
    await factFiller.fill(playerId, [played])
    return toRecord(played)
  }

  routes.get('/api/me/games', async (request, response, { playerId }) => {
    const { before } = parseInput(pageSchema, request.query)
    const games = await store.games.list(playerId, { startedBefore: before }, PAGE_SIZE + 1)
    const page = games.slice(0, PAGE_SIZE)
    await factFiller.fill(playerId, page)
    response.json({ games: page.map(toRecord), hasMore: games.length > PAGE_SIZE })
  })

  routes.get(GAME_PATH, async (request, response, { playerId }) => {
    response.json(await findOwnRecord(request, playerId))
  })

  routes.put(`${GAME_PATH}/consent`, async (request, response, { playerId }) => {
    const { isGiven } = parseInput(consentSchema, await readBody(request, response))
    const { roomCode, gameNumber } = await findOwnGame(request, playerId)
    await store.games.setConsent(playerId, roomCode, gameNumber, isGiven)
    response.json(await findOwnRecord(request, playerId))
  })

  routes.put(`${GAME_PATH}/sharing`, async (request, response, { playerId }) => {
    const { isAgreed } = parseInput(sharingSchema, await readBody(request, response))
    const played = await findOwnGame(request, playerId)
    if (played.endSeq === null) throw new HttpError(403, 'not-allowed', 'Only a finished game can be shared')
    await store.shares.setAgreement(playerId, played, isAgreed)
    response.json(await findOwnRecord(request, playerId))
  })

  routes.withoutToken.limitedBy(replayLimit).get('/api/replays/:shareId', async (request, response) => {
    const shared = await store.shares.find(String(request.params.shareId))
    if (!shared)
      throw new HttpError(404, 'not-shared', 'No game is shared by that link; a player may have withdrawn it')
    const game = await requireGame(shared.game)
    await sendReplay(request, response, () => writeSharedReplay(game, store.rooms.log(shared.roomCode), shared))
  })

  routes.limitedBy(replayLimit).get(`${GAME_PATH}/replay`, async (request, response, { playerId }) => {
    const { viewer } = parseInput(viewerSchema, request.query)
    const played = await findOwnGame(request, playerId)
    if (viewer === 'all' && !canSeeAll(played)) {
      throw new HttpError(
        403,
        'not-allowed',
        'All cards open needs a finished game and the consent of every other player',
      )
    }
    const game = await requireGame(played.game)
    const log = store.rooms.log(played.roomCode)
    const lastSeq = await log.lastSeq()
    // Read again after the log's end, so that a game which has ended meanwhile does not run on into the next.
    const { startSeq, endSeq, seat, seatedSeq } = await findOwnGame(request, playerId)
    const reader = viewer === 'all' ? { viewer } : { viewer: seat, seatedSeq }
    const wanted = { startSeq, endSeq: endSeq ?? lastSeq, ...reader }
    await sendReplay(request, response, () => writeReplay(game, log, wanted, withoutErasedNames(played)))
  })
}
