import type { Member, RoomHost } from '@playuniare/core/engine'
import { type Refusal, refuse, roleSchema } from '@playuniare/core/protocol'
import type { Socket } from 'socket.io'
import { z } from 'zod'
import { HttpError } from '../http/errors'
import { MAX_PLAYER_SOCKETS } from '../http/rate-limits'
import type { Services } from '../http/services'
import { giveWay } from '../platform/give-way'
import { findRoom } from '../rooms/find-room'
import type { RoomRegistry } from '../rooms/room-registry'
import { BannedError } from '../storage/session-store'

export interface Admission {
  host: RoomHost
  member: Member
  sessionId: string
}

const authSchema = z.object({ token: z.string(), role: roleSchema.nullish() })

/**
 * Makes the check that every new socket passes. There is no check of its origin: no cookie counts here, so another
 * site cannot act as a player, and a check would lock out players who come by IP address or through a second proxy.
 */
export function createAdmission(
  services: Services,
  rooms: RoomRegistry,
): (socket: Socket) => Promise<Admission | Refusal> {
  const { store, limits, logger } = services
  const connectionLimit = limits.byAddress({ count: 1200, of: 'connections', per: 'minute' })

  async function admit({ request, handshake }: Socket): Promise<Admission | Refusal> {
    await connectionLimit.spend(request)
    // A crowd that connects at once is admitted over several turns of the event loop.
    await giveWay()
    const auth = authSchema.safeParse(handshake.auth).data
    if (!auth) return refuse('unauthorized', 'Connect with auth: {token, role}, where role is player or spectator')
    const session = await store.players.sessions.findByToken(auth.token)
    if (!session) return refuse('unauthorized', 'No player has that token, or it was signed out')
    const { player, sessionId } = session
    if (!limits.allowsSocket(player.playerId)) {
      return refuse('rate-limited', `A player has at most ${MAX_PLAYER_SOCKETS} connections at once`)
    }
    const room = await findRoom(services, request, String(handshake.query.room ?? ''), player.playerId)
    const host = await rooms.open(room.code, room.game)
    const member: Member = { playerId: player.playerId, name: player.name, role: auth.role ?? 'player' }
    return (await host.admit(member)) ?? { host, member, sessionId }
  }

  function toRefusal(error: unknown): Refusal {
    if (error instanceof BannedError) return refuse('unauthorized', error.message, 'banned')
    if (error instanceof HttpError && (error.code === 'rate-limited' || error.code === 'room-not-found')) {
      return refuse(error.code, error.message)
    }
    logger.error({ error }, 'A connection could not be admitted')
    return refuse('unavailable', 'The room cannot be served right now; connect again')
  }

  return (socket) => admit(socket).catch(toRefusal)
}
