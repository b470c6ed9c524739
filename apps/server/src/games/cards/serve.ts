import type { Deck } from '@playuniare/core/decks'
import { Router } from 'express'
import { defaults } from '../../platform/defaults'
import type { Services } from '../../http/services'
import { catalogRoutes, loadCatalog } from './catalog-routes'
import { deckRoutes, findDeck } from './deck-routes'
import { ImageFolder } from './image-folder'
import { imageRoutes } from './image-routes'

interface Decks {
  router: Router
  /** The deck as it is now. A game copies it, so later edits never reach one. */
  loadDeck(deckId: string): Promise<Deck | undefined>
  hasCardImages: boolean
  hasCatalog: boolean
}

/** Deck import, the library, the catalog and card images. It throws if the catalog's setting names no catalog. */
export async function createDecks(services: Services): Promise<Decks> {
  const { config, logger, store } = services
  const warn = (message: string): void => logger.warn(message)
  const images = config.cardAssetsDirectory ? await ImageFolder.open(config.cardAssetsDirectory, warn) : undefined
  const catalog = config.cardCatalogFile ? await loadCatalog(config.cardCatalogFile, logger) : []
  const router = Router().use(deckRoutes(services, images), await catalogRoutes(catalog))
  if (images) router.use(imageRoutes(images))
  return {
    router,
    loadDeck: (deckId) => findDeck(store, deckId),
    hasCardImages: images !== undefined || config.cardImageOrigin !== defaults.cardImageOrigin,
    hasCatalog: catalog.length > 0,
  }
}
