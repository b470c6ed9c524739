import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './harness'
import { draw, keepHands } from './harness/moves'
import { button, concede, getReady } from './harness/rooms'
import { either, en, ko } from './harness/wording'

/** A name that would be markup in a page, and a formula in a spreadsheet. */
const AWKWARD_NAME = '=<b>Sora</b>'
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true })
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true })

async function expectFitting(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width)
  await expectAccessible(page)
}

test('an organiser and four players go from the link to the final standings, through a time-out and a ruling', async ({
  newPlayer,
  server,
}) => {
  test.slow()
  const organiser = await newPlayer({ name: 'Shop' })
  const phone = await newPlayer({ name: '민아', language: 'ko', size: 'phone' })
  await phone.setViewportSize({ width: 360, height: 640 })
  const players = new Map([['민아', phone]])
  for (const name of ['Jun', 'Hana', AWKWARD_NAME]) players.set(name, await newPlayer({ name }))
  const wordsOf = (page: Page) => (page === phone ? ko : en)

  await organiser.goto('/')
  await link(organiser, en.home('join.tournaments')).click()
  await button(organiser, en.tournaments('create.open')).click()
  await organiser.getByLabel(en.tournaments('create.name'), { exact: true }).fill('Friday night')
  await organiser.getByLabel(en.tournaments('create.rounds')).selectOption('2')
  await button(organiser, en.tournaments('create.submit')).click()
  const invite = await organiser.getByRole('textbox', { name: en.room('invite.link') }).inputValue()
  const startRound = (number: number) => button(organiser, en.tournaments('organiser.pair', { number }))
  await expect(startRound(1)).toBeDisabled()

  for (const page of players.values()) {
    if (page === phone) {
      await phone.goto('/')
      await phone.getByLabel(ko.door('join.label')).fill(await organiser.locator('[data-tournament-code]').innerText())
      await button(phone, ko.door('join.button')).tap()
    } else await page.goto(invite)
    await button(page, either.tournaments('entry.open')).click()
    await expect(page.getByText(wordsOf(page).tournaments('entry.published'))).toBeVisible()
    await page.getByRole('radio').last().click()
    if (page === phone) await expectFitting(phone)
    await button(page, either.tournaments('entry.submit')).click()
    await expect(heading(page, either.tournaments('entry.done'))).toBeVisible()
  }
  await link(phone, ko.cardsTile('decks')).tap()
  await expect(organiser.locator('[data-entrants] li')).toHaveCount(4)
  await startRound(1).click()

  /** The phone's table and its opponent there, and the other table and its players, as the organiser sees them. */
  async function readTables() {
    const rows = organiser.locator('[data-table]')
    const [own, other] = [rows.filter({ hasText: '민아' }), rows.filter({ hasNotText: '민아' })]
    const names = await own.locator('.truncate').allInnerTexts()
    const opponentSeat = 1 - names.indexOf('민아')
    return {
      own,
      other,
      opponentSeat,
      opponent: names[opponentSeat]!,
      others: await other.locator('.truncate').allInnerTexts(),
    }
  }
  async function rule(row: ReturnType<Page['locator']>, choice: string, note = '') {
    await row.getByRole('button').click()
    await organiser.getByRole('menuitem').first().click()
    await organiser.getByRole('radio', { name: choice }).click()
    await organiser.getByLabel(en.tournaments('organiser.note')).fill(note)
    await button(organiser, en.tournaments('organiser.confirm')).click()
    await expect(organiser.getByRole('dialog')).toBeHidden()
  }

  // Round 1: the phone is called away from its decks, and wins at time. At the other table someone does not come.
  await expect(organiser.locator('[data-table]')).toHaveCount(2)
  const first = await readTables()
  const rival = players.get(first.opponent)!
  const call = phone.getByRole('alert', { name: ko.calls('label') })
  await expect(call).toContainText(first.opponent)
  await expectFitting(phone)
  await call.getByRole('link').tap()
  await link(rival, en.tournaments('own.go')).click()
  await getReady(phone, rival)
  await expect(call).toBeHidden()
  await keepHands(phone, rival)
  await draw(rival, first.opponentSeat)
  await rule(first.other, en.tournaments('organiser.absent', { name: first.others[1]! }))
  await expect(first.own).toContainText(en.tournaments('pairings.states.playing'))

  await server.restartAfter(31)
  await expect(first.own).toContainText(en.tournaments('pairings.states.overtime'))
  await expectAccessible(organiser)
  await server.restartAfter(37)
  await button(phone, ko.match('agree', { result: ko.room('result.winner', { name: '민아' }) })).tap()
  await button(rival, en.room('request.accept')).click()
  await link(phone, ko.match('tournament')).tap()
  await expect(heading(phone, ko.tournaments('own.waiting'))).toBeVisible()

  // Round 2: the winners meet. The rival is called from the last result's screen, and the organiser rules on their game.
  await startRound(2).dblclick()
  await expect(organiser.locator('[data-progress]')).toHaveText(en.tournaments('roundOf', { number: 2, count: 2 }))
  const second = await readTables()
  expect(second.opponent).toBe(first.others[0])
  const [leader, latecomer] = first.others.map((name) => players.get(name)!) as [Page, Page]
  await rival
    .getByRole('alert', { name: en.calls('label') })
    .getByRole('link')
    .click()
  for (const page of [phone, leader, latecomer]) await link(page, wordsOf(page).tournaments('own.go')).click()
  await getReady(phone, leader)
  await getReady(rival, latecomer)
  await second.other.getByRole('link').click()
  await expect(organiser.locator('[data-stage]')).toBeVisible()
  await organiser.goBack()
  await rule(second.other, en.tournaments('pairings.draw'), 'Both decks were shuffled together')
  await expect(heading(rival, en.match('drawn'))).toBeVisible()
  await concede(leader)

  await link(phone, ko.match('tournament')).tap()
  await expect(heading(phone, ko.tournaments('standings.final'))).toBeVisible()
  await expect(phone.locator('[data-champion]')).toHaveText('민아')
  await expect(phone.locator('[data-standings] tbody td:nth-child(3)')).toHaveText(['6', '3', '1', '1'])
  await expectFitting(phone)
  await phone.getByRole('radio', { name: ko.tournaments('log.title') }).tap()
  await expect(phone.getByText('Both decks were shuffled together')).toBeVisible()

  await organiser.getByTitle(en.tournaments('standings.list', { name: AWKWARD_NAME })).click()
  await expect(button(organiser, en.decks('deck.saveCopy'))).toBeVisible()
  await button(organiser, en.common('close')).click()
  await button(organiser, en.tournaments('more')).click()
  const downloading = organiser.waitForEvent('download')
  await organiser.getByRole('menuitem', { name: en.tournaments('csv.standings') }).click()
  const csv = await readFile(await (await downloading).path(), 'utf8')
  expect(csv).toContain('\n1,민아,6,2,0,0,0,0.4167,')
  expect(csv).toContain(`,'${AWKWARD_NAME},`)

  await link(organiser, en.tournaments('television.open')).click()
  await expect(link(organiser, en.tournaments('television.back'))).toBeVisible()
  await expect(heading(organiser, en.tournaments('standings.final'))).toBeVisible()
  await expectFitting(organiser)
  await phone.goto('/tournaments')
  await expect(phone.getByRole('link', { name: 'Friday night' })).toContainText(ko.tournaments('place', { number: 1 }))
})
