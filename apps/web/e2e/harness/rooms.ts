import { expect, type Page } from '@playwright/test'
import { createCardRoom, either, en, ko, oneOf } from './wording'

/** Steps that many tests share. They work in either language, for a player who has a name. */

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true })
}

/** Returns the room's code, once its lobby shows. */
export async function createRoom(page: Page) {
  await page.goto('/')
  await button(page, oneOf(createCardRoom(en), createCardRoom(ko))).click()
  return page.locator('[data-room-code]').innerText()
}

export async function joinRoom(page: Page, code: string) {
  await page.goto('/')
  await page.getByRole('textbox', { name: either.door('join.label') }).fill(code)
  await button(page, either.door('join.button')).click()
  await button(page, either.room('lobby.sit')).click()
  await expect(page.locator('[data-room-code]')).toHaveText(code)
}

/** Readies everyone, and waits for the table. One by one, so that nobody overtakes a change of options, which unreadies. */
export async function getReady(...pages: Page[]) {
  for (const page of pages) {
    await button(page, either.room('lobby.ready')).click()
    await expect(button(page, either.room('lobby.ready'))).toBeHidden()
  }
  for (const page of pages) await expect(page.locator('[data-stage]')).toBeVisible()
}

/** Two players at a freshly dealt table: the host in seat 0. Returns the room's code. */
export async function startGame(host: Page, guest: Page) {
  const code = await createRoom(host)
  await joinRoom(guest, code)
  await getReady(host, guest)
  return code
}

export async function startSolo(page: Page) {
  await page.goto('/')
  await button(page, either.cardsTile('solo')).click()
  await expect(page.locator('[data-stage]')).toBeVisible()
}

export async function chooseFromRoomMenu(page: Page, item: string | RegExp) {
  await button(page, either.room('menu.label')).click()
  await page.getByRole('menuitem', { name: item }).click()
}

/** Closes the open menu or dialog. */
export async function dismiss(page: Page) {
  await page.keyboard.press('Escape')
  await expect(page.locator('[role=menu], [role=dialog]')).toHaveCount(0)
}

export async function concede(page: Page) {
  await chooseFromRoomMenu(page, either.room('menu.concede'))
  await button(page, either.room('concede.confirm')).click()
  await expect(page.getByRole('region', { name: either.room('result.label') })).toBeVisible()
}

export async function restart(page: Page) {
  await chooseFromRoomMenu(page, either.room('menu.restart'))
  await button(page, either.room('restart.confirm')).click()
}

export async function openReplayFile(page: Page, buffer: Buffer) {
  const choosing = page.waitForEvent('filechooser')
  await button(page, either.records('open')).click()
  await (await choosing).setFiles({ name: 'game.json', mimeType: 'application/json', buffer })
}
