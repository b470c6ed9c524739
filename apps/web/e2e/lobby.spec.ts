import { expect, test } from './harness'
import { handOf, logOf, say } from './harness/moves'
import { button, chooseFromRoomMenu, createRoom, getReady, joinRoom } from './harness/rooms'

test('on plain http, a copied invite asks before it seats anyone, and the host can free the seat', async ({
  newPlayer,
}) => {
  const host = await newPlayer({ name: 'Mina', isOnLan: true })
  const guest = await newPlayer({ isOnLan: true })
  const code = await createRoom(host)
  expect(await host.evaluate(() => isSecureContext)).toBe(false)
  await expect(host.getByText('This address works on this network only.')).toBeVisible()
  await button(host, 'Copy link').click()
  await host.locator('[data-chat-input]').press('ControlOrMeta+V')
  await expect(host.locator('[data-chat-input]')).toHaveValue(new RegExp(`^http://nas.test:\\d+/rooms/${code}$`))

  await guest.goto(await host.locator('[data-chat-input]').inputValue())
  await guest.getByRole('textbox', { name: 'Your name' }).fill('Jun')
  await expect(host.getByText('Free seat')).toBeVisible()
  await button(guest, 'Take a seat').click()
  await button(host, 'Free the seat of Jun').click()
  await button(host, 'Free the seat').click()
  await expect(guest.getByText('You are watching', { exact: true })).toBeVisible()

  await button(guest, 'Take a seat').click()
  await expect(button(host, 'Free the seat of Jun')).toBeVisible()
  await button(host, 'Leave').click()
  await expect(button(host, 'Create room: Card table')).toBeVisible()
  await expect(logOf(guest)).toContainText('Mina left')
  await expect(guest.getByRole('listitem').filter({ hasText: 'Jun' })).toContainText('Host')
})

test('markup in names and chat stays text', async ({ newPlayer }) => {
  const name = '<img src=x> {a} @:b |'
  const line = '<script>alert(1)</script><b id="bold">{name}이(가)</b> &amp;'
  const host = await newPlayer({ name })
  const guest = await newPlayer({ name: 'Jun', language: 'ko' })
  await joinRoom(guest, await createRoom(host))
  await say(host, line)
  await expect(logOf(guest)).toContainText(line)
  await expect(logOf(guest)).toContainText(`${name}가 자리에 앉았습니다`)

  await chooseFromRoomMenu(guest, '닉네임')
  await guest.getByRole('textbox', { name: '닉네임' }).fill('<i id="bold">준</i>')
  await button(guest, '저장').click()
  await button(guest, '닫기').click()
  await getReady(host, guest)
  await expect(host.locator('[data-seat-badge="1"]')).toContainText('<i id="bold">준</i>')
  for (const page of [host, guest]) await expect(page.locator('#bold, img[src="x"]')).toHaveCount(0)
})

test('a recovery code brings a seat to another browser', async ({ newPlayer }) => {
  const first = await newPlayer({ name: 'Mina' })
  const guest = await newPlayer({ name: 'Jun' })
  await joinRoom(guest, await createRoom(first))
  await chooseFromRoomMenu(first, 'Language')
  await button(first, 'Create a recovery code').click()
  const recoveryCode = await first.locator('[data-recovery-code]').innerText()
  await first.close()

  const second = await newPlayer()
  await second.goto('/')
  await second.getByRole('button', { name: 'Settings' }).click()
  const field = second.getByRole('textbox', { name: 'Have a recovery code?' })
  await field.fill('AAAA-BBBB')
  await field.press('Enter')
  await expect(second.getByText('No player has that code')).toBeVisible()
  await field.fill(` ${recoveryCode.toLowerCase()} `)
  await field.press('Enter')
  await second.getByRole('link', { name: 'vs Jun' }).click()
  await getReady(second, guest)
  await expect(handOf(second, 0).first()).toHaveAttribute('data-card', /./)
})
