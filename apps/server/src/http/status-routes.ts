import { setTimeout } from 'node:timers/promises'
import { z } from 'zod'
import { isOneOf } from '../platform/client-address'
import { version } from '../platform/version'
import { HttpError, parseInput } from './errors'
import { readBody, type Routes } from './routes'
import type { Services } from './services'

const HEALTH_TIMEOUT_MS = 3000
const PROXY_HEADERS = ['X-Forwarded-For', 'Forwarded', 'X-Real-IP']

const clipped = (maxLength: number): z.ZodType<string> => z.string().overwrite((text) => text.slice(0, maxLength))

const clientErrorSchema = z.object({
  message: clipped(500),
  stack: clipped(4000).optional(),
  // Only the page's first segment: the rest can be a room code, a deck id or a whole deck list.
  path: z
    .string()
    .overwrite((text) => /^\/[\w-]{0,32}/.exec(text)?.[0] ?? '')
    .optional(),
})

/** `gameConfig` is what the games add to `GET /api/config`. */
export function addStatusRoutes(routes: Routes, services: Services, gameConfig: object): void {
  const { config, store, limits, logger, metrics, health } = services
  const reportLimit = limits.byAddress({ count: 30, of: 'error reports', per: 'minute' })
  const isMetricsClient = isOneOf(config.metricsClients)

  routes.forStrangers.get('/healthz', async (_request, response) => {
    const check = store.check().then(
      () => true,
      () => false,
    )
    const isUsable = await Promise.race([check, setTimeout(HEALTH_TIMEOUT_MS, false, { ref: false })])
    if (!isUsable) throw new HttpError(503, 'unavailable', 'The store cannot be used right now')
    // Still a 200: a restart would not mend the backup, and would interrupt the games.
    response.json({ status: 'ok', version, ...(health.isBackupFailing && { backup: 'failing' }) })
  })

  // nginx asks this to find a node that hangs. It leaves the store alone, which is no better on another node.
  routes.forStrangers.get('/livez', (_request, response) => void response.status(204).end())

  routes.forStrangers.get('/metrics', async (request, response) => {
    // A proxy may share its address with the scraper, as on loopback, and it passes on anyone's request.
    const isProxied = PROXY_HEADERS.some((name) => request.get(name) !== undefined)
    if (isProxied || !isMetricsClient(request.socket.remoteAddress ?? '')) {
      throw new HttpError(404, 'not-found', 'The metrics answer only the addresses in PLAYUNIARE_METRICS_CLIENTS')
    }
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics())
  })

  routes.withoutToken.get('/api/config', (_request, response) => {
    response.json({ version, publicUrl: config.publicUrl ?? null, ...gameConfig })
  })

  routes.withoutToken.limitedBy(reportLimit).post('/api/client-errors', async (request, response) => {
    const report = parseInput(clientErrorSchema, await readBody(request, response))
    logger.warn({ report, userAgent: request.get('User-Agent')?.slice(0, 200) }, 'A browser reported an error')
    response.status(204).end()
  })
}
