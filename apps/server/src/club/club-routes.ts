import type { Club } from '@playuniare/core/protocol'
import { findSession } from '../http/callers'
import { grantPictures, PICTURE_ACCESS_ROUTE, pictureAudience } from '../http/picture-cookie'
import type { Routes } from '../http/routes'
import type { Services } from '../http/services'

const ACCESS_SHOWN_MS = 30 * 86_400_000

export function addClubRoutes(routes: Routes, services: Services): void {
  const { config, store, ownerTerm } = services

  // Every page asks this as it opens, so a player who signed in before a club password was set gets the
  // cookie for card pictures here.
  routes.withoutToken.get('/api/club', async (request, response) => {
    const session = await findSession(store, request)
    if (session) await grantPictures(services, request, response, session)
    response.json({
      isMembersOnly: config.clubPassword !== undefined,
      hasOwnerPassword: ownerTerm !== undefined,
      // With no owner, nobody could take it down.
      notice: (ownerTerm && (await store.club.read('notice'))) ?? '',
      isOwner: session !== undefined && (await store.club.isOwner(session.playerId, ownerTerm)),
      accesses: session ? await store.club.listAccesses(session.playerId, Date.now() - ACCESS_SHOWN_MS) : [],
    } satisfies Club)
  })

  routes.forPictures.get(PICTURE_ACCESS_ROUTE, (_request, response) => {
    response.set('X-Picture-Audience', pictureAudience(config)).status(204).end()
  })
}
