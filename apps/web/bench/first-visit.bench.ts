// Measures a newcomer's first minute on a slow phone line. It sets no limits. WATERFALL=1 lists every request.
import type { Page } from '@playwright/test'
import { groupBy, sumBy } from 'es-toolkit'
import { type PlayerOptions, test } from '../e2e/harness'
import { createRoom } from '../e2e/harness/rooms'
import { ko } from '../e2e/harness/wording'
import { kilobytes } from './measuring'
import { writePictures } from './pictures'

const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 }
const HAND_SIZE = 7
/** Fifty cards of fifteen kinds, as a usual deck has. */
const DECK = [4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 2, 2, 2, 2].map((count, index) => ({
  count,
  cardNumber: `UE10BT/TEN-1-${String(index + 1).padStart(3, '0')}`,
}))
const DECK_LINK = `/import#deck=${encodeURIComponent(DECK.map(({ count, cardNumber }) => `${count} x ${cardNumber}`).join('\n'))}`

/** On plain http, where a browser takes no Brotli and keeps to six connections. */
const NEWCOMER: PlayerOptions = {
  size: 'phone',
  language: 'ko',
  isOnLan: true,
  hasMotion: true,
  stored: { 'cards-guide-seen': false },
}

/** Presses each button as soon as it is there, and returns when `goal` matches that many elements. It runs in the page. */
async function walk({ buttons, goal, count }) {
  const until = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame)
    return find()
  }
  const times = []
  for (const label of buttons) {
    const isIt = (button) => button.textContent.trim() === label && !button.disabled
    ;(await until(() => [...document.querySelectorAll('button')].find(isIt))).click()
    times.push(performance.now())
  }
  await until(() => document.querySelectorAll(goal).length >= count)
  await new Promise(requestAnimationFrame)
  return [...times, performance.now()]
}

function kindOf(path: string) {
  if (/thumbnails|card-assets/.test(path)) return 'pictures'
  return { js: 'script', css: 'styles', woff2: 'fonts' }[path.split('.').at(-1)!] ?? 'other'
}

async function visit(page: Page, name: string, address: string, steps: Parameters<typeof walk>[0]) {
  await page.goto('about:blank')
  await page.setViewportSize({ width: 390, height: 664 })
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions', LINE)
  await page.goto(address, { waitUntil: 'commit' })
  const times = await page.evaluate(walk, steps)
  const requests = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()))

  const seconds = (time: number) => `${(time / 1000).toFixed(2)} s`
  const fetched = requests.filter(({ transferSize }) => transferSize > 0)
  const loads = Object.entries(groupBy(fetched, (request) => kindOf(request.name))).map(
    ([kind, ofKind]) =>
      `${kind} ${kilobytes(sumBy(ofKind, ({ encodedBodySize }) => encodedBodySize))} in ${ofKind.length}`,
  )
  console.log(`${name}: ${seconds(times.pop())} (presses at ${times.map(seconds).join(', ')}); ${loads.join(', ')}`)
  if (process.env.WATERFALL)
    for (const { name, startTime, responseEnd, encodedBodySize } of fetched)
      console.log(
        `  ${seconds(startTime)} to ${seconds(responseEnd)} ${kilobytes(encodedBodySize)} ${new URL(name).pathname}`,
      )
  // By the next visit, the font that this one put off has arrived.
  await page.waitForFunction(() => !document.querySelector('.system-font') && document.fonts.status === 'loaded')
  await session.detach()
}

test.beforeEach(async ({ newPlayer, server }, testInfo) => {
  const painter = await newPlayer()
  await writePictures(
    painter,
    testInfo.outputPath('cards'),
    DECK.map(({ cardNumber }) => cardNumber),
  )
  await painter.close()
  await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: testInfo.outputPath('cards') })
})

test('from a deck link to a pictured hand', async ({ newPlayer }) => {
  const page = await newPlayer(NEWCOMER)
  const hand = { goal: '[data-card][data-zone="hand"] [style*="thumbnails"]', count: HAND_SIZE }
  const solo = ko.decks('play.solo')
  await visit(page, 'A deck link, first visit', DECK_LINK, { buttons: [solo, ko.player('name.confirm')], ...hand })
  await visit(page, 'A deck link, second visit', DECK_LINK, { buttons: [solo], ...hand })
})

test('from an invite to its lobby', async ({ newPlayer }) => {
  const host = await newPlayer({ name: 'Mina' })
  const page = await newPlayer(NEWCOMER)
  const steps = { buttons: [ko.room('lobby.sit')], goal: '[data-room-code]', count: 1 }
  const codes = [await createRoom(host), await createRoom(host)]
  await host.close()
  await visit(page, 'An invite, first visit', `/rooms/${codes[0]}`, steps)
  await visit(page, 'An invite, second visit', `/rooms/${codes[1]}`, steps)
})
