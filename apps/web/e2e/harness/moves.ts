import { expect, type Page } from '@playwright/test'
import { button } from './rooms'
import { either } from './wording'

/** The few moves that tests of rooms and replays need from a game. */

export function handOf(page: Page, seat: number) {
  return page.locator(`[data-card][data-zone="hand"][data-seat="${seat}"]`)
}

/** The numbers of the cards in a hand that this page can read, sorted. */
export async function readHand(page: Page, seat: number) {
  const numbers = await handOf(page, seat).evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card')))
  return numbers.filter(Boolean).sort()
}

export async function keepHands(...pages: Page[]) {
  for (const page of pages) await button(page, either.cards('opening.keep')).click()
  for (const page of pages) await expect(page.locator('[data-area="deck"]:not([data-count="36"])')).toHaveCount(0)
}

export async function draw(page: Page, seat: number) {
  await page.locator(`[data-card][data-zone="deck"][data-seat="${seat}"]:not([inert])`).click()
}

export function logOf(page: Page) {
  return page.getByRole('log')
}

export async function say(page: Page, text: string) {
  const input = page.locator('[data-chat-input]')
  await input.fill(text)
  await input.press('Enter')
}
