import type { Locator, Page } from '@playwright/test'
import { expect, expectAccessible, LONG, test } from './harness'
import { logOf } from './harness/moves'
import { button, chooseFromRoomMenu, getReady, joinRoom } from './harness/rooms'
import { ANY_TEXT, en, ko, like } from './harness/wording'

const readHand = (page: Page) =>
  page.locator('[data-hand]:not([data-count="0"])').evaluateAll((cards) => cards.map((card) => card.dataset.hand))

/** The one thing that the game wants of this player now, if any. */
function wanted(page: Page) {
  return page.evaluate(() => {
    const has = (selector) => document.querySelector(selector) !== null
    if (has('[data-charts]')) return 'over'
    if (has('[data-connection-banner]')) return undefined
    if (has('[data-pick]')) return 'discard'
    if (has('[data-victim]')) return 'victim'
    return has('[data-spot]') ? 'spot' : document.querySelector('[data-next]')?.dataset.next
  })
}

/** Makes a move, and waits for its answer: each one changes the phase or what is asked. */
async function act(page: Page, move: () => Promise<unknown>) {
  const read = () =>
    page
      .locator('[data-phase]')
      .evaluateAll((lines) => lines.map((line) => line.dataset.phase + line.textContent).join())
  const before = await read()
  await move()
  await expect.poll(read, { intervals: [20, 50] }).not.toBe(before)
}

/** The middle of the list is the middle of the island, where a settlement gets cards to trade. */
async function clickMiddle(choices: Locator) {
  await choices.nth(Math.floor((await choices.count()) / 2)).click()
}

async function discard(page: Page) {
  const dialog = page.getByRole('dialog')
  const confirm = dialog.getByRole('button', { name: en.island('confirm') })
  while (await confirm.isDisabled()) await dialog.locator('[data-pick]:enabled').first().click()
  await confirm.click()
  await expect(dialog).toBeHidden()
}

/** Returns whether the two had cards to swap. */
async function trade(maker: Page, taker: Page, makerName: string, takerName: string) {
  // The taker's page may be a roll or a robbery behind.
  await expect(taker.locator('[data-phase=main]')).toContainText(makerName)
  const [give] = await readHand(maker)
  const get = (await readHand(taker)).find((resource) => resource !== give)
  if (!give || !get) return false
  await button(maker, en.islandTrade('title')).click()
  await maker
    .getByRole('group', { name: en.islandTrade('give') })
    .locator(`[data-pick=${give}]`)
    .click()
  await maker
    .getByRole('group', { name: en.islandTrade('get') })
    .locator(`[data-pick=${get}]`)
    .click()
  await button(maker, en.islandTrade('offer')).click()
  await button(taker, en.islandTrade('accept')).click()
  await button(maker, en.islandTrade('with', { name: takerName })).click()
  for (const page of [maker, taker])
    await expect(logOf(page)).toContainText(
      like(en.islandLog('traded', { name: makerName, partner: takerName, give: ANY_TEXT, get: ANY_TEXT })),
    )
  await expect.poll(() => readHand(taker)).toContain(give)
  return true
}

test(
  'two people and two bots play to the end, through a trade, a 7 and a killed server',
  LONG,
  async ({ newPlayer, server }) => {
    test.slow()
    const names = ['Mina', 'Joon']
    const pages = [await newPlayer({ name: names[0] }), await newPlayer({ name: names[1] })]
    const [mina, joon] = pages
    await mina.goto('/')
    await button(mina, en.launch('createRoomFor', { game: en.islandTile('title') })).click()
    await joinRoom(joon, await mina.locator('[data-room-code]').innerText())
    for (const left of [3, 2]) {
      await button(mina, en.room('bots.add')).first().click()
      await mina.getByRole('menuitem', { name: en.room('bots.levels.hard') }).click()
      await expect(button(mina, en.room('bots.add'))).toHaveCount(left)
    }
    // With the dice deck a 7 comes within 31 turns, and no game to 8 points is that short.
    await mina.getByRole('radio', { name: '8' }).click()
    for (const name of ['hasDiceDeck', 'hasSilentBots', 'hasQuickBots'].map((option) => en.island(`lobby.${option}`)))
      await mina.getByRole('switch', { name }).click()
    await expect(joon.getByRole('switch', { name: en.island('lobby.hasQuickBots') })).toBeChecked()
    await getReady(...pages)

    let hasTraded = false
    for (;;) {
      let wants
      await expect
        .poll(async () => (wants = await Promise.all(pages.map(wanted))).some(Boolean), { intervals: [30] })
        .toBe(true)
      if (wants.includes('over')) break
      const seat = wants.findIndex(Boolean)
      const [page, want] = [pages[seat], wants[seat]]
      if (want === 'discard') await discard(page)
      else if (
        want === 'endTurn' &&
        !hasTraded &&
        (hasTraded = await trade(page, pages[1 - seat], names[seat], names[1 - seat]))
      ) {
        await server.kill()
        for (const each of pages) await expect(each.locator('[data-connection-banner]')).toBeVisible()
        await server.start()
      } else if (want === 'victim') {
        // The question goes at the click, before the answer has come.
        await clickMiddle(page.locator('[data-victim]'))
        await expect(page.locator('[data-phase=robber]')).toBeHidden()
      } else if (want === 'spot') await act(page, () => clickMiddle(page.locator('[data-spot]')))
      else await act(page, () => page.keyboard.press(want === 'roll' ? 'r' : 'e'))
    }

    expect(hasTraded).toBe(true)
    await expect(joon.getByRole('region', { name: en.room('result.label') })).toBeVisible()
    await expect(logOf(joon)).toHaveText(new RegExp(`${en.room('log.ended', { result: '[^:]{1,30}' })}$`))
    await mina.getByRole('radio', { name: en.island('charts.rolls') }).click()
    await expect(mina.getByRole('img', { name: /, 7: [1-9]/ })).toBeVisible()
    await expectAccessible(mina)
  },
)

test('two taps start a game against bots on a phone, where a first tap previews and a second places', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ size: 'phone', language: 'ko' })
  await page.goto('/')
  await button(page, ko.islandTile('solo')).tap()
  await page.getByRole('dialog').locator('[type=submit]').tap()
  const spot = page.locator('[data-spot]').nth(12)
  await spot.tap()
  await expect(spot).toHaveAttribute('aria-pressed', 'true')
  await expect(page.locator('[data-building="0"]')).toHaveCount(0)
  await expectAccessible(page)
  await spot.tap()
  await expect(page.locator('[data-building="0"]')).toHaveCount(1)
  await page.keyboard.press('Enter')
  await expect(page.locator('[data-road="0"]')).toHaveCount(1)
  await chooseFromRoomMenu(page, ko.room('help'))
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page)
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true)
})

test('the bots, their number and the player’s colour are chosen before the game, and remembered', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/')
  await button(page, en.islandTile('setUp')).click()
  for (const name of [en.room('bots.levels.expert'), '5', en.island('lobby.colors.seat5')])
    await page.getByRole('radio', { name, exact: true }).click()
  await page.getByRole('switch', { name: en.island('lobby.hasQuickBots') }).click()
  await expectAccessible(page)
  await page.reload()
  await button(page, en.islandTile('solo')).click()
  await expect(page.locator('[data-tile]')).toHaveCount(30)
  await expect(page.locator('[data-player="5"]')).toContainText('Mina')
  await page.locator('[data-spot]').first().click()
  await expect(page.locator('[data-building="5"]')).toHaveCount(1)
})
