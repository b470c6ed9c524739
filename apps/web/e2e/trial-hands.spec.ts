import type { Page } from '@playwright/test'
import { createPlayer } from '@playuniare/client'
import { expect, expectAccessible, test } from './harness'
import { button, dismiss } from './harness/rooms'
import { en } from './harness/wording'
import { cardNumbersOf } from './table/setups'

const facesIn = (page: Page, part: string) =>
  page.getByRole('list', { name: en.trial(part) }).locator('[data-card-number]')
const numbersIn = (page: Page, part: string) =>
  facesIn(page, part).evaluateAll((faces) => faces.map((face) => face.getAttribute('data-card-number')))

test('a deck with no catalog deals trial hands and gives odds, and leaves no record', async ({ newPlayer, server }) => {
  const player = await createPlayer(server.url, 'Mina')
  const source = cardNumbersOf('MOS')
    .map((number) => `1 x ${number}`)
    .join('\n')
  const headers = { Authorization: `Bearer ${player.token}` }
  const saved = await fetch(`${server.url}/api/decks`, { method: 'POST', headers, body: JSON.stringify({ source }) })
  const page = await newPlayer({ name: 'Mina', size: 'phone', stored: { credentials: player } })
  await page.goto(`/d/${(await saved.json()).deckId}`)

  for (let count = 0; count < 10; count++) await button(page, en.trial('deal')).tap()
  await expect(page.getByText(en.trial('handNumber', { number: 10 }))).toBeVisible()
  const first = await numbersIn(page, 'hand')
  await button(page, en.trial('mulligan')).tap()
  await expect(button(page, en.trial('mulligan'))).toBeDisabled()
  const second = await numbersIn(page, 'hand')
  expect(new Set([...first, ...second]).size).toBe(14)

  for (let count = 0; count < 2; count++) await button(page, en.trial('draw')).tap()
  await page.locator('summary', { hasText: en.trial('life') }).tap()
  await expect(facesIn(page, 'life')).toHaveCount(7)
  expect(new Set([...second, ...(await numbersIn(page, 'life')), ...(await numbersIn(page, 'draws'))]).size).toBe(16)
  await facesIn(page, 'hand').first().tap()
  await expect(page.getByRole('dialog', { name: second[0]! })).toBeVisible()
  await dismiss(page)

  const odds = page.getByRole('region', { name: en.decks('odds.title') })
  for (let index = 0; index < 4; index++) await odds.getByRole('button').nth(index).tap()
  await expect(odds.getByRole('definition')).toHaveText(['46.4%', '74.4%'])
  await expectAccessible(page)

  await page.goto('/games')
  await expect(page.getByText(en.records('empty'))).toBeVisible()
})
