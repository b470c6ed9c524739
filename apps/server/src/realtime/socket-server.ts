import type { Server as HttpServer } from 'node:http'
import { MAX_SOCKET_MESSAGE_BYTES, type ServerEvents } from '@playuniare/core/protocol'
import { type DefaultEventsMap, Server } from 'socket.io'
import type { Services } from '../http/services'
import type { RoomRegistry } from '../rooms/room-registry'
import { type Admission, createAdmission } from './admission'
import { parser } from './parser'
import { startSession } from './session'
import { SignOutWatch } from './sign-out-watch'

/**
 * A client connects again when it has heard no ping for the sum of the two times. On PostgreSQL another node may stand
 * ready, so it pays to notice a hung one soon. A proxy in front must wait longer than the interval.
 */
const HEARTBEATS = {
  sqlite: { pingInterval: 15_000, pingTimeout: 15_000 },
  postgres: { pingInterval: 4000, pingTimeout: 5000 },
}

export type SocketServer = Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, Admission>

export function attachSockets(httpServer: HttpServer, services: Services, rooms: RoomRegistry): SocketServer {
  const admit = createAdmission(services, rooms)
  const signOuts = new SignOutWatch(services)
  const sockets: SocketServer = new Server(httpServer, {
    serveClient: false,
    parser,
    ...HEARTBEATS[services.store.database.engine],
    connectTimeout: 15_000,
    // A larger message closes the connection unanswered. Up to this size, the sender is told that it is too large.
    maxHttpBufferSize: 16 * MAX_SOCKET_MESSAGE_BYTES,
  })
  sockets.use(async (socket, next) => {
    signOuts.expect(socket)
    const outcome = await admit(socket)
    if ('code' in outcome) {
      services.metrics.refusals.inc({ code: outcome.code })
      return next(Object.assign(new Error(outcome.message), { data: outcome }))
    }
    socket.data = outcome
    next()
  })
  sockets.on('connection', (socket) => {
    // The player's other connections may have come in since this one was admitted. It will connect again, and be told why.
    if (!services.limits.allowsSocket(socket.data.member.playerId)) return void socket.conn.close()
    startSession(services, socket, socket.data)
    signOuts.follow(socket, socket.data)
  })
  return sockets
}
