import type { Page } from '@playwright/test'
import { cardsGame } from '@playuniare/core/cards'
import { expect, expectAccessible, test } from './harness'
import { headlessRoom } from './harness/headless'
import { handOf, readHand } from './harness/moves'
import { button, getReady } from './harness/rooms'
import { ANY_TEXT, en, ko, like } from './harness/wording'

const SMALL_PHONE = { width: 360, height: 640 }

async function expectSound(page: Page) {
  await expectAccessible(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width)
}

test('two people meet through the list with no code, and a third watches', async ({ newPlayer }) => {
  const [mina, sora] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Sora' })]
  const jun = await newPlayer({ size: 'phone', language: 'ko' })
  await jun.setViewportSize(SMALL_PHONE)
  await jun.goto('/')
  await expect(jun.getByText(ko.roomList('empty'))).toBeVisible()

  await mina.goto('/')
  await button(mina, en.roomList('create')).click()
  await button(mina, en.cardsTile('title')).click()
  const join = button(jun, ko.roomList('joinOf', { room: `${ko.cardsTile('title')}, Mina` }))
  await expect(join).toBeVisible()
  await expectSound(jun)
  await join.tap()
  await button(jun, ko.room('lobby.sit')).tap()
  await getReady(mina, jun)

  await sora.goto('/')
  const listed = sora.getByRole('region', { name: en.roomList('title') }).getByRole('listitem')
  await expect(listed).toContainText(en.roomList('status.playing'))
  await expect(listed.getByRole('button')).toHaveCount(0)
  await expectSound(sora)
  await listed.getByRole('link', { name: like(en.roomList('watchOf', { room: ANY_TEXT })) }).click()
  await expect(handOf(sora, 0)).toHaveCount(7)
})

test('a game gets a link when both agree, which a stranger opens until it is withdrawn', async ({
  newPlayer,
  server,
}) => {
  const room = await headlessRoom(server.url, cardsGame, ['Mina', 'Jun'], { firstPlayer: 0 })
  for (const seat of [0, 1]) await room.send(seat, { type: 'deck-selected', deckId: 'sample-1' })
  await room.start()
  await room.send(0, { type: 'chat-sent', text: 'between you and me' })
  await room.send(0, { type: 'game-conceded' })
  room.close()
  const mina = await newPlayer(room.playerOf(0))
  const jun = await newPlayer({ ...room.playerOf(1), size: 'phone', language: 'ko' })
  await jun.setViewportSize(SMALL_PHONE)

  await mina.goto(room.path)
  await mina.getByRole('switch', { name: en.sharing('agree') }).click()
  await expect(mina.getByText(en.sharing('waiting', { names: 'Jun' }))).toBeVisible()
  await jun.goto('/games')
  await button(jun, ko.sharing('button.asked')).tap()
  const junsSwitch = jun.getByRole('switch', { name: ko.sharing('agree') })
  await junsSwitch.tap()
  const link = await mina.getByRole('textbox', { name: en.sharing('link') }).inputValue()
  await expect(jun.getByRole('textbox', { name: ko.sharing('link') })).toHaveValue(link)
  await Promise.all([mina, jun].map(expectSound))

  const stranger = await newPlayer()
  await stranger.goto(link)
  await expect(handOf(stranger, 0)).toHaveCount(7)
  await stranger.keyboard.press('End')
  expect([await readHand(stranger, 0), await readHand(stranger, 1)]).toEqual([[], []])
  await expect(stranger.getByText('between you and me')).toHaveCount(0)
  expect(await stranger.evaluate(() => localStorage.getItem('playuniare.credentials'))).toBeNull()

  await junsSwitch.tap()
  await button(jun, ko.sharing('withdraw')).tap()
  await expect(junsSwitch).not.toBeChecked()
  await stranger.reload()
  await expect(stranger.getByText(en.records('failures.not-shared'))).toBeVisible()
  await expect(mina.getByRole('textbox', { name: en.sharing('link') })).toBeHidden()
})
