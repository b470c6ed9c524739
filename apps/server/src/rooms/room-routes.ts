import { gameIds, loadGame } from '@playuniare/core/games'
import type { RoomSummary } from '@playuniare/core/protocol'
import { Router } from 'express'
import { z } from 'zod'
import { createRoom } from './create-room'
import { findRoom } from './find-room'
import type { Services } from '../http/services'
import type { RoomListing } from '../storage/room-store'
import { authenticate, identify } from '../http/authenticate'
import { HttpError, parseInput } from '../http/http-error'
import { readBody } from '../http/read-body'

const MAX_LISTED_ROOMS = 50

const creationSchema = z.object({ game: z.string(), options: z.unknown().optional() })

function summarize(room: RoomListing, playerId: string | undefined): RoomSummary {
  const { code, game, status, updatedAt, members } = room
  const seats = Array.from({ length: room.seatCount }, (_, seat) => {
    const member = members.find((other) => other.seat === seat)
    return member ? { name: member.name } : null
  })
  const seat = members.find((member) => member.playerId === playerId)?.seat ?? null
  return { code, game, status, seats, seat, isHost: room.hostId === playerId, updatedAt }
}

export function roomRoutes(services: Services): Router {
  const { store, limits } = services
  const router = Router()
  const roomLimit = limits.guard({ count: 300, of: 'new rooms', per: 'hour' })

  router.post('/api/rooms', roomLimit, async (request, response) => {
    const { playerId } = await authenticate(store, request)
    const creation = parseInput(creationSchema, await readBody(request, response))
    const game = await loadGame(creation.game)
    if (!game) throw new HttpError(400, 'unknown-game', `game: Must be one of ${gameIds.join(', ')}`)
    const { options } = parseInput(z.object({ options: game.schemas.options }), { options: creation.options ?? {} })
    response.status(201).json({ code: await createRoom(store, game, playerId, options) })
  })

  // A token is optional here, so that an invite can be shown before its reader has given a name.
  router.get('/api/rooms/:code', async (request, response) => {
    const playerId = (await identify(store, request))?.playerId
    response.json(summarize(await findRoom(services, request, request.params.code, playerId), playerId))
  })

  router.get('/api/me/rooms', async (request, response) => {
    const { playerId } = await authenticate(store, request)
    const rooms = await store.rooms.listUnfinished(playerId, MAX_LISTED_ROOMS)
    response.json({ rooms: rooms.map((room) => summarize(room, playerId)) })
  })

  return router
}
