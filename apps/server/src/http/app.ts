import compression from 'compression'
import express, { type Express, type Router } from 'express'
import { profileRoutes } from '../games/dungeon/profile'
import { playerRoutes } from '../players/player-routes'
import type { Services } from './services'
import { answerFailure } from './answer-failure'
import { recordRoutes } from '../rooms/record-routes'
import { roomRoutes } from '../rooms/room-routes'
import { securityHeaders } from './security-headers'
import { notFound, webApp } from './static-files'
import { type CardSources, statusRoutes } from './status-routes'

export function createApp(services: Services, decks: CardSources & { router: Router }, webDirectory?: string): Express {
  const { config, limits, logger, metrics } = services
  const app = express().set('trust proxy', config.trustedProxies)
  app.use(securityHeaders(), compression(), (_request, response, next) => {
    response.once('finish', () => metrics.responses.inc({ status: response.statusCode }))
    next()
  })
  app.use(['/api', '/healthz', '/metrics'], (_request, response, next) => {
    response.set('Cache-Control', 'no-store')
    next()
  })
  app.use('/api', limits.guard({ count: 3000, of: 'requests', per: 'minute' }))
  app.use(statusRoutes(services, decks), playerRoutes(services), roomRoutes(services), recordRoutes(services))
  app.use(decks.router, profileRoutes(services))
  app.use(['/api', '/card-assets'], notFound)
  if (webDirectory) app.use(webApp(webDirectory))
  return app.use(notFound, answerFailure(logger))
}
