import { type AnyGame, createRoomState, randomText, type RoomSetup } from '@playuniare/core/engine'
import { gameIds, loadGame } from '@playuniare/core/games'
import { knock, ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH, type RoomSummary } from '@playuniare/core/protocol'
import { z } from 'zod'
import { findSession } from '../http/callers'
import { HttpError, parseInput } from '../http/errors'
import { readBody, type Routes } from '../http/routes'
import type { Services } from '../http/services'
import { random } from '../platform/random'
import { doorOf, type RoomListing } from '../storage/room-store'
import type { Store } from '../storage/store'
import { findRoom } from './find-room'

const MAX_LISTED_ROOMS = 50

const creationSchema = z.object({ game: z.string(), options: z.unknown().optional(), isListed: z.boolean().optional() })

/** Returns the new room's code. Its host takes a seat like anyone else, by connecting. */
async function createRoom(store: Store, game: AnyGame, setup: Omit<RoomSetup, 'code'>): Promise<string> {
  for (;;) {
    const code = randomText(random, ROOM_CODE_LENGTH, ROOM_CODE_ALPHABET)
    if (await store.rooms.create(createRoomState(game, { code, ...setup }))) return code
  }
}

function summarize(room: RoomListing, playerId: string | undefined): RoomSummary {
  const { code, game, status, updatedAt, members } = room
  const seats = Array.from({ length: room.seatCount }, (_, seat) => {
    const member = members.find((other) => other.seat === seat)
    return member ? { name: member.name } : null
  })
  const seat = members.find((member) => member.playerId === playerId)?.seat ?? null
  const isHost = room.hostId === playerId
  const doorRefusal = knock(doorOf(room), { playerId, belongs: seat !== null || isHost })
  return { code, game, status, seats, seat, isHost, doorRefusal, updatedAt }
}

export function addRoomRoutes(routes: Routes, services: Services): void {
  const { store, limits } = services
  const roomLimit = limits.byAddress({ count: 300, of: 'new rooms', per: 'hour' })

  routes.limitedBy(roomLimit).post('/api/rooms', async (request, response, { playerId }) => {
    const creation = parseInput(creationSchema, await readBody(request, response))
    const game = await loadGame(creation.game)
    if (!game) throw new HttpError(400, 'unknown-game', `game: Must be one of ${gameIds.join(', ')}`)
    const { options } = parseInput(z.object({ options: game.schemas.options }), { options: creation.options ?? {} })
    response
      .status(201)
      .json({ code: await createRoom(store, game, { hostId: playerId, options, isListed: creation.isListed }) })
  })

  // A token is optional here, so that an invite can be shown before its reader has given a name.
  routes.withoutToken.get('/api/rooms/:code', async (request, response) => {
    const playerId = (await findSession(store, request))?.playerId
    response.json(summarize(await findRoom(services, request, String(request.params.code), playerId), playerId))
  })

  routes.get('/api/me/rooms', async (_request, response, { playerId }) => {
    const rooms = await store.rooms.listUnfinished(playerId, MAX_LISTED_ROOMS)
    response.json({ rooms: rooms.map((room) => summarize(room, playerId)) })
  })
}
