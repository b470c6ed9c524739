import { expect, expectAccessible, longInEnglish, test } from '../harness'
import { dismiss, startSolo } from '../harness/rooms'
import { either, en } from '../harness/wording'
import { seatAt } from './seat'
import { duel } from './setups'

test('a phone keeps twelve cards in hand selectable', async ({ newPlayer }) => {
  const [mina] = await duel(newPlayer, { size: 'phone' })
  await mina.play('frontLine', 0)
  await mina.fromMenu(en.cards('menus.deck'), en.cardActions('labels.drawMany'))
  await mina.press('6')
  await mina.expectCount('hand', 12)
  for (const card of await mina.cards('hand').all()) {
    await mina.tap(card)
    await expect(card).toHaveAttribute('aria-pressed', 'true')
  }
  expect((await mina.cards('frontLine').boundingBox()).width).toBeGreaterThanOrEqual(60)
})

for (const [language, size] of [
  ['en', 'laptop'],
  ['ko', 'phone'],
] as const) {
  test(
    `axe finds no fault on the table and its sheets (${language}, ${size})`,
    longInEnglish(language),
    async ({ newPlayer }) => {
      const page = await newPlayer({ name: 'Mina', language, size, stored: { 'cards-guide-seen': false } })
      await startSolo(page)
      const mina = await seatAt(page, 0)
      const check = async (shown) => {
        await expect(shown).toBeVisible()
        await expectAccessible(page)
      }
      const checkSheet = async (...keys: string[]) => {
        for (const key of keys) await page.keyboard.press(key)
        await check(page.getByRole('dialog'))
        await dismiss(page)
      }
      await check(page.locator('[data-sheet-card]').first())
      await mina.press(either.cards('opening.keep'))
      await check(mina.action('startTurn'))
      await mina.press(either.cardHelp('guide.skip'))
      await mina.startTurn()
      await mina.tap(await mina.play('frontLine', 0))
      await check(mina.action('boost'))
      await checkSheet('i')
      await checkSheet('z')
      await checkSheet('Shift+Slash')
      await checkSheet('l')
      await mina.fromMenu(either.cards('menus.deck'), either.cardActions('labels.odds'))
      await mina.tap(mina.sheetCards().first())
      await expect(page.getByRole('dialog').getByRole('status').last()).toContainText(/[1-9][\d.]*%/)
      await checkSheet()
      await checkSheet('j')
      await page.reload()
      await expect(page.getByRole('dialog')).toBeVisible()
      await expect(page.getByText(either.cardHelp('guide.skip'))).toHaveCount(0)
    },
  )
}
