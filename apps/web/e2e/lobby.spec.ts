import { expect, test } from './harness'
import { handOf, logOf, say } from './harness/moves'
import { button, chooseFromRoomMenu, createRoom, getReady, joinRoom } from './harness/rooms'
import { createCardRoom, en, ko } from './harness/wording'

test('on plain http, a copied invite asks before it seats anyone, and the host can free the seat', async ({
  newPlayer,
}) => {
  const host = await newPlayer({ name: 'Mina', isOnLan: true })
  const guest = await newPlayer({ isOnLan: true })
  const code = await createRoom(host)
  expect(await host.evaluate(() => isSecureContext)).toBe(false)
  await expect(host.getByText(en.room('invite.network'))).toBeVisible()
  await button(host, en.room('invite.copy')).click()
  await host.locator('[data-chat-input]').press('ControlOrMeta+V')
  await expect(host.locator('[data-chat-input]')).toHaveValue(new RegExp(`^http://nas.test:\\d+/rooms/${code}$`))

  await guest.goto(await host.locator('[data-chat-input]').inputValue())
  await guest.getByRole('textbox', { name: en.player('name.label') }).fill('Jun')
  await expect(host.getByText(en.room('seat.free'))).toBeVisible()
  await button(guest, en.room('lobby.sit')).click()
  await button(host, en.room('lobby.free', { name: 'Jun' })).click()
  await button(host, en.room('lobby.freeConfirm')).click()
  await expect(guest.getByText(en.room('spectating'), { exact: true })).toBeVisible()

  await button(guest, en.room('lobby.sit')).click()
  await expect(button(host, en.room('lobby.free', { name: 'Jun' }))).toBeVisible()
  await button(host, en.room('menu.leave')).click()
  await expect(button(host, createCardRoom(en))).toBeVisible()
  await expect(logOf(guest)).toContainText(en.room('log.left', { name: 'Mina' }))
  await expect(guest.getByRole('listitem').filter({ hasText: 'Jun' })).toContainText(en.room('lobby.host'))
})

test('markup in names and chat stays text', async ({ newPlayer }) => {
  const name = '<img src=x> {a} @:b |'
  const line = '<script>alert(1)</script><b id="bold">{name}이(가)</b> &amp;'
  const host = await newPlayer({ name })
  const guest = await newPlayer({ name: 'Jun', language: 'ko' })
  await joinRoom(guest, await createRoom(host))
  await say(host, line)
  await expect(logOf(guest)).toContainText(line)
  await expect(logOf(guest)).toContainText(ko.room('log.sat', { name }))

  await chooseFromRoomMenu(guest, ko.room('menu.settings'))
  await guest.getByRole('textbox', { name: ko.player('name.label') }).fill('<i id="bold">준</i>')
  await button(guest, ko.common('save')).click()
  await button(guest, ko.common('close')).click()
  await getReady(host, guest)
  await expect(host.locator('[data-seat-badge="1"]')).toContainText('<i id="bold">준</i>')
  for (const page of [host, guest]) await expect(page.locator('#bold, img[src="x"]')).toHaveCount(0)
})

test('a recovery code brings a seat to another browser', async ({ newPlayer }) => {
  const first = await newPlayer({ name: 'Mina' })
  const guest = await newPlayer({ name: 'Jun' })
  await joinRoom(guest, await createRoom(first))
  await chooseFromRoomMenu(first, en.room('menu.settings'))
  await button(first, en.signIn('recovery.create')).click()
  const recoveryCode = await first.locator('[data-recovery-code]').innerText()
  await first.close()

  const second = await newPlayer()
  await second.goto('/')
  await second.getByRole('button', { name: en.common('settings') }).click()
  const field = second.getByRole('textbox', { name: en.signIn('recovery.enter') })
  await field.fill('AAAA-BBBB')
  await field.press('Enter')
  await expect(second.getByText(en.signIn('failures.recovery-code-not-found'))).toBeVisible()
  await field.fill(` ${recoveryCode.toLowerCase()} `)
  await field.press('Enter')
  await second.getByRole('link', { name: 'vs Jun' }).click()
  await getReady(second, guest)
  await expect(handOf(second, 0).first()).toHaveAttribute('data-card', /./)
})
