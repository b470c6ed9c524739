import { MAX_DECK_FILE_BYTES } from '@playuniare/core/decks'
import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { startTestServer } from '../../testing/test-server'

const A = 'ZZ01BT/MOS-1-001'
const B = 'ZZ01BT/MOS-1-002'
const entry = (cardNumber: string, count: number) => ({
  cardNumber,
  imageFileName: `${cardNumber.replace('/', '_')}.png`,
  count,
})

async function startLibrary() {
  const server = await startTestServer()
  const player = await server.createPlayer()
  const call = (method: string, path: string, body?: unknown) =>
    server.call(method, path, { token: player.token, body })
  const post = (source: unknown) => call('POST', '/api/decks', { source })
  const list = async () => (await call('GET', '/api/me/decks')).body.decks
  return { server, player, call, post, list }
}

describe('importing', () => {
  it('turns a file’s bytes into text for a player, up to the limit, and stores nothing', async () => {
    const { server, call, list } = await startLibrary()
    const source = `똠\r\n${A} 50장`
    const send = (body?: Uint8Array) => call('POST', '/api/deck-files', body)
    for (const encoding of ['cp949', 'utf16be'])
      expect((await send(iconv.encode(source, encoding))).body).toEqual({ source })
    expect((await send()).body).toEqual({ source: '' })
    expect(await send(Buffer.alloc(MAX_DECK_FILE_BYTES + 1))).toMatchObject({
      status: 413,
      body: { code: 'source-too-large' },
    })
    expect((await server.call('POST', '/api/deck-files', { body: source })).status).toBe(401)
    expect(await list()).toEqual([])
  })

  it('answers the cards, the AP cards and each problem', async () => {
    const { post } = await startLibrary()
    const { status, body } = await post(`Name: <b>Moss</b>\0\n12 x ${A}\n0 x ${B}\n3 x MOS-1-AP01`)
    expect(status).toBe(200)
    expect(body).toEqual({
      deckId: expect.stringMatching(/^[A-Za-z0-9]{12}$/),
      version: 1,
      isNew: true,
      spareCards: [],
      name: '<b>Moss</b>',
      cards: [entry(A, 12)],
      actionPointCards: [entry('MOS-1-AP01', 3)],
      errors: [{ code: 'bad-count', message: expect.any(String), line: 3, text: `0 x ${B}` }],
      warnings: [expect.objectContaining({ code: 'deck-size' }), expect.objectContaining({ code: 'too-many-copies' })],
    })
  })

  it('never follows a link, even to a deck that it holds itself', async () => {
    const { server, post, list } = await startLibrary()
    const { body } = await post(`${server.url}/api/decks/sample-1/text`)
    expect(body).toMatchObject({ deckId: null, cards: [], errors: [{ code: 'id-only-link' }] })
    expect(await list()).toEqual([])
  })

  it('refuses what is past a limit, states the limit and saves nothing', async () => {
    const { server, post, list } = await startLibrary()
    const tooLarge = { status: 413, body: { code: 'source-too-large', message: expect.stringContaining('256 KB') } }
    expect(await post(A.padEnd(256 * 1024 + 1))).toMatchObject(tooLarge)
    expect(await post(A.padEnd(1_600_000))).toMatchObject(tooLarge)
    expect(await post(`201 x ${A}`)).toMatchObject({
      status: 400,
      body: { code: 'too-many-cards', message: expect.stringContaining('200') },
    })
    expect(await post(7)).toMatchObject({ status: 400, body: { code: 'invalid-request' } })
    expect(await server.call('POST', '/api/decks', { body: { source: A } })).toMatchObject({ status: 401 })
    expect(await list()).toEqual([])
    expect((await post(A.padEnd(256 * 1024, '\n'))).body.cards).toEqual([entry(A, 1)])
  })

  it('saves one list once for each player, in whatever order or form it comes', async () => {
    const { server, call, post, list } = await startLibrary()
    const answers = await Promise.all([post(`4 x ${A}\n2 x ${B}`), post(JSON.stringify({ [B]: 2, [A]: 4 }))])
    const { deckId } = answers[0].body
    await call('PATCH', `/api/decks/${deckId}`, { name: 'Mine' })
    expect(answers[1].body.deckId).toBe(deckId)
    expect((await post(`Name: Other\n${B}*2,${A}*4`)).body).toMatchObject({ deckId, name: 'Mine' })
    expect(await list()).toHaveLength(1)
    const { token } = await server.createPlayer('Jun')
    const other = await server.call('POST', '/api/decks', { token, body: { source: `4 x ${A}\n2 x ${B}` } })
    expect(other.body.deckId).not.toBe(deckId)
  })
})

describe('a mended list', () => {
  const broken = `Name: Moss\n4 x ${A}\n4 x ZZ01BT/MOS-1-0O2`
  const source = `Name: Moss\n4 x ${A}\n4 x ${B}`

  it('takes the place of its first import, under the same link', async () => {
    const { call, post, list } = await startLibrary()
    const { deckId, version } = (await post(broken)).body
    const { body } = await call('POST', '/api/decks', { source, mends: { deckId, version } })
    expect(body).toMatchObject({ deckId, version: version + 1, isNew: true })
    expect(await list()).toMatchObject([{ deckId, cards: [entry(A, 4), entry(B, 4)] }])
  })

  it('leaves only the earlier deck if that has its cards', async () => {
    const { call, post, list } = await startLibrary()
    const { deckId } = (await post(source)).body
    const mends = (await post(broken)).body
    expect((await call('POST', '/api/decks', { source, mends })).body).toMatchObject({ deckId, isNew: false })
    expect(await list()).toMatchObject([{ deckId }])
  })

  it('spares a deck that was saved since, is unrelated, or is another player’s', async () => {
    const { server, call, post } = await startLibrary()
    const mends = (await post(broken)).body
    const path = `/api/decks/${mends.deckId}`
    const { token } = await server.createPlayer('Jun')
    await server.call('POST', '/api/decks', { token, body: { source, mends } })
    await call('POST', '/api/decks', { source: `Name: Moss\n4 x ${B}`, mends })
    await call('PATCH', path, { name: 'Kept' })
    await call('POST', '/api/decks', { source, mends })
    expect((await call('GET', path)).body).toMatchObject({ name: 'Kept', cards: [entry(A, 4)] })
  })
})

describe('the library', () => {
  it('keeps spare cards and a cover, which no game sees, and drops a cover with its card', async () => {
    const { server, player, call } = await startLibrary()
    const extras = { spareCards: [entry(B, 2)], coverImageFileName: entry(A, 1).imageFileName }
    const { deckId } = (await call('POST', '/api/me/decks', { name: 'Moss', cards: [entry(A, 50)], ...extras })).body
    const path = `/api/decks/${deckId}`
    expect((await call('PATCH', path, { name: 'Oaks' })).body).toMatchObject(extras)
    expect((await call('GET', `${path}/text`)).text).toBe(`// Name: Oaks\n50 x ${A}\n\nSide deck:\n2 x ${B}\n`)
    const seat = await server.join(player, await server.createRoom(player))
    await seat.send({ type: 'deck-selected', deckId })
    const { view } = await seat.until()
    expect(view.seats[0].deck).toEqual({ name: 'Oaks', cards: [entry(A, 50)], actionPointCards: [] })
    expect((await call('PATCH', path, { cards: [entry(B, 50)] })).body).not.toHaveProperty('coverImageFileName')
  })

  it('renames, edits, exports and deletes, across a restart', async () => {
    const { server, call, post, list } = await startLibrary()
    const path = `/api/decks/${(await post(`4 x ${A}`)).body.deckId}`
    await call('PATCH', path, { name: '=이끼,=1' })
    await call('PATCH', path, { cards: [entry(A, 2), { cardNumber: `${B}_p1`, count: 1 }, entry(A, 1)] })
    await server.restart()
    const cards = [entry(A, 3), { cardNumber: B, imageFileName: 'ZZ01BT_MOS-1-002_p1.png', count: 1 }]
    expect(await list()).toMatchObject([{ name: '=이끼,=1', cards }])
    expect((await server.call('GET', `${path}/text`)).text).toBe(`// Name: =이끼,'=1\n3 x ${A}\n1 x ${B}_p1\n`)
    expect((await call('DELETE', path)).status).toBe(204)
    expect(await server.call('GET', path)).toMatchObject({ status: 404, body: { code: 'not-found' } })
  })

  it('changes nothing for a stranger or a bad edit', async () => {
    const { server, call, post } = await startLibrary()
    const path = `/api/decks/${(await post(`4 x ${A}`)).body.deckId}`
    const before = (await server.call('GET', path)).body
    const { token } = await server.createPlayer('Jun')
    const answers = [
      await server.call('PATCH', path, { token, body: { name: 'Stolen' } }),
      await server.call('DELETE', path, { token }),
      await call('PATCH', path, { spareCards: [entry(A, 150), entry(B, 51)] }),
      await call('PATCH', path, { cards: [] }),
      await call('PATCH', path, { cards: [entry(A, 150), entry(B, 51)] }),
      await call('PATCH', path, { cards: [entry('oops', 1)] }),
      await call('PATCH', path, { name: ' ' }),
      await call('DELETE', '/api/decks/sample-1'),
    ]
    expect(answers.map(({ body }) => body.code)).toEqual([
      'not-owner',
      'not-owner',
      'too-many-cards',
      'empty-deck',
      'too-many-cards',
      'invalid-request',
      'invalid-request',
      'not-found',
    ])
    expect((await server.call('GET', path)).body).toEqual(before)
  })

  it('leaves a game as it was when its deck is edited and deleted', async () => {
    const { server, player, call, post } = await startLibrary()
    const { deckId } = (await post(`50 x ${A}`)).body
    const code = await server.createRoom(player)
    const seats = [await server.join(player, code), await server.join(await server.createPlayer('Jun'), code)]
    await seats[0]!.send({ type: 'deck-selected', deckId })
    await seats[1]!.send({ type: 'deck-selected', deckId: 'sample-2' })
    for (const seat of seats) await seat.send({ type: 'player-readied', isReady: true })
    await call('PATCH', `/api/decks/${deckId}`, { cards: [entry(B, 50)] })
    await call('DELETE', `/api/decks/${deckId}`)
    await server.restart()
    const rejoined = await server.join(player, code)
    await rejoined.send({ type: 'hand-mulliganed' })
    expect((await rejoined.until()).view).toMatchObject({
      seats: [{ zones: { hand: Array(7).fill({ cardNumber: A }) } }, {}],
    })
  })
})

it('imports this site’s own link to a deck, under any of the server’s names', async () => {
  const server = await startTestServer()
  const [owner, friend] = [await server.createPlayer(), await server.createPlayer('Joon')]
  const importAs = async ({ token }: { token: string }, source: string) =>
    (await server.call('POST', '/api/decks', { token, body: { source } })).body
  const { deckId, name, cards, spareCards } = await importAs(owner, 'Name: Moss\n4 x MOS-1-001\nSB: 2 x MOS-1-002')
  expect(spareCards).toMatchObject([{ cardNumber: 'MOS-1-002', count: 2 }])
  expect(await importAs(owner, `${server.url}/d/${deckId}`)).toMatchObject({ deckId, isNew: false })
  const copy = await importAs(friend, `[Mina] [3:24 PM] try http://nas.local:31873/d/${deckId}?from=chat`)
  expect(copy).toMatchObject({ name, cards, spareCards, errors: [], isNew: true })
  expect(copy.deckId).not.toBe(deckId)
  expect((await importAs(friend, `${server.url}/d/sample-1`)).cards).not.toEqual([])
  expect((await importAs(friend, `${server.url}/d/unknown`)).errors).toMatchObject([{ code: 'id-only-link' }])
})
