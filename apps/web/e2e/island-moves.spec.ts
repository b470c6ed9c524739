import type { Page } from '@playwright/test'
import { seededRandom } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import {
  amounts,
  checkBankTrade,
  checkPurchase,
  DEVELOPMENTS,
  handOf,
  PRICES,
  type ReadonlyIsland,
  RESOURCES,
  total,
  tradeRates,
} from '@playuniare/core/island'
import { expect, expectAccessible, test } from './harness'
import { headlessRoom } from './harness/headless'
import { logOf } from './harness/moves'
import { button, chooseFromRoomMenu } from './harness/rooms'
import { watchFor } from './harness/watching'
import { en } from './harness/wording'

// The dice are the server's. Each test plays on, building nothing, until the position that it needs has come.
const game = (await loadGame('island'))!
const OPTIONS = { pointsToWin: 13, discardLimit: 20, hasQuickBots: true, hasSilentBots: true, boardSeed: 'moves' }
const random = seededRandom(1)
const leastMove = (view: ReadonlyIsland, seat: number) => game.autoplay!.forcedMove(view, seat, random)

let room: Awaited<ReturnType<typeof headlessRoom<ReadonlyIsland>>>
const isMinas = (phase: string) => room.viewOf(0).turn.seat === 0 && room.viewOf(0).turn.phase === phase
const hand = (seat: number) => amounts(handOf(room.viewOf(seat), seat))
const countOf = (page: Page, resource: string) => page.locator(`[data-hand=${resource}] b`)
const pick = (page: Page, side: string, resource: string) =>
  page.getByRole('group', { name: side }).locator(`[data-pick=${resource}]`).click()

test.beforeEach(async ({ server }) => {
  room = await headlessRoom(server.url, game, ['Mina', 'Joon'], OPTIONS)
  await room.start()
})
test.afterEach(() => room.close())

function shopForCards(view: ReadonlyIsland, seat: number) {
  if (seat !== 0 || !isMinas('main')) return leastMove(view, seat)
  if (!checkPurchase(view, 0, 'card')) return { type: 'card-bought' }
  const [held, rates] = [hand(0), tradeRates(view, 0)]
  const spare = RESOURCES.find((kind) => held[kind] >= rates[kind] + PRICES.card[kind])
  const lacking = RESOURCES.find((kind) => held[kind] < PRICES.card[kind] && view.bank[kind] > 0)
  if (!spare || !lacking) return leastMove(view, seat)
  return { type: 'bank-traded', give: { [spare]: rates[spare] }, get: { [lacking]: 1 } }
}

test('each development card is played from its sheet, and a free road is undone', async ({ newPlayer }) => {
  await room.playUntil(
    () => DEVELOPMENTS.every((card) => room.viewOf(0).players[0]!.cards.includes(card)),
    shopForCards,
  )
  const page = await newPlayer(room.playerOf(0))

  /** In Mina's next turn, before the roll. */
  async function play(name: string) {
    const { number } = room.viewOf(0).turn
    await room.playUntil(() => room.viewOf(0).turn.number > number && isMinas('roll'), leastMove)
    if (number === firstTurn) await page.goto(room.path)
    await expect(logOf(page)).toContainText(`${en.island('turn', { number: room.viewOf(0).turn.number })} `)
    await button(page, new RegExp(`^${en.island('cards.title')}`)).click()
    await page.getByRole('dialog').getByRole('listitem').filter({ hasText: name }).getByRole('button').click()
  }
  const firstTurn = room.viewOf(0).turn.number

  await play(en.island('cards.names.roadBuilding'))
  const roads = page.locator('[data-road="0"]')
  await page.locator('[data-spot]').first().click()
  await expect(roads).toHaveCount(3)
  await page.keyboard.press('Control+z')
  await expect(roads).toHaveCount(2)
  for (const count of [3, 4]) {
    await page.locator('[data-spot]').first().click()
    await expect(roads).toHaveCount(count)
  }
  await room.until(({ players }) => players[0]!.built.road === 4)

  await play(en.island('cards.names.knight'))
  const tile = Number(await page.locator('[data-spot]').first().getAttribute('data-spot'))
  await page.locator('[data-spot]').first().click()
  await room.until(({ robber, players }) => robber === tile && players[0]!.knights === 1)

  await play(en.island('cards.names.plenty'))
  const before = total(hand(0))
  for (const picked of [1, 2]) {
    await page.locator('[data-pick]:enabled').first().click()
    await expect(page.getByRole('group', { name: `${picked} of 2 picked` })).toBeVisible()
  }
  await button(page, en.island('confirm')).click()
  await room.until(() => total(hand(0)) === before + 2)

  await play(en.island('cards.names.monopoly'))
  const [resource] = RESOURCES.toSorted((left, right) => hand(1)[right] - hand(1)[left])
  const all = hand(0)[resource!] + hand(1)[resource!]
  const lost = hand(1)[resource!]
  const victim = await newPlayer({ ...room.playerOf(1), size: 'phone' })
  await victim.goto(room.path)
  await expect(countOf(victim, resource!)).toHaveText(String(lost))
  await page.locator(`[data-pick=${resource}]`).click()
  await button(page, en.island('confirm')).click()
  await expect(
    victim.getByText(en.island('robbed', { name: 'Mina', count: lost, resource: resource! }), { exact: true }),
  ).toBeVisible()
  await expect(victim.locator('[data-feed]')).toContainText(en.island('cards.names.monopoly'))
  await expect(logOf(page)).toContainText(
    en.islandLog('played', { name: 'Mina', card: en.island('cards.names.monopoly') }),
  )
  await expect(countOf(page, resource!)).toHaveText(String(all))
})

test('a bank trade is undone, and an offer is countered in front of a spectator', async ({ newPlayer }) => {
  const terms = RESOURCES.flatMap((give) => RESOURCES.flatMap((get) => (give === get ? [] : { give, get })))
  const findTerms = () =>
    terms.find(({ give, get }) => {
      const price = amounts({ [give]: tradeRates(room.viewOf(0), 0)[give] })
      return hand(1)[get] > 0 && !checkBankTrade(room.viewOf(0), 0, { give: price, get: amounts({ [get]: 1 }) })
    })
  await room.playUntil(() => isMinas('main') && findTerms() !== undefined, leastMove)
  const { give, get } = findTerms()!
  const before = hand(0)
  const mina = await newPlayer({ ...room.playerOf(0), size: 'tablet' })
  const joon = await newPlayer({ ...room.playerOf(1), size: 'phone' })
  const watcher = await newPlayer({ name: 'Sora' })
  await Promise.all([mina.goto(room.path), joon.goto(room.path), watcher.goto(`${room.path}?watch`)])

  async function fillTrade() {
    await mina.locator(`[data-hand=${give}]`).tap()
    await pick(mina, en.islandTrade('get'), get)
  }
  await fillTrade()
  await expect(mina.locator('[data-bank]')).toBeDisabled()
  await mina.locator('[data-bank-price]').tap()
  await mina.locator('[data-bank]').tap()
  await expect(countOf(mina, get)).toHaveText(String(before[get] + 1))
  await button(mina, en.room('undo')).tap()
  await expect(countOf(mina, get)).toHaveText(String(before[get]))

  await fillTrade()
  await button(mina, en.islandTrade('offer')).tap()
  await expect(watcher.locator('[data-offer]')).toContainText(en.islandTrade('from', { name: 'Mina' }))
  await expect(watcher.locator('[data-offer] button, [data-hand]')).toHaveCount(0)
  await button(joon, en.islandTrade('decline')).tap()
  await button(joon, en.islandTrade('accept')).tap()
  await expect(button(mina, en.islandTrade('with', { name: 'Joon' }))).toBeEnabled()
  async function askForTwo() {
    await button(joon, en.islandTrade('counter')).tap()
    await joon.getByRole('button', { name: `${en.islandTrade('get')} ${give} ${give}` }).tap()
  }
  await askForTwo()
  await button(mina, en.islandTrade('decline')).tap()
  await expect(joon.getByText(en.islandTrade('declined', { name: 'Mina' }), { exact: true })).toBeVisible()
  await askForTwo()
  await expect(mina.locator('[data-offer]')).toHaveCount(2)
  await expectAccessible(mina)
  await button(mina, en.islandTrade('accept')).tap()
  await expect(countOf(mina, give)).toHaveText(String(before[give] - 2))
  await expect(countOf(mina, get)).toHaveText(String(before[get] + 1))
  await expect(watcher.locator('[data-offer]')).toHaveCount(0)

  await mina.locator(`[data-hand=${give}]`).tap()
  await mina
    .getByRole('group', { name: en.islandTrade('get') })
    .locator('[data-any-card]')
    .tap()
  await button(mina, en.islandTrade('offer')).tap()
  await button(joon, en.islandTrade('name')).tap()
  await button(joon, en.islandTrade('mute')).tap()
  await room.until(({ players }) => players[1]!.muted.includes(0))
  await joon.locator('[data-player="0"]').tap()
  await joon.getByRole('switch', { name: 'Mina' }).tap()
  await room.until(({ players }) => players[1]!.muted.length === 0)
})

test('an offer is answered over a sheet, Back closes the sheet, and another’s move lights no Undo', async ({
  newPlayer,
}) => {
  const isJoons = () => room.viewOf(0).turn.seat === 1 && room.viewOf(0).turn.phase === 'main'
  const spare = () => RESOURCES.find((kind) => hand(1)[kind] > 4)
  await room.playUntil(() => isJoons() && spare() !== undefined, leastMove)
  const given = spare()!
  const get = { [RESOURCES.find((kind) => kind !== given && room.viewOf(0).bank[kind] > 0)!]: 1 }
  const page = await newPlayer({ ...room.playerOf(0), size: 'phone' })
  await page.goto('/')
  await page
    .getByRole('link')
    .and(page.locator(`[href="${room.path}"]`))
    .first()
    .tap()
  await room.send(1, { type: 'bank-traded', give: { [given]: tradeRates(room.viewOf(1), 1)[given] }, get })
  await page.locator('[data-player="1"]').tap()
  await room.send(1, { type: 'trade-offered', give: { [given]: 1 }, get })
  await page
    .getByRole('dialog')
    .getByRole('button', { name: en.islandTrade('decline') })
    .tap()
  await room.until(({ offers }) => offers[0]?.declined.length === 1)

  await page.evaluate(() => history.back())
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(page.locator('[data-offer]')).toBeVisible()
  await expect(button(page, en.room('undo'))).toBeDisabled()
})

test('a player who concedes to two others is told that a bot plays on, and is asked nothing more', async ({
  newPlayer,
  server,
}) => {
  room.close()
  room = await headlessRoom(server.url, game, ['Mina', 'Joon', 'Sora'], OPTIONS)
  await room.start()
  const page = await newPlayer(room.playerOf(0))
  await page.goto(room.path)
  await chooseFromRoomMenu(page, en.room('menu.concede'))
  await expect(page.getByText(en.room('concede.heirHint'))).toBeVisible()
  await button(page, en.room('concede.confirm')).click()
  await expect(page.locator('[data-buy]')).toHaveCount(0)
  await button(page, en.room('menu.label')).click()
  await expect(page.getByRole('menuitem', { name: en.room('menu.settings') })).toBeVisible()
  await expect(page.getByRole('menuitem', { name: en.room('menu.concede') })).toHaveCount(0)
})

test('a discard keeps its picks while the player looks at the board', async ({ newPlayer }) => {
  await room.playUntil(() => room.viewOf(0).players[0]!.mustDiscard > 0, leastMove)
  const total = room.viewOf(0).players[0]!.mustDiscard
  const page = await newPlayer({ ...room.playerOf(0), size: 'phone' })
  await page.goto(room.path)
  await page.locator('[data-pick]:enabled').first().tap()
  await button(page, en.common('close')).tap()
  await expect(page.locator('[data-phase] [role=status]')).toHaveText(en.island('discard', { count: total }))
  await button(page, en.island('pick')).tap()
  await expect(page.getByRole('group', { name: en.island('picked', { picked: 1, total }) })).toBeVisible()
})

test('a bot stands in for a player who has left, and the replay shows the game from its start', async ({
  newPlayer,
}) => {
  await room.playUntil(() => room.viewOf(0).turn.seat === 1 && room.viewOf(0).turn.phase === 'roll', leastMove)
  const page = await newPlayer(room.playerOf(0))
  await page.goto(room.path)
  room.tabs[1]!.close()
  await button(page, en.room('bots.standIn', { name: 'Joon' })).click()
  await expect(page.locator('[data-player="1"]').getByRole('img', { name: en.room('bots.bot') })).toBeVisible()
  await expect(button(page, en.island('roll'))).toBeEnabled()

  await chooseFromRoomMenu(page, en.room('menu.replay'))
  await expect(page.getByRole('slider')).toBeVisible()
  await page.keyboard.press('End')
  await expect(page.locator('[data-building="0"]')).toHaveCount(2)
  await page.keyboard.press('Home')
  await expect(page.locator('[data-building]')).toHaveCount(0)
  await expect(page.locator('[data-spot], [data-buy]')).toHaveCount(0)
})

test('the log keeps following a quick game while its old lines are trimmed, until the reader scrolls back', async ({
  newPlayer,
}) => {
  const page = await newPlayer(room.playerOf(0))
  await page.goto(room.path)
  const latest = button(page, en.room('log.latest'))
  const distanceFromEnd = () => logOf(page).evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight)
  await expect(logOf(page)).toBeVisible()
  const everShown = await watchFor(page, 'section:has(> [role=log]) > .relative:not([role=log]) > button')
  await room.playUntil(() => room.viewOf(0).turn.number > 120, leastMove)
  await expect(logOf(page)).toContainText(en.island('turn', { number: 121 }))
  await expect.poll(distanceFromEnd).toBeLessThan(2)
  expect(await everShown()).toEqual([])

  await logOf(page).hover()
  await page.mouse.wheel(0, -300)
  await latest.click()
  await expect.poll(distanceFromEnd).toBeLessThan(2)
})
