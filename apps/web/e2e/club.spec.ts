import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { createPlayer } from '@playuniare/client'
import { apiAt } from '../../server/src/testing/api'
import { expect, expectAccessible, longInEnglish, test as base } from './harness'
import { button, createRoom, dismiss, startGame } from './harness/rooms'
import { ANY_TEXT, en, ko, like } from './harness/wording'
import { writeImages } from './table/setups'

const CLUB_PASSWORD = 'friday night'
const OWNER_PASSWORD = 'keys of the shop'
const SMALL_PHONE = { width: 360, height: 640 }
const CARD_NUMBER = 'UE99BT/NAS-1-001'

const test = base.extend({
  async settings({ browser }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'playuniare-images-'))
    const painter = await browser.newPage()
    await writeImages(painter, folder, [CARD_NUMBER]).finally(() => painter.close())
    writeFileSync(join(folder, 'cards.csv'), `number,name,artist\n${CARD_NUMBER},Scout,Kim\nnonsense,Nobody,Lee\n`)
    await use({
      PLAYUNIARE_CLUB_PASSWORD: CLUB_PASSWORD,
      PLAYUNIARE_OWNER_PASSWORD: OWNER_PASSWORD,
      PLAYUNIARE_CARD_ASSETS_DIR: folder,
      PLAYUNIARE_CARD_CATALOG: join(folder, 'cards.csv'),
    })
    rmSync(folder, { recursive: true })
  },
})

/** What makes a browser a member's. */
async function member(url: string, name: string) {
  return { name, stored: { credentials: await createPlayer(url, name, CLUB_PASSWORD) } }
}

async function check(page: Page, landmark: string) {
  await expect(page.locator(landmark).first()).toBeVisible()
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width)
  await expectAccessible(page)
}

async function submitPassword(page: Page, label: string, password: string) {
  await page.getByLabel(label, { exact: true }).fill(password)
  await page.keyboard.press('Enter')
}

async function becomeOwner(page: Page, words = en) {
  await page.goto('/')
  await page.getByRole('link', { name: words.common('nav.owner') }).click()
  await check(page, '[type=password]')
  await submitPassword(page, words.owner('password'), OWNER_PASSWORD)
}

const openSection = (page: Page, id: string, words = en) =>
  page
    .getByRole('link', { name: words.owner(`sections.${id}`), exact: true })
    .last()
    .click()

async function manage(page: Page, name: string, deed: string, words = en) {
  await button(page, words.owner('players.actions', { name })).click()
  await page.getByRole('menuitem', { name: words.owner(`${deed}.action`) }).click()
}

test('a stranger with an invite gets in by the password, and sees pictures', async ({ newPlayer, server }) => {
  const code = await createRoom(await newPlayer(await member(server.url, 'Mina')))
  const joon = await newPlayer({ language: 'ko', size: 'phone', isOnLan: true })
  await joon.setViewportSize(SMALL_PHONE)
  await joon.goto(`/rooms/${code}`)
  await joon.getByLabel(ko.player('name.label')).fill('준')
  await submitPassword(joon, ko.clubDoor('password'), 'a guess')
  await expect(joon.getByRole('alert')).toHaveText(ko.clubDoor('wrong'))
  await expect(joon.getByText('Mina')).toHaveCount(0)
  await check(joon, 'main form')
  await submitPassword(joon, ko.clubDoor('password'), CLUB_PASSWORD)
  await button(joon, ko.room('lobby.sit')).click()
  await expect(joon.locator('[data-seat-badge="1"]')).toContainText('준')

  // The cookies alone keep this browser in.
  await joon.evaluate(() => localStorage.clear())
  const thumbnail = joon.waitForResponse(/thumbnails/)
  await joon.goto('/cards')
  expect((await thumbnail).status()).toBe(200)
})

test('an owner rescues a member, who finds their decks', async ({ newPlayer, server }) => {
  const api = apiAt(server.url, CLUB_PASSWORD)
  const lost = await api.createPlayer('Joon')
  const { deckId } = (await api.call('POST', '/api/decks', { ...lost, body: { source: `4 x ${CARD_NUMBER}` } })).body
  await api.call('PATCH', `/api/decks/${deckId}`, { ...lost, body: { name: 'Red rush' } })
  await api.call('PUT', '/api/me/login', { ...lost, body: { login: 'joon', password: 'long forgotten' } })
  const owner = await newPlayer(await member(server.url, 'Mina'))
  await becomeOwner(owner)
  await openSection(owner, 'players')
  await owner.getByRole('searchbox').fill('joo')
  await expect(owner.locator('main li')).toHaveCount(1)
  await manage(owner, 'Joon', 'rescue')
  await submitPassword(owner, en.owner('password'), OWNER_PASSWORD)
  await check(owner, '[data-rescue-code]')

  const joon = await newPlayer({ size: 'phone' })
  await joon.setViewportSize(SMALL_PHONE)
  await joon.goto('/')
  await check(joon, '[type=password]')
  await button(joon, en.player('signIn')).click()
  await submitPassword(joon, en.signIn('recovery.enter'), await owner.locator('[data-rescue-code]').innerText())
  await submitPassword(joon, en.signIn('login.newPassword'), 'one to remember')
  await expect(button(joon, en.signIn('recovery.create'))).toBeVisible()
  await dismiss(joon)
  await expect(joon.getByText(like(en.notices('accesses.rescue-used', { name: 'Mina', time: ANY_TEXT })))).toBeVisible()
  await check(joon, 'main')
  await joon.goto('/decks')
  await expect(joon.getByText('Red rush')).toBeVisible()
  expect(
    (await api.call('POST', '/api/sessions', { body: { login: 'joon', password: 'one to remember' } })).status,
  ).toBe(201)
})

for (const [language, words] of [
  ['en', en],
  ['ko', ko],
] as const) {
  test(
    `an owner runs the club from a small phone: ${language}`,
    longInEnglish(language),
    async ({ newPlayer, server }) => {
      const mina = await newPlayer({ ...(await member(server.url, 'Mina')), language })
      const joon = await newPlayer({ ...(await member(server.url, 'Joon')), language })
      const code = await startGame(mina, joon)
      const owner = await newPlayer({ ...(await member(server.url, 'Sora')), language, size: 'phone' })
      await owner.setViewportSize(SMALL_PHONE)
      await becomeOwner(owner, words)
      await check(owner, 'main section h2')

      await button(owner, words.owner('backup.title')).click()
      await check(owner, '[role=dialog]')
      const downloading = owner.waitForEvent('download')
      await submitPassword(owner, words.owner('password'), OWNER_PASSWORD)
      expect(readFileSync(await (await downloading).path(), 'latin1')).toMatch(/^SQLite format 3/)

      await openSection(owner, 'rooms', words)
      await expect(owner.locator('main li')).toContainText(code)
      await check(owner, 'main li')
      await openSection(owner, 'cards', words)
      await owner.getByText(words.cardSources('pictures.skipped', { count: 1 })).click()
      await check(owner, 'details[open] li')
      await openSection(owner, 'notice', words)
      await owner.getByRole('textbox').fill('<b>Friday</b> at 7')
      await button(owner, words.owner('notice.post')).click()
      await check(owner, 'textarea')

      const told = like(words.notices('accesses.backup-downloaded', { name: 'Sora', time: ANY_TEXT }))
      await expect(mina.getByText(told)).toBeVisible()
      await button(mina, words.notices('understood')).click()

      await openSection(owner, 'players', words)
      await check(owner, 'main li')
      await manage(owner, 'Joon', 'ban', words)
      await expect(owner.getByRole('dialog')).toContainText(words.owner('ban.mayReturn'))
      await check(owner, '[role=dialog]')
      await button(owner, words.owner('ban.action')).click()
      await expect(joon.getByText(words.player('banned'))).toBeVisible()
      await expect(mina.getByRole('region', { name: words.room('result.label') })).toBeVisible()
      await manage(owner, 'Joon', 'erase', words)
      await button(owner, words.owner('erase.action')).click()
      await expect(owner.locator('main li')).toHaveCount(2)
      await openSection(owner, 'log', words)
      await check(owner, 'main ol li')

      await mina.goto('/games')
      await expect(mina.locator('main li').first()).toContainText(words.common('formerPlayer'))
      await mina.goto('/')
      await expect(mina.getByText('<b>Friday</b> at 7')).toBeVisible()
    },
  )
}
