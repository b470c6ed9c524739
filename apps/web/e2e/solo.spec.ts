import { readFileSync } from 'node:fs'
import { expect, test } from './harness'
import { draw, handOf, keepHands, logOf, readHand } from './harness/moves'
import { button, chooseFromRoomMenu, restart, startSolo } from './harness/rooms'
import { watchFor, watchScripts } from './harness/watching'
import { en } from './harness/wording'

test('solo play resumes after a reload, and goes on with no server', async ({ newPlayer, server }) => {
  const page = await newPlayer({ name: 'Mina' })
  await startSolo(page)
  await keepHands(page)
  await draw(page, 0)
  await expect.poll(() => readHand(page, 0)).toHaveLength(8)
  const hand = await readHand(page, 0)
  await page.goto('/')
  await page.getByRole('link', { name: en.home('resume.solo') }).click()
  await expect.poll(() => readHand(page, 0)).toEqual(hand)
  const scripts = watchScripts(page)
  await page.reload()
  await expect.poll(() => readHand(page, 0)).toEqual(hand)

  await expect.poll(scripts).toContainEqual({ url: expect.stringContaining('ReplayView'), hasCome: true })
  await expect.poll(() => scripts().filter(({ hasCome }) => !hasCome)).toEqual([])
  await server.kill()
  await button(page, en.room('undo')).click()
  await expect(handOf(page, 0)).toHaveCount(7)
  await restart(page)
  await keepHands(page)
  await chooseFromRoomMenu(page, en.room('menu.replay'))
  await expect(page.getByRole('region', { name: en.records('replay.label') })).toBeVisible()

  await server.start()
  await page.goto('/games')
  await expect(page.getByRole('listitem').filter({ hasText: en.records('outcome.unfinished') })).toHaveCount(2)
  await button(page, en.records('remove')).first().click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: en.records('remove') })
    .click()
  await expect(page.getByRole('listitem').filter({ hasText: en.records('outcome.unfinished') })).toHaveCount(1)
})

test('two tabs share one solo game, even if one hears nothing of the other', async ({ newPlayer }) => {
  const first = await newPlayer({ name: 'Mina' })
  await startSolo(first)
  await keepHands(first)
  const second = await first.context().newPage()
  await second.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined))
  await second.goto(first.url())
  await expect(handOf(second, 0)).toHaveCount(7)

  await draw(first, 0)
  await expect.poll(() => readHand(first, 0)).toHaveLength(8)
  await expect(handOf(second, 0)).toHaveCount(7)
  await draw(second, 0)
  await expect.poll(() => readHand(second, 0)).toHaveLength(9)
  await expect.poll(() => readHand(first, 0)).toEqual(await readHand(second, 0))
})

test('one person sets up and plays both seats', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/')
  await button(page, en.cardsTile('bothSeats')).click()
  await button(page, en.room('lobby.start')).click()
  await expect.poll(() => readHand(page, 0)).toHaveLength(7)
  await chooseFromRoomMenu(page, en.room('menu.switchSeat', { name: en.room('solo.rival', { number: 2 }) }))
  await expect.poll(() => readHand(page, 1)).toHaveLength(7)
  expect(await readHand(page, 0)).toEqual([])

  await button(page, en.cards('opening.keep')).click()
  await expect(page.locator('[data-area="life"][data-seat="1"]')).toHaveAttribute('data-count', '7')
  await button(page, en.cards('opening.keep')).click()
  for (const seat of [0, 1]) await expect.poll(() => readHand(page, seat)).toHaveLength(7)
})

test('a new hand leaves no record of the old one', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await startSolo(page)
  const first = page.url()
  await button(page, en.cards('opening.newHand')).click()
  await expect(page).not.toHaveURL(first)
  await expect.poll(() => readHand(page, 0)).toHaveLength(7)
  await page.goto('/games')
  await expect(page.getByRole('listitem').filter({ hasText: en.records('outcome.unfinished') })).toHaveCount(1)
})

test('a browser that refuses storage still plays, and is told that nothing is kept', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Storage is off', 'SecurityError')
    }
  })
  await page.goto('/')
  const toasts = await watchFor(page, '[data-toast]')
  await button(page, en.cardsTile('solo')).click()
  await expect.poll(toasts).toEqual([expect.stringContaining(en.room('solo.unsaved'))])
  await keepHands(page)
})

test('a solo game stored in format 1 opens, undoes and replays', async ({ newPlayer }) => {
  const { indexedDB, hand } = JSON.parse(readFileSync(new URL('fixtures/solo-format-1.json', import.meta.url), 'utf8'))
  const page = await newPlayer({ name: 'Mina', indexedDB })
  await page.goto('/')
  await page.getByRole('link', { name: en.home('resume.solo') }).click()
  await expect.poll(() => readHand(page, 0)).toEqual(hand)
  await expect(logOf(page).locator('[data-undoing="seen"]')).toHaveCount(1)
  await button(page, en.room('undo')).click()
  await expect(handOf(page, 0)).toHaveCount(hand.length - 1)
  await chooseFromRoomMenu(page, en.room('menu.replay'))
  await expect(page.getByRole('region', { name: en.records('replay.label') })).toBeVisible()
  await expect(handOf(page, 0)).toHaveCount(7)
})
