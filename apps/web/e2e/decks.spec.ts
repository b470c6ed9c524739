import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, longInEnglish, test } from './harness'
import { readHand } from './harness/moves'
import { button, createRoom } from './harness/rooms'
import { ANY_TEXT, either, en, like } from './harness/wording'

const SPRITE = 'ZZ01BT/MOS-1-001'
const OAK = 'ZZ01BT/MOS-1-002'
const catalogFile = fileURLToPath(new URL('../../../docs/examples/catalog.csv', import.meta.url))
const importLink = (list: string, mark = '?') => `/import${mark}deck=${encodeURIComponent(list)}`
const title = (page: Page) => page.getByRole('heading', { level: 1 })

async function chooseFromDeckMenu(page: Page, item: string) {
  await button(page, like(en.decks('deck.more', { name: ANY_TEXT }), { isWhole: true })).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test.use({ settings: { PLAYUNIARE_CARD_CATALOG: catalogFile } })

test("a builder's link lands on a preview, survives a reload, and deals that deck", async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto(importLink(`Name: <i>Moss</i>\n50 x ${SPRITE}\n0 x ${OAK}`))
  await expect(title(page)).toHaveText('<i>Moss</i>')
  await expect(page).toHaveURL('/import')
  await page.reload()
  await expect(page.getByRole('alert').filter({ hasText: en.decks('problems.errors', { count: 1 }) })).toContainText(
    `${en.decks('problems.line', { line: 3 })} 0 x ${OAK}`,
  )
  await button(page, en.cardsTile('solo')).click()
  await expect.poll(() => readHand(page, 0)).toEqual(Array(7).fill(SPRITE))

  await page.goto(`/import?Name=Oaks&Version=MOS&Deck=4ZZ01BT_1002|3ZZ01BT_1003`)
  await expect(title(page)).toHaveText('Oaks')
  await expect(button(page, en.decks('deck.view', { name: 'Spring Rain', count: 3 }))).toBeVisible()
})

test('a deck is edited, renamed, exported, shared and deleted', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto(importLink(`4 x ${SPRITE}`, '#'))
  await page.getByRole('link', { name: en.decks('import.open') }).click()
  await button(page, en.decks('deck.edit')).click()
  await button(page, en.deckEditor('removeCard', { name: 'Moss Sprite' }))
    .last()
    .click()
  await page.getByRole('searchbox').fill('수호목')
  await button(page, en.deckEditor('addCard', { name: 'Oak, the Old Guard' })).click()
  await page.getByRole('searchbox').fill('mos-1-077')
  await page.getByRole('searchbox').press('Enter')
  await button(page, en.common('save')).click()
  await expect(page.locator('[data-chart="cost"] dd')).toHaveText(['3', '0', '0', '0', '1', '0', '0', '0'])

  const odds = page.getByRole('region', { name: en.decks('odds.title') })
  await odds.getByRole('button', { name: 'Oak, the Old Guard' }).click()
  await odds.getByRole('slider').press('Home')
  await expect(odds.getByRole('status')).toContainText('20.0%')

  await chooseFromDeckMenu(page, en.decks('deck.rename'))
  await page.getByRole('textbox', { name: en.decks('deck.name') }).fill('숲')
  await page.getByRole('textbox', { name: en.decks('deck.name') }).press('Enter')
  await expect(title(page)).toHaveText('숲')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    chooseFromDeckMenu(page, en.decks('deck.download')),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    `\ufeff// Name: 숲\n3 x ${SPRITE}\n1 x ${OAK}\n1 x MOS-1-077\n`,
  )

  const link = page.url()
  const friend = await newPlayer({ name: 'Jun' })
  await friend.goto(link)
  await button(friend, en.decks('deck.saveCopy')).click()
  await expect(button(friend, en.decks('deck.edit'))).toBeVisible()
  await expect(friend).not.toHaveURL(link)

  await chooseFromDeckMenu(page, en.decks('deck.delete'))
  await button(page, en.decks('deck.delete')).click()
  await expect(page.getByText(en.decks('library.empty'))).toBeVisible()
  await friend.reload()
  await expect(title(friend)).toHaveText('숲')
  await friend.goto(link)
  await expect(friend.getByText(en.decks('deck.missing'))).toBeVisible()
})

test('the lobby takes picked and dropped files, and keeps the text when it cannot', async ({ newPlayer, server }) => {
  const page = await newPlayer({ name: 'Mina' })
  await createRoom(page)
  const koreanWindows = Buffer.concat([
    Buffer.from('8c630d0a', 'hex'),
    Buffer.from(`${SPRITE} 50`),
    Buffer.from('c0e5', 'hex'),
  ])
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, en.decks('box.pickFile')).click(),
  ])
  await chooser.setFiles({ name: 'deck.txt', mimeType: 'text/plain', buffer: koreanWindows })
  await expect(page.getByRole('radio', { name: `똠 ${en.decks('cardCount', { count: 50 })}` })).toBeChecked()

  const box = page.getByRole('textbox', { name: en.decks('box.label') })
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(bytes)], 'deck.csv'))
      return transfer
    },
    [...Buffer.from(`\ufeffOaks\r\nid\tcount\r\n${OAK}\t49`, 'utf16le')],
  )
  await box.dispatchEvent('drop', { dataTransfer })
  await expect(page.getByRole('radio', { name: `Oaks ${en.decks('cardCount', { count: 49 })}` })).toBeChecked()

  await box.fill('https://builder.example/deck/72156')
  await button(page, en.decks('box.submit')).click()
  await expect(page.getByText('export it as text')).toBeVisible()
  await server.kill()
  await box.fill(`4 x ${OAK}`)
  await button(page, en.decks('box.submit')).click()
  await expect(page.getByText(en.common('failures.offline'))).toBeVisible()
  await expect(box).toHaveValue(`4 x ${OAK}`)
})

test('an import that gets no answer says that it waits, and then that it gave up', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.clock.install()
  await page.route('**/api/decks', () => undefined)
  await page.goto('/import')
  await page.getByRole('textbox').fill(`4 x ${OAK}`)
  await Promise.all([page.waitForRequest('**/api/decks'), button(page, en.decks('box.submit')).click()])
  await expect(page.getByRole('status').filter({ hasText: en.decks('import.reading') })).toBeVisible()
  await page.clock.fastForward(15_000)
  await expect(page.getByText(en.common('failures.timeout'))).toBeVisible()
  await expect(page.getByRole('textbox')).toHaveValue(`4 x ${OAK}`)
})

test('a card shows its image where there is one, and else a drawn face', async ({ newPlayer, server }) => {
  const page = await newPlayer({ name: 'Mina' })
  const folder = mkdtempSync(join(tmpdir(), 'playuniare-images-'))
  try {
    writeFileSync(join(folder, 'zz01bt_mos-1-001.JPG'), await page.screenshot({ type: 'jpeg' }))
    await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: folder })
    const requested = new Set<string>()
    page.on(
      'request',
      (request) =>
        request.url().match(/\/(card-assets|thumbnails)\//) && requested.add(new URL(request.url()).pathname),
    )
    await page.goto(importLink(`MOS-1-001\n${OAK}\nDEMO/EMB-1-001`))
    const face = (cardNumber: string) => page.locator(`[data-card-number="${cardNumber}"]`).first()
    await expect(face('MOS-1-001')).toHaveCSS('background-image', /thumbnails/)
    await expect(page.getByRole('listitem').filter({ hasText: 'has no image' })).toContainText(OAK)
    await expect
      .poll(() => [...requested].sort())
      .toEqual(['/api/thumbnails/MOS-1-001.png', '/api/thumbnails/ZZ01BT_MOS-1-002.png'])
    await expect(face(OAK).locator('[data-art]')).toHaveCSS('background-image', /blob:/)
    await face(OAK).click()
    await expect(page.getByRole('dialog')).toContainText('4000')
  } finally {
    rmSync(folder, { recursive: true })
  }
})

for (const [language, size] of [
  ['en', 'laptop'],
  ['ko', 'phone'],
] as const) {
  test(
    `deck pages are accessible and fit a ${size}, in ${language}`,
    longInEnglish(language),
    async ({ newPlayer }) => {
      const page = await newPlayer({ name: 'Mina', language, size })
      const check = async (shown: ReturnType<Page['locator']>) => {
        await expect(shown).toBeVisible()
        await expectAccessible(page)
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width)
      }
      await page.goto('/import')
      await check(page.getByRole('textbox'))
      await page
        .getByRole('textbox')
        .fill(`Name: ${'W'.repeat(60)}\n5 x ${OAK}\n2 x MOS-1-077\n4 x ${'oops'.repeat(40)}`)
      await button(page, either.decks('box.submit')).click()
      await check(page.locator('[data-chart="cost"]'))
      await button(page, /, 5/).click()
      await check(page.getByRole('dialog'))
      await page.goto('/decks')
      await check(page.getByRole('link', { name: /^WWW/ }))
      await page.getByRole('link', { name: /^WWW/ }).click()
      await button(page, either.decks('deck.edit')).click()
      if (size === 'phone') await button(page, either.deckEditor('showLibrary')).click()
      await page.getByRole('searchbox').fill('mos')
      await check(button(page, /Add Spring Rain|봄비 추가/))
    },
  )
}
