// Measures the card table in a browser whose CPU is slowed four times. It prints figures and sets no limit on them.
import type { Page } from '@playwright/test'
import { expect, test } from '../e2e/harness'
import { openReplayFile } from '../e2e/harness/rooms'
import { longReplay } from '../e2e/table/long-replay'
import { duel, writeImages } from '../e2e/table/setups'
import { report, slowDown } from './measuring'

const REPLAY_COMMANDS = 2000
const SEEK_COUNT = 30

test('frames during a drag on a full table', async ({ newPlayer }) => {
  const players = await duel(newPlayer, { hasMotion: true })
  for (const player of players) {
    await player.fromMenu('Deck actions', 'Draw several…')
    await player.press('9')
    await player.expectCount('hand', 16)
    for (const line of ['frontLine', 'energyLine']) for (const slot of [0, 1, 2, 3]) await player.play(line, slot)
  }
  const [mina, joon] = players
  await joon.page.close()
  const { page } = mina
  const center = await mina.slot('energyLine', 1.5)
  await mina.dragOver(mina.cards('hand').last(), center)
  const dragged = page.locator('[data-dragged]')
  const styleBefore = await dragged.getAttribute('style')
  await slowDown(page)
  // The page moves the pointer itself, once a frame, so that the driver's own delays are not measured.
  const frames = await page.evaluate(async ({ x, y }) => {
    const times = []
    let last = await new Promise(requestAnimationFrame)
    for (let frame = 0; frame < 600; frame++) {
      const pointer = { clientX: x + 420 * Math.sin(frame / 20), clientY: y - 60 + 150 * Math.cos(frame / 31) }
      dispatchEvent(new PointerEvent('pointermove', { ...pointer, pointerId: 1, pointerType: 'mouse', buttons: 1 }))
      const now = await new Promise(requestAnimationFrame)
      times.push(now - last)
      last = now
    }
    return times
  }, center)
  expect(await dragged.getAttribute('style'), 'the card followed').not.toBe(styleBefore)
  report('Drag frames', frames, 17)
})

/** Times one seek from the press on the slider. It runs in the page. */
function timeNextSeek() {
  const listCards = () => [...document.querySelectorAll('[data-card]')].map((card) => card.outerHTML).join()
  const before = listCards()

  async function time() {
    const start = performance.now()
    // The first task after the next frame: style, layout and paint are done.
    await new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    )
    return { drawn: performance.now() - start, hasChanged: listCards() !== before }
  }
  addEventListener('pointerdown', () => (globalThis.seek = time()), { capture: true, once: true })
}

async function measureSeeks(page: Page, replay: string, name: string) {
  await page.goto('/games')
  await openReplayFile(page, Buffer.from(replay))
  const slider = page.locator('[role=slider]')
  const track = (await slider.locator('..').boundingBox())!
  // The cards' images are fetched as a replay opens. That is loading, and no part of a seek.
  await page.waitForTimeout(2000)
  await slowDown(page)
  const seeks = []
  for (let seek = 1; seek <= SEEK_COUNT; seek++) {
    const before = await slider.getAttribute('aria-valuenow')
    await page.evaluate(timeNextSeek)
    // The pauses keep the driver's own work in the page apart from the seek.
    await page.waitForTimeout(250)
    // Each lands 38% or 62% of the replay away from the last.
    await page.mouse.click(track.x + track.width * (0.02 + 0.96 * ((seek * 0.618) % 1)), track.y + track.height / 2)
    await page.waitForTimeout(250)
    seeks.push(await page.evaluate(() => globalThis.seek))
    await expect(slider).not.toHaveAttribute('aria-valuenow', before)
    expect(seeks.at(-1).hasChanged, `the cards had moved when the clock stopped, at seek ${seek}`).toBe(true)
  }
  report(
    `Seeks with ${name}`,
    seeks.map(({ drawn }) => drawn),
    400,
  )
}

test('seeking in a long replay, with drawn faces', async ({ newPlayer }) => {
  const replay = await longReplay(REPLAY_COMMANDS)
  await measureSeeks(await newPlayer({ name: 'Mina', hasMotion: true }), replay, 'drawn faces')
})

test('seeking in a long replay, with card images', async ({ newPlayer, server }, testInfo) => {
  // The same game under another set's numbers, since sample cards are always drawn.
  const replay = (await longReplay(REPLAY_COMMANDS)).replace(/DEMO(?=[/_])/g, 'UE99BT')
  const page = await newPlayer({ name: 'Mina', hasMotion: true })
  const folder = testInfo.outputPath()
  await writeImages(page, folder, [...new Set(replay.match(/UE99BT\/[\w-]+/g))])
  await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: folder })
  await measureSeeks(page, replay, 'card images')
  await expect(page.locator('[data-card^=UE99BT] .card-shape').first()).toHaveCSS('background-image', /card-assets/)
})
