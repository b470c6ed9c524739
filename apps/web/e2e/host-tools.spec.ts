import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './harness'
import { logOf } from './harness/moves'
import { button, chooseFromRoomMenu, createRoom, dismiss, getReady, joinRoom } from './harness/rooms'
import { en, ko, like } from './harness/wording'

const heading = (page: Page, name: string) => page.getByRole('heading', { name })
const toggle = (page: Page, label: string) =>
  page
    .getByRole('dialog')
    .getByRole('switch', { name: like(label) })
    .click()

test('a blocked player cannot sit again, and is told from a namesake', async ({ newPlayer }) => {
  const host = await newPlayer({ name: 'Mina', language: 'ko', size: 'phone' })
  await host.setViewportSize({ width: 360, height: 640 })
  const guest = await newPlayer({ name: 'mina' })
  const code = await createRoom(host)
  await joinRoom(guest, code)
  await expect(guest.locator('[data-seat-badge] bdi')).toHaveText([/^Mina #\S{3}$/, /^mina #\S{3}$/])
  const name = await guest.locator('[data-seat-badge="1"] bdi').innerText()

  await button(host, ko.host('title')).tap()
  await button(host, ko.host('blockOf', { name })).tap()
  await button(host, ko.host('block')).tap()
  await expect(heading(guest, en.door('shut.blocked'))).toBeVisible()
  await expect(button(host, ko.host('unblockOf', { name: 'mina' }))).toBeVisible()
  await expectAccessible(host)
  for (const path of [`/rooms/${code}?watch`, `/rooms/${code}`]) {
    await guest.goto(path)
    await expect(heading(guest, en.door('shut.blocked'))).toBeVisible()
  }
  await expectAccessible(guest)

  await button(host, ko.host('unblockOf', { name: 'mina' })).tap()
  await expect(heading(host, ko.host('blocked'))).toBeHidden()
  await joinRoom(guest, code)
})

test('a host without a seat locks a game and sends its spectators out, and its players come back', async ({
  newPlayer,
}) => {
  const [host, jun, sora, visitor] = await Promise.all(
    ['Mina', 'Jun', 'Sora', 'Eve'].map((name) => newPlayer({ name })),
  )
  const code = await createRoom(host)
  await button(host, en.host('title')).click()
  await button(host, en.host('standUp')).click()
  await expect(host).toHaveURL(/\?watch$/)
  await host.reload()
  await expect(host.getByText(en.host('hosting'))).toBeVisible()
  for (const page of [jun, sora]) await joinRoom(page, code)
  await getReady(jun, sora)

  await chooseFromRoomMenu(host, en.host('menu'))
  await expect(button(host, en.host('blockOf', { name: 'Jun' }))).toBeDisabled()
  await toggle(host, en.host('isLocked.label'))
  await expect(logOf(jun)).toContainText(en.host('log.door', { state: en.host('state.locked') }))
  await visitor.goto(`/rooms/${code}?watch`)
  await expect(heading(visitor, en.door('shut.room-locked'))).toBeVisible()
  await jun.reload()
  await expect(button(jun, en.cards('opening.keep'))).toBeVisible()

  await toggle(host, en.host('isLocked.label'))
  await expect(logOf(jun)).toContainText(en.host('state.open'))
  await button(visitor, en.door('knockAgain')).click()
  await expect(visitor.locator('[data-stage]')).toBeVisible()
  await toggle(host, en.host('allowsSpectators.label'))
  await expect(heading(visitor, en.door('shut.no-spectators'))).toBeVisible()
  await dismiss(host)
  await expect(host.locator('[data-stage]')).toBeVisible()
})
