import type { Page } from '@playwright/test'
import { createPlayer } from '@playuniare/client'
import { expect, test } from './harness'
import { button, createRoom } from './harness/rooms'
import { en } from './harness/wording'

const nameField = (page: Page) => page.getByRole('textbox', { name: en.player('name.label') })
const seatsIn = (page: Page) => page.getByRole('list', { name: en.room('lobby.players') })
const settingsButton = (page: Page) => page.getByRole('button', { name: en.common('settings') })

test('a new name holds when the player’s other browser, which knew the old one, enters their room', async ({
  newPlayer,
  server,
}) => {
  const credentials = await createPlayer(server.url, 'Mina')
  const laptop = await newPlayer({ name: 'Mina', stored: { credentials } })
  const phone = await newPlayer({ name: 'Mina', stored: { credentials } })
  await phone.goto('/')
  await expect(settingsButton(phone)).toContainText('Mina')

  await laptop.goto('/')
  await settingsButton(laptop).click()
  await nameField(laptop).fill('Sora')
  await nameField(laptop).press('Enter')
  await expect(laptop.locator('[data-toast]')).toContainText(en.player('name.saved'))
  const code = await createRoom(laptop)

  // The phone's page has been open all along, and is not loaded again.
  await phone.getByRole('textbox', { name: en.door('join.label') }).fill(code)
  await button(phone, en.door('join.button')).click()
  // A rename would be sent on entering, and so before this.
  await button(phone, en.room('lobby.ready')).click()
  await expect(button(laptop, en.room('lobby.ready'))).toBeHidden()
  await expect(seatsIn(laptop)).toContainText('Sora')
  await phone.goto('/')
  await expect(settingsButton(phone)).toContainText('Sora')
})

test('whoever comes by a watch link is asked for a name, and takes a seat under it', async ({ newPlayer }) => {
  const [host, visitor] = [await newPlayer({ name: 'Mina' }), await newPlayer()]
  await visitor.goto(`/rooms/${await createRoom(host)}?watch`)
  await nameField(visitor).fill('Sora')
  await button(visitor, en.door('watch')).click()
  await button(visitor, en.room('lobby.sit')).click()
  await expect(seatsIn(host)).toContainText('Sora')
})
