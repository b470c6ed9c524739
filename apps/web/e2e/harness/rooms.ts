import { expect, type Page } from '@playwright/test'

/** Steps that many tests share. They work in either language, for a player who has a name. */

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true })
}

/** Returns the room's code, once its lobby shows. */
export async function createRoom(page: Page) {
  await page.goto('/')
  await button(page, /^(Create room: Card table|방 만들기: 카드 테이블)$/).click()
  return page.locator('[data-room-code]').innerText()
}

export async function joinRoom(page: Page, code: string) {
  await page.goto('/')
  await page.getByRole('textbox', { name: /Room code|방 코드/ }).fill(code)
  await button(page, /^(Join|참가)$/).click()
  await button(page, /^(Take a seat|자리에 앉기)$/).click()
  await expect(page.locator('[data-room-code]')).toHaveText(code)
}

/** Readies everyone, and waits for the table. One by one, so that nobody overtakes a change of options, which unreadies. */
export async function getReady(...pages: Page[]) {
  for (const page of pages) {
    await button(page, /^(Ready|준비 완료)$/).click()
    await expect(button(page, /^(Ready|준비 완료)$/)).toBeHidden()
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
  await button(page, /^(Play solo|혼자 연습)$/).click()
  await expect(page.locator('[data-stage]')).toBeVisible()
}

export async function chooseFromRoomMenu(page: Page, item: string | RegExp) {
  await button(page, /^(Room menu|방 메뉴)$/).click()
  await page.getByRole('menuitem', { name: item }).click()
}

/** Closes the open menu or dialog. */
export async function dismiss(page: Page) {
  await page.keyboard.press('Escape')
  await expect(page.locator('[role=menu], [role=dialog]')).toHaveCount(0)
}

export async function concede(page: Page) {
  await chooseFromRoomMenu(page, /Concede|항복/)
  await button(page, /^(Concede|항복)$/).click()
  await expect(page.getByRole('region', { name: /^(Result|결과)$/ })).toBeVisible()
}

export async function openReplayFile(page: Page, buffer: Buffer) {
  const choosing = page.waitForEvent('filechooser')
  await button(page, /^(Open a replay file|리플레이 파일 열기)$/).click()
  await (await choosing).setFiles({ name: 'game.json', mimeType: 'application/json', buffer })
}
