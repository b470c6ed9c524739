import type { Locator, Page } from '@playwright/test'
import { createRoom, RoomClient, socketLink } from '@playuniare/client'
import type { Run } from '@playuniare/core/dungeon'
import { expect, expectAccessible, test } from './harness'
import { loadDungeonRules } from './harness/dungeon-rules'
import { button, getReady, joinRoom } from './harness/rooms'
import { watchFor } from './harness/watching'
import { ANY_TEXT, en, ko, like } from './harness/wording'

/** With PLAYUNIARE_SCREENSHOTS set to a folder, pictures are saved in place of running axe. */
const folder = process.env.PLAYUNIARE_SCREENSHOTS
let rules: Awaited<ReturnType<typeof loadDungeonRules>>
test.beforeAll(async () => void (rules = await loadDungeonRules()))
const tabs: RoomClient[] = []
test.afterEach(() => tabs.splice(0).forEach((tab) => tab.close()))

const runOf = (tab: RoomClient) => tab.state!.view as Run
const heroOf = (tab: RoomClient) => runOf(tab).heroes[0]!
const cardsOf = (page: Page) => page.locator('[data-round] [data-card]')
const tokenOf = (page: Page) => page.evaluate(() => JSON.parse(localStorage['playuniare.credentials']).token)

async function check(page: Page, screen: string, landmark: string, { hasAxe = true } = {}) {
  await expect(page.locator(landmark).first()).toBeVisible()
  const size = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
  }))
  expect.soft(size, `${screen} scrolls`).toEqual(page.viewportSize())
  if (folder) await page.screenshot({ path: `${folder}/dungeon-${size.width}-${screen}.png` })
  else if (hasAxe) await expectAccessible(page)
}

async function swipe(page: Page, from: Locator, to: Locator) {
  const session = await page.context().newCDPSession(page)
  await from.tap({ trial: true })
  for (const [type, place] of [
    ['touchStart', from],
    ['touchMove', to],
  ] as const) {
    const { x, y, width, height } = (await place.boundingBox())!
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] })
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

/** A headless second tab of the page's player. */
async function openTab(page: Page, code = page.url().split('/').at(-1)!) {
  const link = socketLink({ url: new URL(page.url()).origin, token: await tokenOf(page), code, role: 'player' })
  const tab = new RoomClient(rules.dungeonGame, link)
  tabs.push(tab)
  await tab.until()
  return tab
}

async function letBotPlay(tab: RoomClient, isDone: (run: Run) => boolean) {
  while (!isDone(runOf(tab)) && tab.state!.room.status === 'playing')
    expect(await tab.send(rules.botMove(runOf(tab), 0)!)).toMatchObject({ ok: true })
}

test('a newcomer is coached through the tutorial, with a reload, to the ending and the board', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ name: 'Mina' })
  const expectLesson = (id: string) => expect(page.locator('[data-lesson]')).toHaveAttribute('data-lesson', id)
  await page.goto('/')
  await button(page, en.dungeonTile('solo')).click()
  await check(page, 'village', '[data-near]')
  await page.keyboard.press('ArrowUp')
  await expect(page.getByRole('radio', { name: en.dungeon('setup.modes.tutorial') })).toBeChecked()
  await check(page, 'classes', '[role=dialog]')
  await button(page, en.village('run.start')).click()
  await check(page, 'map', '[data-coach-pointer]')
  await expectLesson('map')
  await expect(page.locator('[data-boss-name]')).toContainText(rules.enemyOf('the-old-instructor').name.en)
  await expect(page.locator('[data-node=boss]')).toBeDisabled()
  await page.locator('[data-node=first-fight]').click()
  await expectLesson('attack')

  // Any five cards of a starting deck hold an attack.
  const attack = cardsOf(page)
    .filter({ hasText: `${en.dungeon('kinds.attack')} ·` })
    .first()
  const enemyHp = page.locator('[data-enemy] [data-hp]')
  await attack.hover()
  const hpBefore = parseInt(await enemyHp.innerText())
  await page.mouse.down()
  await page.locator('[data-enemy]').hover()
  await check(page, 'aim', '[data-arrow]')
  const damage = parseInt(await page.locator('[data-enemy] [data-preview]').innerText())
  await page.mouse.up()
  await expect(enemyHp).toHaveText(new RegExp(`^${hpBefore - damage}/`))
  const hand = await cardsOf(page).allTextContents()
  await page.reload()
  await expect(cardsOf(page)).toHaveText(hand)
  await expect(enemyHp).toHaveText(new RegExp(`^${hpBefore - damage}/`))
  await expectLesson('intent')
  await page.locator('[data-enemy]').click()
  await check(page, 'details', '[role=dialog]', { hasAxe: false })
  await page.keyboard.press('Escape')
  const tab = await openTab(page)
  for (const lesson of ['block', 'energy']) {
    await expectLesson(lesson)
    const { energy, piles } = heroOf(tab)
    const place = piles.hand
      .map(rules.cardOf)
      .findIndex(({ cost, kind }) => cost === 1 && (lesson === 'energy' || kind === 'skill'))
    await page.keyboard.press(String(place + 1))
    await page.keyboard.press('Enter')
    await tab.until(() => heroOf(tab).energy < energy)
  }
  await expectLesson('endTurn')
  await page.keyboard.press('e')
  await expect(page.locator('[data-round="2"] [data-card]').first()).toBeVisible()
  await expectLesson('potion')
  await tab.until(() => runOf(tab).fight!.round === 2)
  const { seq } = tab.state!
  await page.locator('[data-potion-slot="0"] button').click()
  await page.getByRole('dialog').getByRole('button').first().click()
  await tab.until((state) => state.seq > seq)

  await letBotPlay(tab, ({ stage }) => stage === 'map')
  await expectLesson('reward')
  await page.locator('[data-offer=card]').first().click()
  await check(page, 'reward', '[data-upgrade]')
  await button(page, en.dungeon('room.take')).click()
  await expect(button(page, `${en.dungeon('deck')}: 11`)).toBeVisible()

  await page.locator('[data-node=rats]').click()
  await expectLesson('target')
  await tab.until(() => runOf(tab).floor === 2)
  await letBotPlay(tab, () => heroOf(tab).prompts[0]?.kind === 'job')
  await expectLesson('job')
  const job = page.locator('[data-offer=job]').first()
  await expect(job).toContainText(rules.cardOf({ cardId: rules.jobOf({ jobId: 'fighter' }).cardId }).name.en)
  await job.click()
  await check(page, 'jobs', '[data-upgrade]', { hasAxe: false })
  await button(page, en.dungeon('room.take')).click()
  await expect(page.locator('[data-job=fighter]')).toBeVisible()

  await page.locator('[data-node=story]').click()
  await check(page, 'event', '[data-prompt=event] [data-scene]', { hasAxe: false })
  // Every event's last choice is free, and asks for no card.
  await page.locator('[data-offer=story]').last().click()
  await expect(page.locator('[data-prompt=outcome]')).toBeVisible()
  await tab.until(() => heroOf(tab).prompts[0]?.kind === 'outcome')
  await letBotPlay(tab, () => heroOf(tab).prompts.length === 0)

  await page.locator('[data-node=shop]').click()
  await check(page, 'shop', '[data-prompt=shop]')
  await tab.until(() => heroOf(tab).prompts[0]?.kind === 'shop')
  const { gold, prompts } = heroOf(tab)
  const { price } = prompts[0]!.options.find(({ type }) => type === 'removal')!
  await page.locator('[data-offer=removal]').click()
  await button(page, en.dungeon('room.buy', { count: price })).click()
  await page.locator('[role=dialog] [data-card]').first().click()
  await button(page, en.dungeon('room.pick.remove')).click()
  await expect(page.locator('[data-gold]')).toHaveText(String(gold - price))
  await button(page, en.dungeon('room.leave')).click()

  await page.locator('[data-node=campfire]').click()
  await check(page, 'rest', '[data-prompt=rest]', { hasAxe: false })
  await tab.until(() => heroOf(tab).prompts[0]?.kind === 'rest')
  const countUpgraded = () => heroOf(tab).deck.filter(({ isUpgraded }) => isUpgraded).length
  const upgradedBefore = countUpgraded()
  await page.locator('[data-offer=upgrade]').click()
  await button(page, en.dungeon('room.take')).click()
  await button(page, en.common('cancel')).click()
  await button(page, en.dungeon('room.take')).click()
  await page.locator('[role=dialog] [data-card]').first().click()
  await check(page, 'picker', '[role=dialog]', { hasAxe: false })
  await button(page, en.dungeon('room.pick.upgrade')).click()
  await page.locator('[data-node=boss]').click()
  await tab.until(() => runOf(tab).stage === 'fight')
  expect(countUpgraded()).toBe(upgradedBefore + 1)
  await check(page, 'boss', '[data-enemy]', { hasAxe: false })

  await letBotPlay(tab, () => false)
  await check(page, 'result', '[data-total]')
  await expect(page.locator('[data-total]')).toHaveText(String(rules.scoreOf(runOf(tab), heroOf(tab)).total))
  await page.getByRole('radio', { name: en.dungeonEnding('pages.path') }).click()
  await expect(page.locator('[data-trail] li')).toHaveCount(6)
  await page.getByRole('link', { name: en.dungeon('toVillage') }).click()
  await button(page, en.village('talk', { name: en.village('people.guide') })).click()
  await page.getByRole('radio', { name: en.village('board.history') }).click()
  await expect(page.getByRole('dialog')).toContainText(en.village('board.reach', { act: 1, count: 6 }))
  const wins = Number(runOf(tab).stage === 'won')
  await expect(page.getByRole('dialog')).toContainText(en.village('board.tally', { runs: 1, wins }))
})

test('a chest opens, and an elite shows its rule and leaves a relic', async ({ newPlayer, server }) => {
  const page = await newPlayer({ name: 'Mina', size: 'tablet' })
  await page.goto('/village')
  await expect(page.locator('[data-souls]')).toBeVisible()

  // The tutorial's map is fixed, but its seed is the server's, so the bot sets out again if it falls.
  let tab: RoomClient
  do {
    const code = await createRoom(server.url, await tokenOf(page), 'dungeon', { mode: 'tutorial' })
    tab = await openTab(page, code)
    await tab.send({ type: 'class-chosen', classId: 'warrior' })
    await tab.send({ type: 'player-readied', isReady: true })
    await page.goto(`/rooms/${code}`)
    await expect(page.getByText(en.dungeon('entrance', { act: 1, acts: 1 }))).toBeVisible()
    await letBotPlay(tab, ({ stage, floor }) => floor === 2 && stage === 'map' && heroOf(tab).prompts.length === 0)
    if (runOf(tab).stage === 'lost') continue

    await page.locator('[data-node=chest]').tap()
    await button(page, en.dungeon('room.open')).tap()
    await check(page, 'spoils', '[data-prompt=spoils] li', { hasAxe: false })
    await button(page, en.dungeon('room.next')).tap()
    await button(page, like(en.dungeon('map.rooms.elite'))).tap()
    const { name, rule } = rules.enemyOf('straw-champion')
    await expect(page.getByRole('group', { name: name.en }).locator('[data-rule]')).toContainText(rule!.name.en)
    await tab.until(() => runOf(tab).stage === 'fight')
    await letBotPlay(tab, ({ stage }) => stage !== 'fight')
  } while (runOf(tab).stage === 'lost')

  const relic = rules.relicOf(heroOf(tab).prompts[0]!.gains!.relicIds[0]!).name.en
  await expect(page.locator('[data-prompt=reward]')).toContainText(relic)
  await expect(page.getByRole('list', { name: en.dungeon('relics') })).toContainText(relic)
})

test('a boss gives a soul and a job, on a phone in Korean', async ({ newPlayer, server }) => {
  const page = await newPlayer({ name: '민아', size: 'phone', language: 'ko' })
  await page.goto('/village')
  await check(page, 'village', '[data-souls]', { hasAxe: false })

  // The seed is the server's, so the bot sets out again whenever it falls in the first act.
  let tab: RoomClient
  do {
    tab = await openTab(page, await createRoom(server.url, await tokenOf(page), 'dungeon', { mode: 'short' }))
    await tab.send({ type: 'class-chosen', classId: 'warrior' })
    await tab.send({ type: 'player-readied', isReady: true })
    await letBotPlay(tab, () => heroOf(tab).souls > 0)
  } while (runOf(tab).stage === 'lost')

  await page.reload()
  await button(page, ko.village('services.adventurer')).tap()
  await check(page, 'classes', '[role=radio]', { hasAxe: false })
  await page.getByRole('link', { name: ko.village('run.resume') }).tap()
  await expect(page.locator('[data-prompt=reward]')).toContainText(ko.dungeon('souls', { count: 1 }))
  await letBotPlay(tab, () => heroOf(tab).prompts[0]?.kind === 'job')
  await page.locator('[data-offer=job]').first().tap()
  await check(page, 'jobs', '[data-prompt=job]')
  await button(page, ko.dungeon('room.take')).tap()
  await page.locator('[data-job]').tap()
  await expect(page.getByRole('dialog')).toContainText(rules.jobOf({ jobId: 'fighter' }).name.ko)
  await check(page, 'hero', '[role=dialog]', { hasAxe: false })
  await button(page, ko.common('close')).tap()
  await tab.until(() => heroOf(tab).job !== null)
  await letBotPlay(tab, () => heroOf(tab).prompts.length === 0)
  await check(page, 'map', '[data-state=reachable]', { hasAxe: false })
  await page.locator('[data-state=reachable]').first().tap()
  await expect(page.locator('[data-place]')).toHaveText(ko.dungeon('place', { act: 2, acts: 3, floor: 1 }))
  await cardsOf(page).last().tap()
  await check(page, 'fight', '[data-card][aria-pressed=true]')
})

test('two players vote on the path and share a fight, while a third watches', async ({ newPlayer }) => {
  const host = await newPlayer({ name: 'Mina', size: 'tablet', hasMotion: true })
  const guest = await newPlayer({ name: 'Joon', size: 'phone' })
  await host.goto('/village')
  await button(host, en.village('services.adventurer')).click()
  await host.getByRole('radio', { name: en.dungeon('setup.modes.short') }).click()
  await host.getByLabel(en.dungeon('setup.seed')).fill('club night')
  await button(host, en.village('run.coOp')).click()
  const code = await host.locator('[data-room-code]').innerText()
  await joinRoom(guest, code)
  await expect(guest.getByRole('radio', { name: en.dungeon('setup.modes.short') })).toBeChecked()
  await expect(guest.getByLabel(en.dungeon('setup.seed'))).toHaveValue('club night')
  await expect(host.getByRole('list', { name: en.dungeon('party') })).toContainText(
    `Joon · ${rules.classOf('warrior').name.en}`,
  )
  await host.getByRole('radio', { name: rules.classOf('mage').name.en }).click()
  await expect(guest.getByRole('list', { name: en.dungeon('party') })).toContainText(
    `Mina · ${rules.classOf('mage').name.en}`,
  )
  await getReady(host, guest)
  await guest.mouse.move(0, 0)
  await check(guest, 'gift', '[data-offer=gift]')
  for (const page of [host, guest]) {
    const tab = await openTab(page, code)
    const { seat } = tab.state!
    while (runOf(tab).heroes[seat!]!.prompts.length > 0) await tab.send(rules.botMove(runOf(tab), seat!)!)
  }

  await button(guest, like('Mina')).tap()
  await expect(guest.getByRole('dialog')).toContainText(`Mina · ${rules.classOf('mage').name.en}`)
  await button(guest, en.common('close')).tap()

  await host.locator('[data-state=reachable]').first().click()
  await expect(guest.locator('[data-vote]')).toHaveText('Mina')
  await check(guest, 'vote', '[data-vote]')
  await button(guest, en.dungeon('map.abstain')).tap()
  const pings = await watchFor(host, '[data-ping]')
  await button(guest, en.dungeon('ping.label')).tap()
  await guest.getByRole('menuitem', { name: en.dungeon('ping.notes.help') }).tap()
  await expect.poll(pings).toEqual([expect.stringContaining(en.dungeon('ping.notes.help'))])
  const enemyHp = host.locator('[data-enemy] [data-hp]').first()
  const before = await enemyHp.textContent()
  await cardsOf(guest)
    .filter({ hasText: `${en.dungeon('kinds.attack')} ·` })
    .first()
    .tap({ position: { x: 24, y: 50 } })
  await check(guest, 'party', '[data-preview]', { hasAxe: false })
  await guest
    .getByRole('button', { name: like(en.dungeon('fight.target', { name: ANY_TEXT }), { isWhole: true }) })
    .first()
    .tap()
  await expect(enemyHp).not.toHaveText(before!)
  await swipe(guest, cardsOf(guest).last(), guest.locator('[data-enemy]').first())
  await expect(button(guest, `${en.dungeon('fight.piles.discard')}: 2`)).toBeVisible()
  await button(guest, en.dungeon('fight.endTurn')).click()
  await expect(guest.getByText(en.dungeon('map.waiting', { names: 'Mina' }))).toBeVisible()
  await check(host, 'party', '[data-round="1"]', { hasAxe: false })
  await button(host, en.dungeon('fight.endTurn')).click()
  for (const page of [host, guest]) await expect(page.locator('[data-round="2"]')).toBeVisible()

  const watcher = await newPlayer({ name: 'Sora' })
  await watcher.goto(`/rooms/${code}?watch`)
  await expect(cardsOf(watcher).first()).toBeVisible()
  await expect(button(watcher, en.dungeon('fight.endTurn'))).toHaveCount(0)
  await button(watcher, en.room('log.label')).click()
  await expect(watcher.getByRole('log')).toContainText(
    like(en.dungeon('log.played', { name: 'Joon', thing: ANY_TEXT })),
  )
})
