import { type BuiltDeck, deckWarnings, exportDeck, findSampleDeck, type ImportedDeck } from '@playuniare/core/decks'
import { MAX_DECK_FILE_BYTES, MAX_DECK_SOURCE_BYTES, type SavedDeck, sourceTooLarge } from '@playuniare/core/decks'
import type { Request } from 'express'
import { z } from 'zod'
import { HttpError, parseInput, toHttpError } from '../../http/errors'
import { readBody, readBytes, type Routes, sendInParts } from '../../http/routes'
import type { Services } from '../../http/services'
import { giveWay } from '../../platform/give-way'
import { addDeck, type AddedDeck, mendDeck } from './add-deck'
import { columnsOf, deckOf, type DeckStore, findDeck, FIRST_VERSION, type StoredDeck } from './deck-store'
import { editDeck, readChanges } from './edit-deck'
import type { ImageFolder } from './image-folder'
import { missingImages, previewOf } from './preview'
import { SourceReader } from './source-reader'

// JSON may spell one byte of the source in six.
const MAX_IMPORT_BODY_BYTES = 6 * MAX_DECK_SOURCE_BYTES + 1024
const MAX_EDIT_BODY_BYTES = 64 * 1024

const importSchema = z.object({
  source: z.string(),
  /** The deck that an earlier try at this list made. */
  mends: z.object({ deckId: z.string(), version: z.int() }).optional(),
})
const pathSchema = z.object({ deckId: z.string() })
const noSuchDeck = (): HttpError => new HttpError(404, 'not-found', 'There is no deck with that id')

/** A body past its limit holds a source past its own, and that is the limit to state. */
function restateLimit(error: unknown): never {
  throw toHttpError(error).code === 'too-large'
    ? new HttpError(413, sourceTooLarge.code, sourceTooLarge.message)
    : error
}

/** The deck behind a link to this site's own page of it. Any host will do: a server is reached under many names. */
async function importLinkedDeck(decks: DeckStore, source: string): Promise<ImportedDeck | undefined> {
  const [, deckId] = /\/d\/([\w-]{1,40})/.exec(source) ?? []
  const deck = deckId === undefined ? undefined : await findDeck(decks, deckId)
  return deck && { deck, errors: [], warnings: deckWarnings(deck) }
}

/** A deck's id is the right to read it. Only its owner may change it. */
export function addDeckRoutes(
  routes: Routes,
  { limits }: Services,
  decks: DeckStore,
  images: ImageFolder | undefined,
): void {
  const changeLimit = limits.byAddress({ count: 300, of: 'deck imports and edits', per: 'minute' })
  const reader = new SourceReader()

  async function describe(deckId: string, version: number, deck: BuiltDeck): Promise<SavedDeck> {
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
    const stored = await decks.find(parseInput(pathSchema, request.params).deckId)
    if (!stored) throw noSuchDeck()
    if (stored.ownerId !== playerId) throw new HttpError(403, 'not-owner', 'Only its owner can change a deck')
    return stored
  }

  routes.limitedBy(changeLimit).post('/api/decks', async (request, response, { playerId }) => {
    const body = await readBody(request, response, MAX_IMPORT_BODY_BYTES).catch(restateLimit)
    const { source, mends } = parseInput(importSchema, body)
    const read = await reader.read(source, limits.addressOf(request))
    if ('refusal' in read) {
      const { code, message } = read.refusal
      throw new HttpError(code === 'source-too-large' ? 413 : 400, code, message)
    }
    const imported = read.deck ? read : ((await importLinkedDeck(decks, source)) ?? read)
    const save = async (deck: BuiltDeck): Promise<AddedDeck> =>
      (mends && (await mendDeck(decks, playerId, deck, mends))) ?? addDeck(decks, playerId, deck, { isOnce: true })
    const added = imported.deck && (await save(imported.deck))
    // A list that was already saved keeps the name that its owner gave it.
    const deck = added && imported.deck && { ...imported.deck, name: added.stored.name }
    response.json(await previewOf({ ...imported, deck }, added && { ...added.stored, isNew: added.isNew }, images))
  })

  // Unlike an import, it always makes a deck: a copy has its original's list.
  routes.limitedBy(changeLimit).post('/api/me/decks', async (request, response, { playerId }) => {
    const deck = editDeck(undefined, readChanges(await readBody(request, response, MAX_EDIT_BODY_BYTES)))
    const { stored } = await addDeck(decks, playerId, deck, { isOnce: false })
    response.json(await describe(stored.id, stored.version, deck))
  })

  // It stores nothing: the page puts the text in its box, where it can be mended, and imports that.
  routes.limitedBy(changeLimit).post('/api/deck-files', async (request, response) => {
    const file = await readBytes(request, response, MAX_DECK_FILE_BYTES).catch(restateLimit)
    response.json({ source: await reader.decode(file, limits.addressOf(request)) })
  })

  routes.get('/api/me/decks', async (_request, response, { playerId }) => {
    await sendInParts(response, describeAll(await decks.listByOwner(playerId)))
  })

  routes.withoutToken.get('/api/decks/:deckId', async (request, response) => {
    const { deckId } = parseInput(pathSchema, request.params)
    const stored = await decks.find(deckId)
    const deck = stored ? deckOf(stored) : findSampleDeck(deckId)
    if (!deck) throw noSuchDeck()
    response.json(await describe(deckId, stored?.version ?? FIRST_VERSION, deck))
  })

  routes.withoutToken.get('/api/decks/:deckId/text', async (request, response) => {
    const { deckId } = parseInput(pathSchema, request.params)
    const deck = await findDeck(decks, deckId)
    if (!deck) throw noSuchDeck()
    response.type('text').send(exportDeck(deck))
  })

  routes.limitedBy(changeLimit).patch('/api/decks/:deckId', async (request, response, { playerId }) => {
    let stored = await ownDeck(request, playerId)
    const changes = readChanges(await readBody(request, response, MAX_EDIT_BODY_BYTES))
    // If another save comes between reading and writing, changes that name no version are made again on top of it.
    while (changes.version === undefined || changes.version === stored.version) {
      const deck = editDeck(deckOf(stored), changes)
      const isSaved = await decks.update({ ...stored, ...columnsOf(deck) })
      if (isSaved) return void response.json(await describe(stored.id, stored.version + 1, deck))
      stored = await ownDeck(request, playerId)
    }
    throw new HttpError(409, 'deck-changed', `The deck was saved since; it is now at version ${stored.version}`)
  })

  routes.delete('/api/decks/:deckId', async (request, response, { playerId }) => {
    await decks.remove((await ownDeck(request, playerId)).id)
    response.status(204).end()
  })
}
