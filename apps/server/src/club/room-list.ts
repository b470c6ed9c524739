import { isBotId } from '@playuniare/core/engine'
import { distinctName, type ListedRoom, matchRulesSchema } from '@playuniare/core/protocol'
import { findSession } from '../http/callers'
import type { Routes } from '../http/routes'
import type { Services } from '../http/services'
import { doorOf, type RoomListing } from '../storage/room-store'
import { type Attendance, REPORT_LIFETIME_MS, type Visitor } from './attendance'

const MAX_ROOMS_READ = 500

/** A room as the caller may see it in the list, or undefined if it is of no use to them. */
function describe(room: RoomListing, visitors: Visitor[] | undefined, callerId?: string): ListedRoom | undefined {
  const { code, game, status, hostId, members } = room
  const door = doorOf(room)
  if (door.isLocked || door.isClosed || door.blocked.some(({ playerId }) => playerId === callerId)) return undefined

  const belongs = (id?: string): boolean => id === hostId || members.some(({ playerId }) => playerId === id)
  const presentIds = new Set(visitors?.map(({ playerId }) => playerId))
  // The maker of a new room is still on the way there.
  const isAttended = visitors ? [...presentIds].some(belongs) : room.createdAt > Date.now() - REPORT_LIFETIME_MS
  if (!isAttended) return undefined

  const host = [...members, ...(visitors ?? [])].find(({ playerId }) => playerId === hostId)
  const seats = Array.from({ length: room.seatCount }, (_, seat) => {
    const member = members.find((other) => other.seat === seat)
    if (!member) return null
    const isBot = isBotId(member.playerId)
    return { name: distinctName(member, members), isBot, isAway: !isBot && !presentIds.has(member.playerId) }
  })
  return {
    code,
    game,
    status,
    seats,
    hostName: host ? distinctName(host, members) : null,
    spectatorCount: [...presentIds].filter((id) => !belongs(id)).length,
    match: room.matchState === null ? null : matchRulesSchema.parse(JSON.parse(room.matchState)),
    canSit: status !== 'playing' && seats.includes(null),
    canWatch: door.allowsSpectators,
    isOwn: belongs(callerId),
  }
}

/** A token is optional, so that a newcomer sees where to play before giving a name. */
export function addRoomListRoute(routes: Routes, { store }: Services, attendance: Attendance): void {
  routes.withoutToken.get('/api/rooms', async (request, response) => {
    const [session, rooms, visitorsOf] = await Promise.all([
      findSession(store, request),
      store.rooms.listListed({ orCreatedAfter: Date.now() - REPORT_LIFETIME_MS }, MAX_ROOMS_READ),
      attendance.read(),
    ])
    // The oldest first, so that a new room pushes no other from under a finger.
    rooms.sort((one, other) => one.createdAt - other.createdAt)
    response.json({ rooms: rooms.flatMap((room) => describe(room, visitorsOf(room.code), session?.playerId) ?? []) })
  })
}
