import { type Deck, deckWarnings, exportDeck, findSampleDeck, importDeck } from '@playuniare/core/decks'
import { MAX_DECK_SOURCE_BYTES, type SavedDeck, sourceTooLarge } from '@playuniare/core/decks'
import { type ErrorRequestHandler, type Request, Router } from 'express'
import { z } from 'zod'
import { authenticate } from '../http/authenticate'
import { HttpError, parseInput } from '../http/http-error'
import { jsonBody } from '../http/json-body'
import type { Services } from '../services'
import type { StoredDeck } from '../storage/deck-store'
import type { Store } from '../storage/store'
import { editDeck } from './edit-deck'
import type { ImageFolder } from './image-folder'
import { missingImages, previewOf } from './preview'
import { columnsOf, deckOf, newDeckId } from './stored-deck'

// JSON may spell one byte of the source in six.
const MAX_IMPORT_BODY_BYTES = 6 * MAX_DECK_SOURCE_BYTES + 1024
const MAX_EDIT_BODY_BYTES = 64 * 1024

const importSchema = z.object({ source: z.string() })
const pathSchema = z.object({ deckId: z.string() })
const noSuchDeck = (): HttpError => new HttpError(404, 'not-found', 'There is no deck with that id')

/** A body past its limit holds a source past its own, and that is the limit to state. */
const restateLimit: ErrorRequestHandler = (error, _request, _response, next) => {
  next(error?.type === 'entity.too.large' ? new HttpError(413, sourceTooLarge.code, sourceTooLarge.message) : error)
}

export async function findDeck(store: Store, deckId: string): Promise<Deck | undefined> {
  const stored = await store.decks.find(deckId)
  return stored ? deckOf(stored) : findSampleDeck(deckId)
}

/** A deck's id is the right to read it. Only its owner may change it. */
export function deckRoutes({ store, limits }: Services, images: ImageFolder | undefined): Router {
  const router = Router()
  const changeLimit = limits.guard({ count: 300, of: 'deck imports and edits', per: 'minute' })

  async function describe(deckId: string, deck: Deck): Promise<SavedDeck> {
    return { deckId, ...deck, warnings: [...deckWarnings(deck), ...(await missingImages(deck, images))] }
  }

  async function linkedDeck(deckId: string): Promise<Deck> {
    const deck = await findDeck(store, deckId)
    if (!deck) throw noSuchDeck()
    return deck
  }

  async function ownDeck(request: Request): Promise<StoredDeck> {
    const { playerId } = await authenticate(store, request)
    const stored = await store.decks.find(parseInput(pathSchema, request.params).deckId)
    if (!stored) throw noSuchDeck()
    if (stored.ownerId !== playerId) throw new HttpError(403, 'not-owner', 'Only its owner can change a deck')
    return stored
  }

  router
    .route('/api/decks')
    .post(changeLimit, jsonBody(MAX_IMPORT_BODY_BYTES), restateLimit)
    .post(async (request, response) => {
      const { playerId: ownerId } = await authenticate(store, request)
      const imported = importDeck(parseInput(importSchema, request.body).source)
      if ('refusal' in imported) {
        const { code, message } = imported.refusal
        throw new HttpError(code === 'source-too-large' ? 413 : 400, code, message)
      }
      const row = imported.deck && {
        id: newDeckId(),
        ownerId,
        createdAt: Date.now(),
        version: 1,
        ...columnsOf(imported.deck),
      }
      const stored = row && (await store.decks.add(row))
      // A list that was already saved keeps the name that its owner gave it.
      const deck = stored && imported.deck && { ...imported.deck, name: stored.name }
      response.json(await previewOf({ ...imported, deck }, stored?.id ?? null, images))
    })

  router.get('/api/me/decks', async (request, response) => {
    const { playerId } = await authenticate(store, request)
    const rows = await store.decks.listByOwner(playerId)
    response.json({ decks: await Promise.all(rows.map((row) => describe(row.id, deckOf(row)))) })
  })

  router.get('/api/decks/:deckId', async ({ params: { deckId } }, response) => {
    response.json(await describe(deckId, await linkedDeck(deckId)))
  })

  router.get('/api/decks/:deckId/text', async ({ params: { deckId } }, response) => {
    response.type('text').send(exportDeck(await linkedDeck(deckId)))
  })

  router.patch('/api/decks/:deckId', changeLimit, jsonBody(MAX_EDIT_BODY_BYTES), async (request, response) => {
    const stored = await ownDeck(request)
    const deck = editDeck(deckOf(stored), request.body)
    const isUpdated = await store.decks.update({ ...stored, ...columnsOf(deck) })
    if (!isUpdated) throw new HttpError(409, 'duplicate-deck', 'Another of your decks has exactly this list')
    response.json(await describe(stored.id, deck))
  })

  router.delete('/api/decks/:deckId', async (request, response) => {
    await store.decks.remove((await ownDeck(request)).id)
    response.status(204).end()
  })

  return router
}
