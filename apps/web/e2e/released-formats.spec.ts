import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { draw, handOf, readHand } from './harness/moves'
import { button, chooseFromRoomMenu } from './harness/rooms'
import { browserFixtures } from './harness/stored-browser'
import { en } from './harness/wording'

for (const { name, storage, serverFiles, showed } of browserFixtures) {
  test(`a browser keeps its player, decks and games from ${name}`, async ({ newPlayer, server }, testInfo) => {
    const dataDirectory = testInfo.outputPath()
    for (const [file, content] of Object.entries<string>(serverFiles)) {
      writeFileSync(join(dataDirectory, file), content, 'base64')
    }
    await server.start({ PLAYUNIARE_DATA_DIR: dataDirectory })
    const page = await newPlayer()
    await page.context().setStorageState({ cookies: [], origins: [{ ...storage, origin: server.url }] })

    // The deck that was played last is a friend's, opened from its link.
    await page.goto('/')
    await button(page, en.cardsTile('solo')).click()
    await expect.poll(() => readHand(page, 0)).toEqual(Array(7).fill(expect.stringMatching(/MOS-1-2\d\d$/)))
    await page.goto('/decks')
    await expect(page.getByRole('link', { name: '이끼 숲' })).toBeVisible()

    for (const { path, hand } of [showed.online, showed.soloWithBorrowedDeck]) {
      await page.goto(path)
      await expect.poll(() => readHand(page, 0)).toEqual(hand)
      await draw(page, 0)
      await expect.poll(() => readHand(page, 0)).toHaveLength(hand.length + 1)
      await page.reload()
      await expect.poll(() => readHand(page, 0)).toHaveLength(hand.length + 1)
    }

    await page.goto(showed.solo.path)
    await expect.poll(() => readHand(page, 0)).toEqual(showed.solo.hand)
    await button(page, en.room('undo')).click()
    await expect(handOf(page, 0)).toHaveCount(showed.solo.hand.length - 1)
    await chooseFromRoomMenu(page, en.room('menu.replay'))
    await expect(page.getByRole('region', { name: en.records('replay.label') })).toBeVisible()
    await expect(handOf(page, 0)).toHaveCount(7)

    await page.goto(showed.finishedPath)
    await expect(page.getByRole('region', { name: en.room('result.label') })).toBeVisible()
  })
}
