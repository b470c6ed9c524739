import { join } from 'node:path'
import { type BuiltDeck, countCards } from '@playuniare/core/decks'
import { refuseUnknownAddress } from '../../http/errors'
import type { LinkPreview } from '../../http/link-previews'
import { pictureAudience } from '../../http/picture-cookie'
import type { Routes } from '../../http/routes'
import type { Services } from '../../http/services'
import { defaults } from '../../platform/defaults'
import { messageOf } from '../../platform/operator-error'
import type { ServedGame } from '../server-game'
import { logCatalog, readCatalogFile } from './catalog'
import { addDeckRoutes } from './deck-routes'
import { DeckStore, findDeck } from './deck-store'
import { copyEnteredDeck } from './entered-deck'
import { ImageFolder } from './image-folder'
import { addLibraryRoutes } from './library'
import { addSourceReportRoute } from './source-report'
import { ThumbnailCache } from './thumbnail-cache'

const HOUR_SECONDS = 3600
const WEEK_SECONDS = 7 * 24 * HOUR_SECONDS

/** Serves only what the index holds, so no address can reach anything but an image in the folder. */
function addImageRoute(routes: Routes, images: ImageFolder | undefined, audience: string): void {
  routes.forPictures.get('/card-assets{/*path}', async (request, response) => {
    const image = await images?.find([request.params.path].flat().join('/'))
    if (!images || !image) return refuseUnknownAddress()
    // The real image may soon replace a stand-in.
    const options = {
      root: images.root,
      headers: { 'Cache-Control': `${audience}, max-age=${image.isExact ? WEEK_SECONDS : HOUR_SECONDS}` },
    }
    const error = await new Promise<Error | undefined>((resolve) => response.sendFile(image.path, options, resolve))
    if (!error || response.headersSent || request.socket.destroyed) return
    if (!('path' in error)) throw error
    // The file was listed, but it is gone or may not be read.
    images.reportBadImage(image.path, error)
    for (const header of ['ETag', 'Last-Modified']) response.removeHeader(header)
    refuseUnknownAddress()
  })
}

/** False if the image library, which is native, does not run on this processor. */
async function serveThumbnails(routes: Routes, { config, logger }: Services, images: ImageFolder): Promise<boolean> {
  const route = await import('./thumbnail-route').catch((error: unknown) => {
    logger.warn(`Thumbnails cannot be made here, so browsers fetch whole pictures. ${messageOf(error)}`)
  })
  if (!route) return false
  const cache = new ThumbnailCache(join(config.dataDirectory, 'thumbnails'), (message) => logger.warn(message))
  route.addThumbnailRoute(routes, images, cache, pictureAudience(config))
  return true
}

function linkPreviewOf(deck: BuiltDeck | undefined): LinkPreview | undefined {
  if (!deck) return undefined
  const count = countCards(deck.cards)
  return {
    en: { title: deck.name || 'A deck', description: `A ${count}-card deck. See its list, try a hand, or play it.` },
    ko: { title: deck.name || '덱', description: `${count}장 덱입니다. 리스트를 보고 바로 플레이해 보세요.` },
  }
}

/** Deck import, the library, the catalog and card images. */
export async function serveCards(routes: Routes, services: Services): Promise<ServedGame> {
  const { config, logger, store } = services
  const { cardAssetsDirectory, cardCatalogFile, cardImageOrigin } = config
  const warn = (message: string): void => logger.warn(message)
  const images = cardAssetsDirectory ? await ImageFolder.open(cardAssetsDirectory, warn) : undefined
  if (images) {
    const { pictureCount, cardCount, skipped } = await images.report()
    logger.info({ pictureCount, cardCount, skippedCount: skipped.length }, 'The image folder was read')
  }
  const reading = cardCatalogFile ? await readCatalogFile(cardCatalogFile, config.cardCatalogColumns) : undefined
  if (cardCatalogFile && reading) logCatalog(logger, cardCatalogFile, reading)
  const catalog = reading?.cards ?? []
  const decks = new DeckStore(store.database)
  addDeckRoutes(routes, services, decks, images)
  addImageRoute(routes, images, pictureAudience(config))
  addSourceReportRoute(routes, images, reading)
  const hasOtherOrigin = cardImageOrigin !== defaults.cardImageOrigin
  await addLibraryRoutes(routes, { catalog, images, hasUnlistedImages: hasOtherOrigin && !images })
  return {
    // A game copies its decks, so later edits never reach it.
    resources: { deck: ({ id }) => findDeck(decks, id) },
    tournaments: { copyList: (body) => copyEnteredDeck(decks, body) },
    previewers: { d: async (id) => linkPreviewOf(await findDeck(decks, id)) },
    config: {
      cardImageOrigin,
      hasCardImages: images !== undefined || hasOtherOrigin,
      hasThumbnails: images !== undefined && (await serveThumbnails(routes, services, images)),
      hasCatalog: catalog.length > 0,
    },
  }
}
