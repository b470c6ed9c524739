import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { type Express, Router } from 'express'
import { Attendance } from './club/attendance'
import { addClubRoutes } from './club/club-routes'
import { findOwnerTerm } from './club/owner/owner-password'
import { addOwnerRoutes } from './club/owner/owner-routes'
import { addRoomListRoute } from './club/room-list'
import { tournamentPreviewers } from './club/tournaments/tournament-previews'
import { addTournamentRoutes } from './club/tournaments/tournament-routes'
import { schema, serverGames, titleOf } from './games'
import type { ServedGame } from './games/server-game'
import { createApp } from './http/app'
import { RateLimits } from './http/rate-limits'
import { routesOn } from './http/routes'
import type { Services } from './http/services'
import { addStatusRoutes } from './http/status-routes'
import { scheduleMaintenance } from './maintenance'
import type { Config } from './platform/config'
import type { Logger } from './platform/logger'
import { Metrics } from './platform/metrics'
import { codeOf, messageOf, OperatorError } from './platform/operator-error'
import { random } from './platform/random'
import { RecentProblems } from './platform/recent-problems'
import { addPlayerRoutes } from './players/player-routes'
import { attachSockets } from './realtime/socket-server'
import { addRecordRoutes } from './rooms/record-routes'
import { roomPreviewers } from './rooms/room-previews'
import { RoomRegistry } from './rooms/room-registry'
import { addRoomRoutes } from './rooms/room-routes'
import { openStore } from './storage/store'

// Room for a deck link, which carries its whole list in the address.
const MAX_HEADER_BYTES = 64 * 1024
// Longer than nginx keeps an idle connection, so that the proxy is always the one to close it.
const KEEP_ALIVE_MS = 75_000
const REQUEST_GRACE_MS = 2000

export interface RunningServer extends Services {
  port: number
  app: Express
  rooms: RoomRegistry
  /** Answers the commands in flight, drops the clients so that they reconnect, and closes the store. */
  close(): Promise<void>
}

async function listen(httpServer: Server, { port, host }: Config): Promise<number> {
  try {
    await once(httpServer.listen({ port, host }), 'listening')
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE')
      throw new OperatorError(`Port ${port} is in use; choose another with PLAYUNIARE_PORT`)
    throw new OperatorError(`Cannot listen (PLAYUNIARE_HOST, PLAYUNIARE_PORT): ${messageOf(error)}`)
  }
  const address = httpServer.address()
  return typeof address === 'object' && address ? address.port : port
}

async function serve(services: Services, webDirectory?: string): Promise<RunningServer> {
  const router = Router()
  const routes = routesOn(router, services)
  const games = new Map<string, ServedGame>()
  for (const [id, game] of Object.entries(serverGames)) games.set(id, (await game.serve?.(routes, services)) ?? {})
  addStatusRoutes(routes, services, Object.assign({}, ...[...games.values()].map(({ config }) => config)))
  addPlayerRoutes(routes, services)
  addClubRoutes(routes, services)
  addRoomRoutes(routes, services)
  addRecordRoutes(routes, services)
  const attendance = new Attendance(services)
  addRoomListRoute(routes, services, attendance)

  const rooms = new RoomRegistry(services, async (gameId, { kind, id }, playerId) =>
    games.get(gameId)?.resources?.[kind]?.({ id, playerId }),
  )
  addOwnerRoutes(routes, services, rooms)
  addTournamentRoutes(routes, services, { rooms, games })
  const previewers = Object.assign(
    roomPreviewers(services, titleOf),
    tournamentPreviewers(services),
    ...[...games.values()].map((game) => game.previewers),
  )
  const app = createApp(services, router, webDirectory, previewers)
  const httpServer = createServer({ maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: KEEP_ALIVE_MS }, app)
  const sockets = attachSockets(httpServer, services, rooms)
  attendance.follow(sockets)
  const port = await listen(httpServer, services.config)
  const stopMaintenance = scheduleMaintenance(services)

  async function close(): Promise<void> {
    const stopped = new Promise((resolve) => httpServer.close(resolve))
    attendance.close()
    await rooms.close()
    sockets.engine.close()
    // A WebSocket whose peer is gone would hold the server open, and `closeAllConnections` does not reach it.
    await Promise.race([stopped, once(AbortSignal.timeout(REQUEST_GRACE_MS), 'abort')])
    httpServer.closeAllConnections()
    await stopMaintenance()
    await services.store.close()
  }

  return { ...services, port, app, rooms, close }
}

/** Serves the API, the sockets and, if given its folder, the web app, on one port. */
export async function startServer(
  config: Config,
  log: Logger,
  webDirectory?: string,
  gameRandom = random,
): Promise<RunningServer> {
  const problems = new RecentProblems(log)
  const { logger } = problems
  if (config.hasProxyCount) {
    logger.warn(
      'Remove PLAYUNIARE_PROXY_COUNT, and put the address of your TLS proxy in PLAYUNIARE_TRUSTED_PROXIES. ' +
        'Players behind a proxy that is not trusted share the limits of one address.',
    )
  }
  const store = await openStore(config, logger, schema)
  try {
    const limits = new RateLimits(config)
    const health = { isBackupFailing: false, problems }
    const ownerTerm = await findOwnerTerm(store, config.ownerPassword)
    return await serve(
      { config, store, logger, limits, metrics: new Metrics(), health, ownerTerm, gameRandom },
      webDirectory,
    )
  } catch (error) {
    await store.close()
    throw error
  }
}
