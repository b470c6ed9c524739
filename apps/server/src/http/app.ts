import { join } from 'node:path'
import compression from 'compression'
import express, { type Express, type RequestHandler, Router } from 'express'
import precompressed from 'express-static-gzip'
import helmet from 'helmet'
import { answerFailure, refuseUnknownAddress } from './errors'
import { previewedPages, type Previewers } from './link-previews'
import { PICTURE_ACCESS_ROUTE } from './picture-cookie'
import type { Services } from './services'

/** The headers that also work on plain http at a LAN address. The nginx template sends the same for its files. */
function securityHeaders(): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      // The defaults hold `upgrade-insecure-requests`, which blanks the page on http.
      useDefaults: false,
      directives: {
        defaultSrc: [`'self'`],
        // Card images come from an origin of the operator's choosing, which may redirect.
        imgSrc: [`'self'`, 'data:', 'blob:', 'http:', 'https:'],
        styleSrc: [`'self'`, `'unsafe-inline'`],
        fontSrc: [`'self'`, 'data:'],
        objectSrc: [`'none'`],
        baseUri: [`'none'`],
        formAction: [`'self'`],
        frameAncestors: [`'self'`],
      },
    },
    // HSTS would pin every other port of the NAS to https.
    strictTransportSecurity: false,
    // Browsers ignore these two on http, and say so in the console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // One server's image folder may be another's image origin.
    crossOriginResourcePolicy: false,
  })
}

/** The built web app. Any other address without a file extension is one of its pages. */
function webApp(directory: string): Router {
  const router = Router()
  // A chunk of an earlier release must fail as missing, not arrive as HTML.
  router.use(
    '/assets',
    precompressed(join(directory, 'assets'), {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { immutable: true, maxAge: '1y', redirect: false },
    }),
    refuseUnknownAddress,
  )
  router.get([/^[^.]*$/, '/index.html'], (_request, response) => {
    response.sendFile('index.html', { root: directory, headers: { 'Cache-Control': 'no-cache' } })
  })
  // Icons and the browser check keep their names from release to release, and seldom change.
  router.use(express.static(directory, { maxAge: '1d', redirect: false }))
  return router
}

/** Serves the routes of `router` and, if given its folder, the web app. */
export function createApp(
  services: Services,
  router: Router,
  webDirectory?: string,
  previewers: Previewers = {},
): Express {
  const { config, limits, logger, metrics } = services
  const requestLimit = limits.byAddress({ count: 3000, of: 'requests', per: 'minute' })
  const app = express().set('trust proxy', config.trustedProxies)
  app.use(securityHeaders(), compression(), (_request, response, next) => {
    response.once('finish', () => metrics.responses.inc({ status: response.statusCode }))
    next()
  })
  app.use(['/api', '/healthz', '/livez', '/metrics'], (_request, response, next) => {
    response.set('Cache-Control', 'no-store')
    next()
  })
  app.use('/api', async (request, _response, next) => {
    // One scroll through a library asks for thousands of pictures, and must not lock a club out of its games.
    const isPicture = request.path.startsWith('/thumbnails/') || request.originalUrl === PICTURE_ACCESS_ROUTE
    if (!isPicture) await requestLimit.spend(request)
    next()
  })
  app.use(router).use('/api', refuseUnknownAddress)
  if (webDirectory) app.use(previewedPages(services, webDirectory, previewers), webApp(webDirectory))
  return app.use(refuseUnknownAddress, answerFailure(logger))
}
