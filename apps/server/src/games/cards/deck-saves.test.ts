import { once } from 'node:events'
import { request } from 'node:http'
import { entryOf, MAX_DECKS_PER_PLAYER, readPrinting } from '@playuniare/core/decks'
import { describe, expect, it } from 'vitest'
import { apiAt } from '../../testing/api'
import { useBuiltCli } from '../../testing/built-cli'
import { hasPostgres } from '../../testing/postgres'
import { usePostgres } from '../../testing/shared-postgres'
import { startTestServer, temporaryFolder } from '../../testing/test-server'
import { openTestStore } from '../../testing/test-store'
import { columnsOf } from './deck-store'
import { MAX_SHORT_SOURCE_BYTES } from './source-reader'

const postgres = usePostgres()
const cardOf = (index: number) => `ZZ01BT/MOS-1-${String(index).padStart(3, '0')}`
const cardsOf = (index: number, count = 4) => [entryOf(readPrinting(cardOf(index))!, count)]

describe.each(['sqlite', 'postgres'])('on %s', (engine) => {
  const test = it.skipIf(engine === 'postgres' && !hasPostgres)

  /** A player who has that many decks already, the first of them the newest. */
  async function startLibrary(deckCount = 0) {
    const url = engine === 'postgres' ? await (await postgres()).createDatabase() : ''
    const settings = { PLAYUNIARE_DATA_DIR: temporaryFolder(), PLAYUNIARE_DATABASE_URL: url }
    const server = await startTestServer(settings)
    const { playerId: ownerId, token } = await server.createPlayer()
    if (deckCount > 0) {
      await server.stop()
      const { database, close } = await openTestStore(settings)
      const rows = Array.from({ length: deckCount }, (_, index) => ({
        ...columnsOf({ name: `Deck ${index}`, cards: cardsOf(index), actionPointCards: [], spareCards: [] }),
        ...{ id: `deck${index}`, ownerId, version: 1, createdAt: 1, updatedAt: deckCount - index },
      }))
      await database.commit((sql) => sql.insertInto('decks').values(rows).execute())
      await close()
      await server.restart()
    }
    const call = (method: string, path: string, body?: unknown) => server.call(method, path, { token, body })
    return {
      call,
      post: (index: number) => call('POST', '/api/decks', { source: `4 x ${cardOf(index)}` }),
      list: async () => (await call('GET', '/api/me/decks')).body.decks,
    }
  }

  test('a save over a newer one is refused, and changes nothing', async () => {
    const { call, post, list } = await startLibrary()
    const { deckId, version } = (await post(1)).body
    const path = `/api/decks/${deckId}`
    const saved = await call('PATCH', path, { version, cards: cardsOf(2) })
    expect(saved.body).toMatchObject({ version: version + 1, cards: cardsOf(2) })
    for (const changes of [{ cards: cardsOf(3) }, { name: 'Late' }]) {
      const late = await call('PATCH', path, { version, ...changes })
      expect(late).toMatchObject({ status: 409, body: { code: 'deck-changed' } })
    }
    expect((await call('PATCH', path, { version: '2' })).body.code).toBe('invalid-request')
    expect((await call('GET', path)).body).toEqual(saved.body)
    expect(await list()).toEqual([saved.body])
    expect((await post(2)).body).toMatchObject({ deckId, version: version + 1 })
  })

  test('a copy may have its original’s list, and importing that list still gives the original', async () => {
    const { call, post, list } = await startLibrary(1)
    const copy = (await call('POST', '/api/me/decks', { name: 'Copy', cards: cardsOf(0) })).body
    for (const index of [1, 0])
      expect((await call('PATCH', `/api/decks/${copy.deckId}`, { cards: cardsOf(index) })).status).toBe(200)
    expect((await post(0)).body).toMatchObject({ deckId: 'deck0', isNew: false })
    expect(await list()).toMatchObject([{ name: 'Copy' }, { name: 'Deck 0' }])
    expect((await call('POST', '/api/me/decks', { name: 'Empty' })).body.code).toBe('empty-deck')
  })

  test('imports of one list at once make one deck', async () => {
    const { post, list } = await startLibrary()
    await Promise.all(Array.from({ length: 8 }, () => post(1)))
    expect(await list()).toHaveLength(1)
  })

  test('of many saves of one version at once, exactly one is kept', async () => {
    const { call, post } = await startLibrary()
    const path = `/api/decks/${(await post(0)).body.deckId}`
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, index) => call('PATCH', path, { version: 1, cards: cardsOf(index + 1) })),
    )
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(409)])
    expect((await call('GET', path)).body).toEqual(answers.find(({ status }) => status === 200)!.body)
  })

  test('saves that name no version never undo each other’s fields', async () => {
    const { call, post } = await startLibrary()
    const path = `/api/decks/${(await post(0)).body.deckId}`
    for (let round = 1; round <= 20; round++) {
      const [name, cards] = [`Round ${round}`, cardsOf(round)]
      await Promise.all([call('PATCH', path, { name }), call('PATCH', path, { cards })])
      expect((await call('GET', path)).body).toMatchObject({ name, cards, version: 1 + 2 * round })
    }
  })

  test('imports that race for the last place in a library take one', async () => {
    const { call, post, list } = await startLibrary(MAX_DECKS_PER_PLAYER - 1)
    const answers = await Promise.all(Array.from({ length: 8 }, (_, index) => post(900 + index)))
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)])
    expect((await post(999)).body).toEqual({ code: 'too-many-decks', message: expect.stringContaining('500') })
    expect(await list()).toHaveLength(MAX_DECKS_PER_PLAYER)
    await call('DELETE', '/api/decks/deck0')
    expect((await post(999)).status).toBe(200)
  })

  test('a library above the limit is listed whole and in order, and its decks still import and save', async () => {
    const count = MAX_DECKS_PER_PLAYER + 13
    const { call, post, list } = await startLibrary(count)
    expect((await list()).map(({ deckId }) => deckId)).toEqual(
      Array.from({ length: count }, (_, index) => `deck${index}`),
    )
    expect((await post(7)).body).toMatchObject({ deckId: 'deck7', name: 'Deck 7' })
    expect((await call('PATCH', '/api/decks/deck7', { name: 'Kept' })).status).toBe(200)
    expect((await post(999)).body.code).toBe('too-many-decks')
  })
})

it.each(['POST /api/decks', 'PATCH /api/decks/any'])(
  '%s turns a stranger away before the body comes',
  async (route) => {
    const [method, path] = route.split(' ')
    const server = await startTestServer()
    const unfinished = request(server.url + path, { method, headers: { 'Content-Length': 50_000 } })
    unfinished.write('{"source": "')
    const [answer] = await once(unfinished, 'response')
    unfinished.destroy()
    expect(answer.statusCode).toBe(401)
  },
)

it('refuses an edit of thousands of entries by their number alone', async () => {
  const server = await startTestServer()
  const { token } = await server.createPlayer()
  const { deckId } = (await server.call('POST', '/api/decks', { token, body: { source: cardOf(1) } })).body
  const answer = await server.call('PATCH', `/api/decks/${deckId}`, { token, body: { cards: Array(20_000).fill({}) } })
  expect(answer.body.code).toBe('too-many-cards')
})

describe('the built server', () => {
  const cli = useBuiltCli()

  it('reads long sources in its thread as it reads short ones', async () => {
    const server = apiAt((await cli.serve({ PLAYUNIARE_DATA_DIR: temporaryFolder() })).url)
    const { token } = await server.createPlayer()
    const post = async (source: string) => (await server.call('POST', '/api/decks', { token, body: { source } })).body
    const source = `Name: 이끼\n4 x ${cardOf(1)}\n0 x ${cardOf(2)}`
    const short = await post(source)
    expect(short).toMatchObject({ name: '이끼', cards: cardsOf(1), errors: [{ line: 3 }] })
    const long = source + '\n'.repeat(MAX_SHORT_SOURCE_BYTES)
    const again = { ...short, isNew: false }
    expect(await Promise.all([post(long), post(long)])).toEqual([again, again])
  })
})
