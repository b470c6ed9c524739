import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, LONG, test } from './harness'
import { draw, handOf, keepHands, logOf, readHand, say } from './harness/moves'
import { button, chooseFromRoomMenu, concede, createRoom, getReady, joinRoom, openReplayFile } from './harness/rooms'
import { ANY_TEXT, en, like } from './harness/wording'

async function saveReplay(page: Page) {
  const downloading = page.waitForEvent('download')
  await button(page, en.records('replay.save')).click()
  const download = await downloading
  expect(download.suggestedFilename()).toMatch(/^playuniare-\d{4}-\d\d-\d\d-Mina-Jun\.json$/)
  return readFileSync(await download.path())
}

test('a replay is sought, opened by consent, saved, loaded elsewhere and taken over', LONG, async ({ newPlayer }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await joinRoom(jun, await createRoom(mina))
  await mina.getByRole('radio', { name: 'Mina' }).click()
  await expect(logOf(jun)).toContainText(en.room('log.optionsChanged'))
  await getReady(mina, jun)
  await keepHands(mina, jun)
  await draw(mina, 0)
  await say(mina, 'one more')
  await draw(mina, 0)
  await expect.poll(() => readHand(mina, 0)).toHaveLength(9)
  const junHand = await readHand(jun, 1)
  await concede(mina)

  await mina.goto('/games')
  await mina
    .getByRole('listitem')
    .filter({ hasText: like(en.records('outcome.lost') + ANY_TEXT + en.home('resume.against', { name: 'Jun' })) })
    .getByRole('link', { name: en.records('watch') })
    .click()
  await expect(handOf(mina, 0)).toHaveCount(7)
  await logOf(mina).getByText('one more').click()
  await expect(handOf(mina, 0)).toHaveCount(8)
  await mina.keyboard.press('ArrowRight')
  await expect(handOf(mina, 0)).toHaveCount(9)
  await mina.getByRole('slider').press('Home')
  await expect(handOf(mina, 0)).toHaveCount(7)
  await button(mina, en.records('replay.speed', { speed: 1 })).click()
  await button(mina, en.records('replay.play')).click()
  await expect(handOf(mina, 0)).toHaveCount(9)
  expect(await readHand(mina, 1)).toEqual([])
  await button(mina, en.records('replay.options')).click()
  await expect(mina.getByRole('switch', { name: en.records('replay.seeAll') })).toBeDisabled()
  const ownFile = await saveReplay(mina)

  await jun.getByRole('switch', { name: en.room('result.consent') }).click()
  await expect(jun.getByRole('switch', { name: en.room('result.consent') })).toBeChecked()
  await mina.reload()
  await button(mina, en.records('replay.options')).click()
  await mina.getByRole('switch', { name: en.records('replay.seeAll') }).click()
  await expect.poll(() => readHand(mina, 1)).toEqual(junHand)
  const openedFile = await saveReplay(mina)

  const student = await newPlayer({ name: 'Sora' })
  for (const [file, rivalHand] of [
    [ownFile, Array(7).fill('BLANK')],
    [openedFile, junHand],
  ] as const) {
    await student.goto('/games')
    await openReplayFile(student, file)
    await logOf(student).getByText('one more').click()
    await expect(handOf(student, 0)).toHaveCount(8)
    await button(student, en.records('replay.takeOver')).click()
    await expect(student).toHaveURL(/\/solo\//)
    await expect(button(student, en.records('replay.takeOver'))).toBeHidden()
    await draw(student, 0)
    await expect.poll(() => readHand(student, 0)).toHaveLength(9)
    await chooseFromRoomMenu(student, en.room('menu.switchSeat', { name: 'Jun' }))
    await expect.poll(() => readHand(student, 1)).toEqual(rivalHand)
  }
  await student.goBack()
  await expect(button(student, en.records('replay.takeOver'))).toBeVisible()
  await expect(handOf(student, 0)).toHaveCount(8)

  // Jun sat second, so a practice game that seat wins is Jun's win.
  await jun.getByRole('link', { name: en.room('result.replay') }).click()
  await button(jun, en.records('replay.takeOver')).click()
  await expect(jun).toHaveURL(/\/solo\//)
  // The table turns to Mina's seat, which has the first choice to make.
  await expect.poll(() => readHand(jun, 0)).toHaveLength(7)
  await concede(jun)
  await jun.goto('/games')
  await expect(jun.getByRole('listitem').filter({ hasText: en.home('resume.solo') })).toContainText(
    en.records('outcome.won'),
  )
})

test('a damaged, newer or foreign file is refused with its cause', async ({ newPlayer }) => {
  const text = readFileSync(new URL('../src/replay/testing/replay-format-1.json', import.meta.url), 'utf8')
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/games')
  for (const [content, cause] of [
    [text.slice(0, text.length / 2), en.records('failures.replay-damaged')],
    [JSON.stringify({ ...JSON.parse(text), version: 99 }), en.records('failures.replay-too-new')],
    ['4 x EX01BT/HTR-2-001', en.records('failures.not-a-replay')],
  ] as const) {
    await openReplayFile(page, Buffer.from(content))
    await expect(page.getByRole('dialog')).toContainText(cause)
    await button(page, en.common('close')).click()
  }
  await openReplayFile(page, Buffer.from(`\ufeff${text}`, 'utf16le'))
  await expect(page.locator('[data-seat-badge="0"]')).toContainText('민아')
})
