import { noticeTextSchema, type OpenRoom, readRoomCode } from '@playuniare/core/protocol'
import { z } from 'zod'
import { HttpError, parseInput } from '../../http/errors'
import { readBody, type Routes } from '../../http/routes'
import type { Services } from '../../http/services'
import type { RoomRegistry } from '../../rooms/room-registry'
import type { RoomListing } from '../../storage/room-store'
import { addHealthRoutes } from './health-routes'
import { createOwnerPasswordCheck } from './owner-password'
import { readPage } from './paging'
import { addRosterRoutes } from './roster-routes'

const noticeSchema = z.object({ text: noticeTextSchema })

function describeRoom({ code, game, status, members, tournamentId, updatedAt }: RoomListing): OpenRoom {
  const players = members
    .toSorted((one, other) => one.seat - other.seat)
    .map(({ playerId, name }) => ({ playerId, name }))
  return { code, game, status, players, isInTournament: tournamentId !== null, updatedAt }
}

/** `routes` lets only an owner into anything under `/api/owner/`. */
export function addOwnerRoutes(routes: Routes, services: Services, rooms: RoomRegistry): void {
  const { store } = services
  const checkPassword = createOwnerPasswordCheck(services)

  routes.post('/api/me/owner', async (request, response, { playerId }) => {
    await store.club.addOwner(playerId, await checkPassword(request, response))
    response.status(204).end()
  })

  routes.get('/api/owner/rooms', async (request, response) => {
    const { items, hasMore } = await readPage(request, (page) => store.rooms.listOpen(page))
    response.json({ rooms: items.map(describeRoom), hasMore })
  })

  routes.delete('/api/owner/rooms/:code', async (request, response, owner) => {
    const code = readRoomCode(String(request.params.code))
    const room = code && (await store.rooms.find(code))
    if (!room) throw new HttpError(404, 'room-not-found', 'No room has that code')
    const refusal = await rooms.order(room, { type: 'room-closed' })
    if (!refusal) await store.club.logClosing(owner.playerId, room.code)
    else if (refusal.code === 'unavailable') throw new HttpError(503, refusal.code, refusal.message)
    response.status(204).end()
  })

  routes.put('/api/owner/notice', async (request, response, owner) => {
    const { text } = parseInput(noticeSchema, await readBody(request, response))
    await store.club.setNotice(owner.playerId, text)
    response.json({ text })
  })

  routes.get('/api/owner/log', async (request, response) => {
    const { items, hasMore } = await readPage(request, (page) => store.club.listDeeds(page))
    response.json({ deeds: items, hasMore })
  })

  addRosterRoutes(routes, services, { rooms, checkPassword })
  addHealthRoutes(routes, services, checkPassword)
}
