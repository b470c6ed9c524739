import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, type PlayerOptions, test } from './harness'
import { readHand } from './harness/moves'
import { button, concede, createRoom, getReady, joinRoom } from './harness/rooms'
import { ANY_TEXT, en, ko, like } from './harness/wording'
import { seatAt } from './table/seat'
import { writeImages } from './table/setups'

const moss = (serial: number) => `ZZ01BT/MOS-1-${String(serial).padStart(3, '0')}`
const NUMBERS = [...Array.from({ length: 60 }, (_, index) => moss(index + 1)), `${moss(2)}_p1`, 'ZZ02BT/SEA-1-045']
const catalogFile = fileURLToPath(new URL('../../../docs/examples/catalog.csv', import.meta.url))

const title = (page: Page) => page.getByRole('heading', { level: 1 })
const tiles = (page: Page) => page.locator('[data-tile]')
const tile = (page: Page, cardNumber: string) => page.locator(`[data-tile="${cardNumber}"]`).getByRole('button').first()
const inDeck = (page: Page, name: string, count: number, words = en) =>
  button(page, words.decks('deck.view', { name, count }))
const expectTiles = (page: Page, numbers: string[]) =>
  expect.poll(() => tiles(page).evaluateAll((all) => all.map(({ dataset }) => dataset.tile))).toEqual(numbers)

async function chooseFromDeckMenu(page: Page, item: string) {
  await button(page, like(en.decks('deck.more', { name: ANY_TEXT }), { isWhole: true })).click()
  await page.getByRole('menuitem', { name: item }).click()
}

async function openNewDeck(page: Page, words = en) {
  await page.goto('/decks')
  await button(page, words.deckTools('newDeck')).click()
}

async function save(page: Page, words = en) {
  await button(page, words.common('save')).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

/** A player on a server with pictures and no catalog. */
const pictured = test.extend<{ player: (options?: PlayerOptions) => Promise<Page> }>({
  player: ({ newPlayer, server }, use, testInfo) =>
    use(async (options) => {
      const page = await newPlayer({ name: 'Mina', ...options })
      await writeImages(page, testInfo.outputPath(), NUMBERS)
      await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: testInfo.outputPath() })
      return page
    }),
})

pictured(
  'a deck is built from nothing, copied, tuned and played, and has its win rate',
  async ({ player, newPlayer }) => {
    const page = await player({ isOnLan: true })
    await openNewDeck(page)
    await page.getByRole('textbox', { name: en.decks('deck.name') }).fill('Moss')
    for (let serial = 1; serial <= 13; serial++)
      await tile(page, moss(serial)).click({ clickCount: serial < 13 ? 4 : 2 })
    await expect(page.getByText(en.deckEditor('size', { count: 50, target: 50 }))).toBeVisible()
    await save(page)
    await expect(title(page)).toHaveText('Moss')

    const copyName = en.decks('conflict.copyName', { name: 'Moss' })
    await chooseFromDeckMenu(page, en.deckTools('saveAsCopy'))
    await expect(title(page)).toHaveText(copyName)
    await button(page, en.decks('deck.edit')).click()
    const panel = page.getByRole('region', { name: en.decks('deck.title'), exact: true })
    await panel.getByRole('button', { name: en.deckEditor('removeCard', { name: moss(1) }) }).click({ clickCount: 4 })
    await page.getByRole('searchbox').fill('045')
    await expectTiles(page, [moss(45)])
    await tile(page, moss(45)).click({ clickCount: 4 })
    await save(page)

    await chooseFromDeckMenu(page, en.deckTools('compare.open'))
    for (const [name, cardNumber] of [
      [copyName, moss(45)],
      ['Moss', moss(1)],
    ]) {
      const side = page.getByRole('region', { name: en.deckTools('compare.onlyIn', { name }), exact: true })
      await expect(side.getByRole('button')).toHaveAccessibleName(en.decks('deck.view', { name: cardNumber, count: 4 }))
    }
    await button(page, en.common('close')).click()
    await chooseFromDeckMenu(page, en.deckTools('picture.open'))
    const downloading = page.waitForEvent('download')
    await page.getByRole('link', { name: en.deckTools('picture.save') }).click()
    expect(readFileSync(await (await downloading).path()).toString('hex', 0, 2)).toBe('ffd8')
    const [red, green, blue] = await page.locator('figure img').evaluate((picture: HTMLImageElement) => {
      const pen = new OffscreenCanvas(200, 200).getContext('2d')!
      pen.drawImage(picture, 0, 0)
      return [...pen.getImageData(150, 160, 1, 1).data]
    })
    expect(Math.min(red, green) - blue, 'the first card has its yellow picture').toBeGreaterThan(50)
    await button(page, en.common('close')).click()

    await button(page, en.decks('play.createRoom')).click()
    const guest = await newPlayer({ name: 'Jun' })
    await joinRoom(guest, await page.locator('[data-room-code]').innerText())
    await getReady(page, guest)
    await expect.poll(() => readHand(page, 0)).toEqual(Array(7).fill(expect.stringContaining('ZZ01BT/MOS')))
    await concede(guest)
    await page.goto('/games')
    const rates = page.getByRole('region', { name: en.cardRecords('deck.rates') }).getByRole('button')
    await expect(rates).toHaveText([`${copyName}${en.records('rates.games', { count: 1 })}100%`])
    await rates.click()
    await expect(page.getByRole('main').getByRole('listitem')).toContainText(['Jun'])
  },
)

pictured('a phone picks other art, a cover and spare cards, in Korean', async ({ player }) => {
  const page = await player({ size: 'phone', language: 'ko' })
  await openNewDeck(page, ko)
  for (let count = 0; count < 3; count++) await tile(page, moss(2)).tap()
  await tile(page, moss(1)).tap()
  await expectAccessible(page)
  await button(page, ko.cardLibrary('view', { name: moss(2) })).tap()
  await button(page, ko.cardLibrary('art', { number: 2 })).tap()
  for (const choice of ['useArt', 'cover', 'toSpare']) await button(page, ko.deckEditor(choice)).tap()
  await expectAccessible(page)
  await button(page, ko.common('close')).tap()
  await page.getByRole('button', { name: ko.deckEditor('showDeck') }).tap()
  await expect(inDeck(page, moss(2), 2, ko)).toBeVisible()
  await expectAccessible(page)
  await save(page, ko)
  await expect(title(page)).toHaveText('MOS')
  const imageFileName = 'ZZ01BT_MOS-1-002_p1.png'
  expect(await (await page.request.get(page.url().replace('/d/', '/api/decks/'))).json()).toMatchObject({
    cards: [
      { imageFileName, count: 2 },
      { cardNumber: moss(1), count: 1 },
    ],
    spareCards: [{ imageFileName, count: 1 }],
    coverImageFileName: imageFileName,
  })
})

pictured('a typed number joins its card’s row, and one with no picture is told apart', async ({ player }) => {
  const page = await player()
  await openNewDeck(page)
  await tile(page, moss(3)).click()
  await page.getByRole('searchbox').fill('mos-1-003')
  await page.getByRole('searchbox').press('Enter')
  await expect(inDeck(page, moss(3), 2)).toBeVisible()
  await page.getByRole('searchbox').fill('mos-1-300')
  await expect(page.getByText(en.cardLibrary('empty.unknown', { number: 'MOS-1-300' }))).toBeVisible()
  await button(page, en.deckEditor('addAnyway')).click()
  await expect(inDeck(page, 'MOS-1-300', 1)).toBeVisible()
  await button(page, en.deckEditor('undo')).click()
  await expect(inDeck(page, 'MOS-1-300', 1)).toBeHidden()
  await page.getByRole('searchbox').fill('sprite')
  await expect(page.getByText(en.cardLibrary('empty.numbers'))).toBeVisible()
})

test('edits outlive Back, a reload, a closed tab, a second tab and a server that is away', async ({
  newPlayer,
  server,
}) => {
  const [fox, FOX] = ['Cinder Fox', 'DEMO/EMB-1-001']
  const page = await newPlayer({ name: 'Mina' })
  const resume = (tab: Page) => button(tab, en.deckTools('drafts.resume', { name: en.deckTools('newDeck') }))
  await openNewDeck(page)
  await tile(page, FOX).click()
  await expectAccessible(page)
  await page.goBack()
  await expect(resume(page)).toBeVisible()
  await expectAccessible(page)
  await resume(page).click()
  await tile(page, FOX).click()
  await page.reload()
  await expect(inDeck(page, fox, 2)).toBeVisible()

  const tab = await page.context().newPage()
  await openNewDeck(tab)
  await tile(tab, FOX).click({ clickCount: 2 })
  await expect(inDeck(tab, fox, 4)).toBeVisible()
  await tab.close()
  await tile(page, FOX).click()
  await server.kill()
  await button(page, en.common('save')).click()
  await expect(page.getByText(en.common('failures.offline'))).toBeVisible()
  await server.start()
  await page.reload()
  await expect(inDeck(page, fox, 3)).toBeVisible()
  await save(page)
  await expect(title(page)).toHaveText('EMB')

  await page.goto('/decks')
  await resume(page).click()
  await expect(inDeck(page, fox, 4)).toBeVisible()
  await button(page, en.deckEditor('more')).click()
  await page.getByRole('menuitem', { name: en.deckEditor('discard') }).click()
  await button(page, en.deckEditor('leave')).click()
  await expect(page.getByRole('link', { name: 'EMB', exact: true })).toBeVisible()
  await expect(resume(page)).toBeHidden()
})

test('every single edit is stored, and Back closes the large view before the editor', async ({ newPlayer }) => {
  const [fox, FOX] = ['Cinder Fox', 'DEMO/EMB-1-001']
  const page = await newPlayer({ name: 'Mina' })
  await openNewDeck(page)
  for (const count of [1, 2, 3]) {
    await tile(page, FOX).click()
    const drafts = await page.evaluate(() => JSON.parse(localStorage.getItem('playuniare.deck-drafts')!))
    expect(drafts).toMatchObject([{ deck: { cards: [{ count }] } }])
  }
  await button(page, en.cardLibrary('view', { name: fox })).click()
  await expect(page.getByRole('dialog', { name: fox })).toBeVisible()
  await page.evaluate(() => history.back())
  await expect(inDeck(page, fox, 3)).toBeVisible()
  await expect(page).toHaveURL('/decks?edit=new')
  await button(page, en.deckEditor('back')).click()
  await expect(page).toHaveURL('/decks')
})

test('a deck is edited from the lobby, where its player is no longer ready, and is dealt', async ({ newPlayer }) => {
  const [page, guest] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  const code = await createRoom(page)
  await joinRoom(guest, code)
  await button(page, en.room('lobby.ready')).click()
  await expect(button(page, en.room('lobby.cancelReady'))).toBeVisible()
  await button(page, en.deckTools('editChosen')).click()
  await page.getByRole('textbox', { name: en.decks('deck.name') }).fill('Foxes')
  await button(guest, en.room('lobby.ready')).click()
  await tile(page, 'DEMO/EMB-1-014').click()
  await expect(page.getByText(en.decks('problems.too-many-triggers', { count: 5 }))).toBeVisible()
  await save(page)
  await expect(page).toHaveURL(`/rooms/${code}`)
  await expect(page.getByRole('radio', { name: `Foxes ${en.decks('cardCount', { count: 51 })}` })).toBeChecked()
  await getReady(page)
  await (await seatAt(page, 0)).expectCount('deck', 44)
})

test('changing a list after a typo mends its deck, and leaves no second one', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  const list = `Name: Moss\n4 x ${moss(1)}\n4 x `
  await page.goto(`/import#deck=${encodeURIComponent(`${list}ZZ01BT/MOS-1-0O2`)}`)
  await expect(title(page)).toHaveText('Moss')
  await page.reload()
  await button(page, en.decks('import.edit')).click()
  await page.getByRole('textbox').fill(list + moss(2))
  await button(page, en.decks('box.submit')).click()
  await expect(inDeck(page, moss(2), 4)).toBeVisible()
  await page.goto('/decks')
  await expect(page.getByRole('listitem').filter({ hasText: 'Moss' })).toContainText([
    en.decks('cardCount', { count: 8 }),
  ])
  await expect(page.getByRole('link', { name: 'Moss' })).toHaveCount(1)
})

test.describe('with a catalog', () => {
  test.use({ settings: { PLAYUNIARE_CARD_CATALOG: catalogFile } })

  test('the library has no sample cards, and is searched, filtered and enlarged', async ({ newPlayer }) => {
    const page = await newPlayer()
    await page.goto('/')
    await page.getByRole('link', { name: en.cardsTile('cards'), exact: true }).click()
    await expect(tile(page, moss(1))).toBeVisible()
    await expect(page.locator('[data-tile^=DEMO]')).toHaveCount(0)
    await expectAccessible(page)
    await page.getByRole('searchbox').fill('ㅅㅎㅁ')
    await expectTiles(page, [moss(2)])
    await button(page, en.cardLibrary('filters.open')).click()
    await button(page, en.cardFace('kinds.event')).click()
    await expectAccessible(page)
    await button(page, en.cardLibrary('filters.show', { count: 0 })).click()
    await expect(page.getByText(en.cardLibrary('empty.filtered'))).toBeVisible()
    await page.getByRole('searchbox').fill('')
    await expectTiles(page, [moss(3)])
    await page.getByRole('combobox').selectOption('MOS')
    await tile(page, moss(1)).click()
    await expect(page.getByRole('dialog', { name: 'Moss Sprite' })).toBeVisible()
    await page.keyboard.press('ArrowRight')
    await expect(page.getByRole('dialog', { name: 'Oak, the Old Guard' })).toContainText('4000')
  })
})
