import { type Deck, deckWarnings, exportDeck, findSampleDeck, MAX_DECKS_PER_PLAYER } from '@playuniare/core/decks'
import { MAX_DECK_SOURCE_BYTES, type SavedDeck, sourceTooLarge } from '@playuniare/core/decks'
import { type ErrorRequestHandler, type Request, Router } from 'express'
import { z } from 'zod'
import { giveWay } from '../../platform/give-way'
import { authenticate } from '../../http/authenticate'
import { HttpError, parseInput } from '../../http/http-error'
import { readBody } from '../../http/read-body'
import { sendInParts } from '../../http/send-in-parts'
import type { Services } from '../../http/services'
import type { StoredDeck } from './deck-store'
import type { Store } from '../../storage/store'
import { editDeck, readChanges } from './edit-deck'
import type { ImageFolder } from './image-folder'
import { missingImages, previewOf } from './preview'
import { createSourceReader } from './read-source'
import { columnsOf, deckOf, FIRST_VERSION, newDeckId } from './stored-deck'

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
  const readSource = createSourceReader()

  async function describe(deckId: string, version: number, deck: Deck): Promise<SavedDeck> {
    return { deckId, version, ...deck, warnings: [...deckWarnings(deck), ...(await missingImages(deck, images))] }
  }

  /** `{decks}` as JSON, a deck at a time, with the server's other work in between. */
  async function* describeAll(rows: AsyncIterable<StoredDeck>): AsyncIterable<string> {
    let separator = ''
    yield '{"decks":['
    await giveWay()
    for await (const row of rows) {
      yield separator + JSON.stringify(await describe(row.id, row.version, deckOf(row)))
      separator = ','
      await giveWay()
    }
    yield ']}'
  }

  async function ownDeck(request: Request, playerId: string): Promise<StoredDeck> {
    const stored = await store.decks.find(parseInput(pathSchema, request.params).deckId)
    if (!stored) throw noSuchDeck()
    if (stored.ownerId !== playerId) throw new HttpError(403, 'not-owner', 'Only its owner can change a deck')
    return stored
  }

  async function addDeck(deck: Deck, ownerId: string): Promise<StoredDeck> {
    const row = { id: newDeckId(), ownerId, createdAt: Date.now(), version: FIRST_VERSION, ...columnsOf(deck) }
    const stored = await store.decks.add(row, MAX_DECKS_PER_PLAYER)
    if (stored) return stored
    throw new HttpError(409, 'too-many-decks', `A player may keep ${MAX_DECKS_PER_PLAYER} decks. Delete one first`)
  }

  router
    .route('/api/decks')
    .post(changeLimit, async (request, response) => {
      const { playerId } = await authenticate(store, request)
      const { source } = parseInput(importSchema, await readBody(request, response, MAX_IMPORT_BODY_BYTES))
      const imported = await readSource(source)
      if ('refusal' in imported) {
        const { code, message } = imported.refusal
        throw new HttpError(code === 'source-too-large' ? 413 : 400, code, message)
      }
      const stored = imported.deck && (await addDeck(imported.deck, playerId))
      // A list that was already saved keeps the name that its owner gave it.
      const deck = stored && imported.deck && { ...imported.deck, name: stored.name }
      response.json(await previewOf({ ...imported, deck }, stored, images))
    })
    .post(restateLimit)

  router.get('/api/me/decks', async (request, response) => {
    const { playerId } = await authenticate(store, request)
    await sendInParts(response, describeAll(await store.decks.listByOwner(playerId)))
  })

  router.get('/api/decks/:deckId', async ({ params: { deckId } }, response) => {
    const stored = await store.decks.find(deckId)
    const deck = stored ? deckOf(stored) : findSampleDeck(deckId)
    if (!deck) throw noSuchDeck()
    response.json(await describe(deckId, stored?.version ?? FIRST_VERSION, deck))
  })

  router.get('/api/decks/:deckId/text', async ({ params: { deckId } }, response) => {
    const deck = await findDeck(store, deckId)
    if (!deck) throw noSuchDeck()
    response.type('text').send(exportDeck(deck))
  })

  router.patch('/api/decks/:deckId', changeLimit, async (request, response) => {
    const { playerId } = await authenticate(store, request)
    let stored = await ownDeck(request, playerId)
    const changes = readChanges(await readBody(request, response, MAX_EDIT_BODY_BYTES))
    // If another save comes between reading and writing, changes that name no version are made again on top of it.
    while (changes.version === undefined || changes.version === stored.version) {
      const deck = editDeck(deckOf(stored), changes)
      const outcome = await store.decks.update({ ...stored, ...columnsOf(deck) })
      if (outcome === 'saved') return void response.json(await describe(stored.id, stored.version + 1, deck))
      if (outcome === 'duplicate')
        throw new HttpError(409, 'duplicate-deck', 'Another of your decks has exactly this list')
      stored = await ownDeck(request, playerId)
    }
    throw new HttpError(409, 'deck-changed', `The deck was saved since; it is now at version ${stored.version}`)
  })

  router.delete('/api/decks/:deckId', async (request, response) => {
    const { playerId } = await authenticate(store, request)
    await store.decks.remove((await ownDeck(request, playerId)).id)
    response.status(204).end()
  })

  return router
}
