import type { Page } from '@playwright/test'
import { expect, expectAccessible, LONG, test } from './harness'
import { readHand } from './harness/moves'
import { button, concede, createRoom, getReady, joinRoom, restart } from './harness/rooms'
import { watchFor } from './harness/watching'
import { ANY_TEXT, en, like } from './harness/wording'

const [A, B, C] = ['ZZ01BT/MOS-1-001', 'ZZ01BT/MOS-1-002', 'ZZ01BT/MOS-1-003']
const listOf = (name: string, cardNumber: string, count = 50) => `Name: ${name}\n${count} x ${cardNumber}`
const title = (page: Page) => page.getByRole('heading', { level: 1 })
const shown = (page: Page, cardNumber: string, count: number) => button(page, `${cardNumber}, ${count} in the deck`)
const expectHandOf = (page: Page, cardNumber: string) =>
  expect.poll(() => readHand(page, 0)).toEqual(Array(7).fill(cardNumber))
const storedIn = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`playuniare.${name}`)!), key)

/** What a player does to their decks from somewhere that the page hears nothing of. */
async function newOwner(url: string) {
  const send = async (method: string, path: string, body?: object, token?: string) => {
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` }
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) })
    expect(response.ok).toBe(true)
    return response.status === 204 ? undefined : response.json()
  }
  const credentials = await send('POST', '/api/players', { name: 'Mina' })
  const call = (method: string, path: string, body?: object) => send(method, path, body, credentials.token)
  return {
    credentials,
    add: async (source: string): Promise<string> => (await call('POST', '/api/decks', { source })).deckId,
    edit: (deckId: string, name: string, cardNumber: string, count = 50) =>
      call('PATCH', `/api/decks/${deckId}`, { name, cards: [{ cardNumber, count }] }),
    rename: (deckId: string, name: string) => call('PATCH', `/api/decks/${deckId}`, { name }),
    remove: (deckId: string) => call('DELETE', `/api/decks/${deckId}`),
    read: (deckId: string) => call('GET', `/api/decks/${deckId}`),
    list: async () => (await call('GET', '/api/me/decks')).decks,
  }
}

const owning = test.extend<{ mina: Awaited<ReturnType<typeof newOwner>>; deckId: string; page: Page }>({
  mina: async ({ server }, use) => use(await newOwner(server.url)),
  deckId: async ({ mina }, use) => use(await mina.add(listOf('Moss', A))),
  page: async ({ newPlayer, mina, deckId }, use) =>
    use(await newPlayer({ name: 'Mina', stored: { credentials: mina.credentials, 'last-deck': deckId } })),
})

/** Holds back the answers to some requests, after the server has given them, until `release` is called. */
async function holdAnswers(page: Page, url: string, method: string) {
  let release!: () => void
  let noteHeld!: () => void
  const released = new Promise<void>((resolve) => (release = resolve))
  const held = new Promise<void>((resolve) => (noteHeld = resolve))
  await page.route(url, async (route) => {
    if (route.request().method() !== method) return route.continue()
    const response = await route.fetch()
    noteHeld()
    await released
    await route.fulfill({ response })
  })
  return { held, release }
}

async function openEditor(page: Page, deckId: string) {
  await page.goto(`/d/${deckId}`)
  await button(page, en.decks('deck.edit')).click()
  await expect(button(page, en.common('save'))).toBeVisible()
}

test.describe('the deck that is dealt', () => {
  owning(
    'is the one that the lobby names, as it is now, before and between games',
    async ({ page, mina, deckId, newPlayer }) => {
      const guest = await newPlayer({ name: 'Jun' })
      await joinRoom(guest, await createRoom(page))
      await expect(page.getByRole('radio', { name: `Moss ${en.decks('cardCount', { count: 50 })}` })).toBeChecked()
      await mina.edit(deckId, 'Oaks', B, 49)
      await expect(page.getByRole('radio', { name: `Oaks ${en.decks('cardCount', { count: 49 })}` })).toBeChecked()
      await getReady(page, guest)
      await expectHandOf(page, B)

      await concede(page)
      await mina.edit(deckId, 'Rain', C, 48)
      await button(page, en.room('result.rematch')).click()
      await button(guest, en.room('result.acceptRematch')).click()
      await expect(page.getByRole('radio', { name: `Rain ${en.decks('cardCount', { count: 48 })}` })).toBeChecked()
      await getReady(page, guest)
      await button(page, en.cards('opening.goFirst')).click()
      await expectHandOf(page, C)
    },
  )

  owning('is the room’s copy once the deck is deleted, and the lobby says so', async ({ page, mina, deckId }) => {
    await page.goto('/')
    await button(page, en.cardsTile('bothSeats')).click()
    await expect(page.getByRole('radio', { name: `Moss ${en.decks('cardCount', { count: 50 })}` })).toBeChecked()
    await mina.remove(deckId)
    await expect(page.getByText(en.decks('picker.deleted'))).toBeVisible()
    await expect(page.getByRole('radio', { name: `Moss ${en.decks('cardCount', { count: 50 })}` })).toBeChecked()
    await expectAccessible(page)
    await button(page, en.room('lobby.start')).click()
    await expectHandOf(page, A)
  })

  owning('in solo play follows an edit, and needs no answer from the server', async ({ page, mina, deckId }) => {
    await page.goto('/decks')
    await expect(page.getByRole('link', { name: 'Moss' })).toBeVisible()
    await page.goto('/')
    await mina.edit(deckId, 'Moss', B)
    await button(page, en.cardsTile('solo')).click()
    await expectHandOf(page, B)
    await mina.edit(deckId, 'Moss', C)
    await restart(page)
    await expectHandOf(page, C)

    await mina.edit(deckId, 'Moss', A)
    const { release } = await holdAnswers(page, '**/api/decks/*', 'GET')
    const [before, toasts] = [page.url(), await watchFor(page, '[data-toast]')]
    await restart(page)
    await expect(page).not.toHaveURL(before)
    await expectHandOf(page, C)
    release()
    await expect.poll(toasts).toEqual([expect.stringContaining(en.decks('play.outdated', { name: 'Moss' }))])
  })

  owning('is never a sample in place of a deleted deck', async ({ page, mina, deckId }) => {
    await mina.remove(deckId)
    await page.goto('/')
    const toasts = await watchFor(page, '[data-toast]')
    await button(page, en.cardsTile('solo')).click()
    await expect.poll(toasts).toEqual([expect.stringContaining(en.cards('refusals.deck-not-found'))])
    await page.getByRole('radio', { name: /^Tidelight/ }).click()
    await button(page, en.room('lobby.start')).click()
    await expect.poll(() => readHand(page, 0)).toEqual(Array(7).fill(expect.stringContaining('DEMO/TID')))
  })
})

owning('going back to an import neither repeats it nor changes the chosen deck', async ({ page, mina, deckId }) => {
  await page.goto(`/import?deck=${encodeURIComponent(listOf('Oaks', B))}`)
  await page.getByRole('link', { name: en.decks('import.open') }).click()
  await button(page, en.decks('deck.edit')).click()
  await button(page, en.deckEditor('removeCard', { name: B })).click()
  await button(page, en.common('save')).click()
  await expect(button(page, en.decks('deck.edit'))).toBeVisible()
  await page.goto(`/d/${deckId}`)
  await button(page, en.cardsTile('solo')).click()
  await expectHandOf(page, A)

  await page.evaluate(() => history.go(-3))
  await expect(page).toHaveURL('/import')
  await expect(shown(page, B, 49)).toBeVisible()
  await page.reload()
  await expect(page.getByText(en.decks('problems.deck-size', { count: 49 }))).toBeVisible()
  const decks = await mina.list()
  expect(decks).toMatchObject([{ name: 'Oaks', cards: [{ count: 49 }] }, { name: 'Moss' }])
  expect(await storedIn(page, 'last-deck')).toBe(deckId)

  await mina.remove(decks[0].deckId)
  await page.reload()
  await expect(page.getByRole('textbox', { name: en.decks('box.label') })).toHaveValue(listOf('Oaks', B))
  expect(await mina.list()).toHaveLength(1)
})

test.describe('shared decks', LONG, () => {
  owning('stay open side by side, and follow their owner’s edits', async ({ mina, deckId, newPlayer, server }) => {
    const first = await newPlayer({ name: 'Jun' })
    await first.goto(`/d/${deckId}`)
    await button(first, en.cardsTile('solo')).click()
    await expectHandOf(first, A)
    await first.goBack()
    const second = await first.context().newPage()
    await second.goto(`/d/${await mina.add(listOf('Oaks', B))}`)
    await expect(title(second)).toHaveText('Oaks')
    await mina.edit(deckId, 'Rain', C)
    await expect(title(first)).toHaveText('Rain')
    await expect(title(second)).toHaveText('Oaks')

    await second.goto('/')
    await second.route('**/api/decks/*', (route) => route.abort())
    await button(second, en.cardsTile('solo')).click()
    await expectHandOf(second, C)
    await server.kill()
    await expect(shown(first, C, 50)).toBeVisible()
  })

  owning('are remembered up to a limit that never drops the chosen one', async ({ mina, deckId, newPlayer }) => {
    const deck = await mina.read(deckId)
    const others = Array.from({ length: 49 }, (_, index) => ({ ...deck, deckId: `other${index}` }))
    const page = await newPlayer({ name: 'Jun', stored: { 'borrowed-decks': [...others, deck], 'last-deck': deckId } })
    const opened = [await mina.add(listOf('Oaks', B)), await mina.add(listOf('Rain', C))]
    for (const id of opened) {
      await page.goto(`/d/${id}`)
      await expect(button(page, en.decks('deck.saveCopy'))).toBeVisible()
    }
    const ids = (await storedIn(page, 'borrowed-decks')).map((known) => known.deckId)
    expect(ids).toEqual([...opened.toReversed(), ...others.slice(0, 48).map((other) => other.deckId), deckId])
  })
})

owning(
  'copies stored before decks had versions play with no server, and undo no newer save',
  async ({ mina, deckId, newPlayer }) => {
    const unversioned = async (id: string) => ({ ...(await mina.read(id)), version: undefined })
    const borrowed = { ...(await unversioned(await mina.add(listOf('Oaks', B)))), deckId: 'borrowed' }
    const stored = { decks: [await unversioned(deckId)], 'borrowed-deck': borrowed, 'last-deck': deckId }
    const page = await newPlayer({ name: 'Mina', stored: { credentials: mina.credentials, ...stored } })
    await page.route(/\/api\/(me\/)?decks/, (route) => route.abort())
    await page.goto('/')
    await button(page, en.cardsTile('solo')).click()
    await expectHandOf(page, A)
    await page.goto('/d/borrowed')
    await button(page, en.cardsTile('solo')).click()
    await expectHandOf(page, B)
    await openEditor(page, deckId)
    await button(page, en.deckEditor('removeCard', { name: A })).click()
    await mina.edit(deckId, 'Moss', C)
    await page.unrouteAll()
    await button(page, en.common('save')).click()
    await expect(page.getByRole('dialog', { name: en.decks('conflict.title') })).toBeVisible()
  },
)

owning('a browser that becomes another player shows none of the first one’s decks', async ({ page, server }) => {
  const other = await newOwner(server.url)
  await other.add(listOf('Oaks', B))
  await page.goto('/decks')
  await expect(page.getByRole('link', { name: 'Moss' })).toBeVisible()
  const { held, release } = await holdAnswers(page, '**/api/me/decks', 'GET')
  await page.reload()
  await held
  const tab = await page.context().newPage()
  await tab.goto('/healthz')
  await tab.evaluate(
    (credentials) => localStorage.setItem('playuniare.credentials', JSON.stringify(credentials)),
    other.credentials,
  )
  await expect(page.getByRole('link', { name: 'Moss' })).toBeHidden()
  const links = await watchFor(page, 'a[href^="/d/"]')
  release()
  await expect(page.getByRole('link', { name: 'Oaks' })).toBeVisible()
  expect((await links()).join()).not.toContain('Moss')
  expect(await storedIn(page, 'last-deck')).toBe('sample-1')
})

test.describe('a save', LONG, () => {
  /** The page takes one card out, while a second tab puts one in and saves first. */
  async function saveSecond(page: Page, deckId: string) {
    const tab = await page.context().newPage()
    for (const editor of [page, tab]) await openEditor(editor, deckId)
    await button(page, en.deckEditor('removeCard', { name: A })).click()
    await button(tab, en.deckEditor('addCard', { name: A })).click()
    await button(tab, en.common('save')).click()
    await expect(button(tab, en.decks('deck.edit'))).toBeVisible()
    await button(page, en.common('save')).click()
    await expect(page.getByRole('dialog').getByRole('row', { name: `${A} 51 49` })).toBeVisible()
  }

  owning('over a newer one waits, and can become a deck of its own', async ({ page, mina, deckId }) => {
    await saveSecond(page, deckId)
    await expectAccessible(page)
    await button(page, en.common('close')).click()
    await expect(shown(page, A, 49)).toBeVisible()
    await button(page, en.common('save')).click()
    await button(page, en.decks('conflict.copy')).click()
    await expect(title(page)).toHaveText(en.decks('conflict.copyName', { name: 'Moss' }))
    expect(await mina.list()).toMatchObject([{ cards: [{ count: 49 }] }, { deckId, cards: [{ count: 51 }] }])
  })

  owning('over a newer one can replace it', async ({ page, mina, deckId }) => {
    await saveSecond(page, deckId)
    await button(page, en.decks('conflict.replace')).click()
    await expect(button(page, en.decks('deck.edit'))).toBeVisible()
    expect(await mina.list()).toMatchObject([{ cards: [{ count: 49 }] }])
  })

  owning('over a newer one can give way to it', async ({ page, mina, deckId }) => {
    await saveSecond(page, deckId)
    await button(page, en.decks('conflict.discard')).click()
    await button(page, en.deckEditor('leave')).click()
    await expect(shown(page, A, 51)).toBeVisible()
    expect(await mina.list()).toMatchObject([{ cards: [{ count: 51 }] }])
  })

  owning('keeps a name given elsewhere, and edits made while it is on its way', async ({ page, mina, deckId }) => {
    await openEditor(page, deckId)
    await mina.rename(deckId, 'Oaks')
    const { held, release } = await holdAnswers(page, '**/api/decks/*', 'PATCH')
    await button(page, en.deckEditor('removeCard', { name: A })).click()
    await button(page, en.common('save')).click()
    await held
    await button(page, en.deckEditor('removeCard', { name: A })).click()
    release()
    await expect(page.getByText(en.deckEditor('laterChanges'))).toBeVisible()
    expect(await mina.read(deckId)).toMatchObject({ name: 'Oaks', cards: [{ count: 49 }] })
    await button(page, en.common('save')).click()
    await expect(button(page, en.decks('deck.edit'))).toBeVisible()
    expect(await mina.read(deckId)).toMatchObject({ name: 'Oaks', cards: [{ count: 48 }] })
  })

  owning('of a deck that was deleted meanwhile can bring it back', async ({ page, mina, deckId }) => {
    await openEditor(page, deckId)
    await button(page, en.deckEditor('removeCard', { name: A })).click()
    await mina.remove(deckId)
    await expect.poll(() => storedIn(page, 'decks')).toEqual([])
    await button(page, en.common('save')).click()
    await button(page, en.decks('conflict.copy')).click()
    await expect(button(page, en.decks('deck.edit'))).toBeVisible()
    expect(await mina.list()).toMatchObject([{ name: 'Moss', cards: [{ count: 49 }] }])
  })

  owning('of a name over a newer name asks, and keeps what was typed', async ({ page, mina, deckId }) => {
    await page.goto(`/d/${deckId}`)
    await button(page, like(en.decks('deck.more', { name: ANY_TEXT }), { isWhole: true })).click()
    await page.getByRole('menuitem', { name: en.decks('deck.rename') }).click()
    await page.getByRole('textbox', { name: en.decks('deck.name') }).fill('숲')
    await mina.rename(deckId, 'Oaks')
    await button(page, en.common('save')).click()
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
      en.decks('conflict.renamed', { name: 'Oaks' }),
    )
    expect((await mina.read(deckId)).name).toBe('Oaks')
    await button(page, en.decks('conflict.replaceName')).click()
    await expect(title(page)).toHaveText('숲')
  })
})
