// Measures the card table in a browser whose CPU is slowed four times. It prints figures and sets no limit on them.
import { cardsGame } from '@playuniare/core/cards'
import { findSampleDeck } from '@playuniare/core/decks'
import { buildReplay, seededRandom } from '@playuniare/core/engine'
import type { Page } from '@playwright/test'
import { someCommand } from '../../../packages/core/src/cards/testing/random-play'
import { testRoom } from '../../../packages/core/src/engine/testing/test-room'
import { expect, test } from '../e2e/harness'
import { button } from '../e2e/harness/rooms'
import { duel, writeImages } from '../e2e/table/setups'

const SLOWDOWN = 4
const REPLAY_COMMANDS = 2000
const SEEK_COUNT = 40

async function slowDown(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  return session
}

function report(name: string, times: number[], limit: number) {
  const sorted = times.toSorted((left, right) => left - right)
  const at = (share: number) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1)
  const within = (100 * times.filter((time) => time < limit).length) / times.length
  console.log(
    `${name}: ${times.length} samples; median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms; ${within.toFixed(1)}% under ${limit} ms`,
  )
}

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
  await expect(page.locator('[data-dragged]')).toHaveAttribute('style', /transform: translate\(/)
  report('Drag frames', frames, 17)
})

async function longReplay() {
  const room = testRoom(cardsGame, { resolve: ({ id }) => findSampleDeck(id) })
  const players = [await room.join('Mina'), await room.join('Joon')]
  for (const [seat, player] of players.entries()) {
    await player.send({ type: 'deck-selected', deckId: `sample-${seat + 1}` })
    await player.send({ type: 'player-readied', isReady: true })
  }
  const startSeq = players[0].room.statusSeq
  const random = seededRandom(1)
  while (players[0].seq < startSeq + REPLAY_COMMANDS) {
    const seat = random.below(2)
    const { view } = players[seat]
    const command = someCommand(view, seat, random)
    // Left to chance, the lines would soon hold far more cards than any real game.
    const isCrowding =
      (view.seats[seat].zones[command.zone]?.length ?? 0) > 5 && !['deck', 'sideline'].includes(command.zone)
    if (!isCrowding) await players[seat].send(command)
  }
  return buildReplay(cardsGame, room.storage, { startSeq, endSeq: players[0].seq, viewer: 0 })
}

/** Times one seek from the press on the slider. It runs in the page. */
function timeNextSeek() {
  const cardKeys = () => [...document.querySelectorAll('[data-card]')].map((card) => card.dataset.key).join()
  const onPress = () => {
    const start = performance.now()
    const elapsed = () => performance.now() - start
    // The press has been handled, and Vue has flushed, by the time that it bubbles up to the window.
    const updated = new Promise((resolve) =>
      addEventListener('pointerdown', () => resolve({ time: elapsed(), keys: cardKeys() }), { once: true }),
    )
    // The task after the next frame: style, layout and paint are done.
    const drawn = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(elapsed()))))
    globalThis.seekTimes = Promise.all([updated, drawn])
  }
  addEventListener('pointerdown', onPress, { capture: true, once: true })
}

async function measureSeeks(page: Page, replay: string, name: string) {
  await page.goto('/games')
  const choosing = page.waitForEvent('filechooser')
  await button(page, 'Open a replay file').click()
  await (await choosing).setFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(replay) })
  const slider = page.locator('[role=slider]')
  const track = (await slider.locator('..').boundingBox())!
  await slowDown(page)
  const times = { updated: [], drawn: [] }
  for (let seek = 1; seek <= SEEK_COUNT; seek++) {
    const before = await slider.getAttribute('aria-valuenow')
    await page.evaluate(timeNextSeek)
    // The pause keeps the driver's own work in the page apart from the seek.
    await page.waitForTimeout(500)
    // Each lands 38% or 62% of the replay away from the last.
    await page.mouse.click(track.x + track.width * (0.02 + 0.96 * ((seek * 0.618) % 1)), track.y + track.height / 2)
    const [updated, drawn] = await page.evaluate(() => globalThis.seekTimes)
    times.updated.push(updated.time)
    times.drawn.push(drawn)
    await expect(slider).not.toHaveAttribute('aria-valuenow', before)
    // The log follows 150 ms after a jump, outside both measures. By then the cards must not have changed again.
    await page.waitForTimeout(200)
    const keys = await page.locator('[data-card]').evaluateAll((cards) => cards.map((card) => card.dataset.key).join())
    expect(updated.keys, 'the cards when the clock stopped').toBe(keys)
  }
  report(`Seeks with ${name}, until the page is updated`, times.updated, 100)
  report(`Seeks with ${name}, until it is drawn`, times.drawn, 100)
}

test('seeking in a long replay, with drawn faces', async ({ newPlayer }) => {
  const replay = JSON.stringify(await longReplay())
  await measureSeeks(await newPlayer({ name: 'Mina', hasMotion: true }), replay, 'drawn faces')
})

test('seeking in a long replay, with card images', async ({ newPlayer, server }, testInfo) => {
  // The same game under another set's numbers, since sample cards are always drawn.
  const replay = JSON.stringify(await longReplay()).replace(/DEMO(?=[/_])/g, 'UE99BT')
  const page = await newPlayer({ name: 'Mina', hasMotion: true })
  const folder = testInfo.outputPath()
  await writeImages(page, folder, [...new Set(replay.match(/UE99BT\/[\w-]+/g))])
  await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: folder })
  await measureSeeks(page, replay, 'card images')
  await expect(page.locator('[data-card^=UE99BT] > *').first()).toHaveCSS('background-image', /card-assets/)
})
