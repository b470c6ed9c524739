import type { RequestHandler } from 'express'
import helmet from 'helmet'

/** Everything that also works on plain http at a LAN address. The nginx template sends the same for its files. */
export function securityHeaders(): RequestHandler {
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
