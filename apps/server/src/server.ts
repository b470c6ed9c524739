import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { PROGRESS } from '@playuniare/core/dungeon'
import type { Config } from './platform/config'
import { createDecks } from './games/cards/serve'
import { loadProgress } from './games/dungeon/profile'
import { createApp } from './http/app'
import { RateLimits } from './http/rate-limits'
import type { Logger } from './platform/logger'
import { scheduleMaintenance } from './maintenance'
import { Metrics } from './platform/metrics'
import { codeOf, messageOf, OperatorError } from './platform/operator-error'
import { random } from './platform/random'
import { attachSockets } from './realtime/socket-server'
import { RoomRegistry } from './rooms/room-registry'
import type { Services } from './http/services'
import { openDatabase } from './storage/open-database'
import { createStore } from './storage/store'

// Room for a deck link, which carries its whole list in the address.
const MAX_HEADER_BYTES = 64 * 1024
// Longer than nginx keeps an idle connection, so that the proxy is always the one to close it.
const KEEP_ALIVE_MS = 75_000
const REQUEST_GRACE_MS = 2000

export interface RunningServer extends Services {
  port: number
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
  const decks = await createDecks(services)
  const rooms = new RoomRegistry(services, async ({ kind, id }, playerId) => {
    if (kind === PROGRESS.kind) return loadProgress(services.store, playerId)
    return kind === 'deck' ? decks.loadDeck(id) : undefined
  })
  const app = createApp(services, decks, webDirectory)
  const httpServer = createServer({ maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: KEEP_ALIVE_MS }, app)
  const sockets = attachSockets(httpServer, services, rooms)
  const port = await listen(httpServer, services.config)
  const stopMaintenance = scheduleMaintenance(services)

  async function close(): Promise<void> {
    const stopped = new Promise((resolve) => httpServer.close(resolve))
    await rooms.close()
    sockets.engine.close()
    // A WebSocket whose peer is gone would hold the server open, and `closeAllConnections` does not reach it.
    await Promise.race([stopped, once(AbortSignal.timeout(REQUEST_GRACE_MS), 'abort')])
    httpServer.closeAllConnections()
    await stopMaintenance()
    await services.store.close()
  }

  return { ...services, port, rooms, close }
}

/** Serves the API, the sockets and, if given its folder, the web app, on one port. */
export async function startServer(
  config: Config,
  logger: Logger,
  webDirectory?: string,
  gameRandom = random,
): Promise<RunningServer> {
  if (config.hasProxyCount) {
    logger.warn(
      'Remove PLAYUNIARE_PROXY_COUNT, and put the address of your TLS proxy in PLAYUNIARE_TRUSTED_PROXIES. ' +
        'Players behind a proxy that is not trusted share the limits of one address.',
    )
  }
  const store = createStore(await openDatabase(config, logger))
  try {
    const limits = new RateLimits(config)
    const health = { isBackupFailing: false }
    return await serve({ config, store, logger, limits, metrics: new Metrics(), health, gameRandom }, webDirectory)
  } catch (error) {
    await store.close()
    throw error
  }
}
