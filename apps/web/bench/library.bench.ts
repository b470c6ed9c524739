// Measures the card library with 10,000 pictures, in a browser whose CPU is slowed four times. It sets no limits.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test } from '../e2e/harness'
import { kilobytes, report, slowDown } from './measuring'
import { writePictures } from './pictures'

const PICTURE_COUNT = 10_000
const CARDS_A_TITLE = 200
const SCREENS_A_FLICK = 20
const SYLLABLES = [...'가나다라마바사아자차카타파하고노도로모보소오준민서']

const three = (number: number) => String(number).padStart(3, '0')
const cardNumbers = Array.from({ length: PICTURE_COUNT }, (_, index) => {
  const title = Math.floor(index / CARDS_A_TITLE) + 10
  return `UE${title}BT/T${title}-1-${three((index % CARDS_A_TITLE) + 1)}`
})

function writeCatalog(file: string) {
  const cards = cardNumbers.map((cardNumber, index) => {
    const korean = [1, 7, 31, 131, 997].map((step) => SYLLABLES[Math.floor(index / step) % SYLLABLES.length]).join('')
    const text = {
      en: `When this character attacks, look at the top ${index % 7} cards of your deck, then draw a card. It gets +${index} BP.`,
      ko: `이 캐릭터가 어택할 때, 덱 위에서 ${index % 7}장을 보고 카드를 1장 뽑는다. 이번 턴 동안 BP +${index}.`,
    }
    return { cardNumber, name: { en: `Wandering Knight ${index}`, ko: korean }, text, energyCost: index % 8 }
  })
  writeFileSync(file, JSON.stringify(cards))
}

async function measureFirstScreen(page: Page, name: string) {
  await page.goto('/cards')
  await expect(page.locator('[data-tile] img').first()).toBeVisible()
  await page.waitForLoadState('networkidle')
  await page.waitForFunction(() => [...document.images].every((image) => image.complete))
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => /thumbnails|card-assets/.test(name))
      .map(({ encodedBodySize }) => encodedBodySize),
  )
  const total = sizes.reduce((sum, size) => sum + size)
  console.log(`First screen, ${name}: ${sizes.length} pictures, ${kilobytes(total)}`)
}

/** From a key to the first task after the next frame, when style, layout and paint are done. It runs in the page. */
async function timeSearch(query: string) {
  const field = document.querySelector('input[type=search]')
  const start = performance.now()
  field.value = query
  field.dispatchEvent(new Event('input', { bubbles: true }))
  await new Promise((resolve) =>
    requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
  )
  const time = performance.now() - start
  return { time, tileCount: document.querySelectorAll('[data-tile]').length }
}

async function measureSearches(page: Page, name: string, queries: string[]) {
  const times = []
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      // The pause is a typist's, in which the last key's pictures start to arrive.
      await page.waitForTimeout(300)
      const { time, tileCount } = await page.evaluate(timeSearch, query.slice(0, length))
      expect(tileCount, `cards were shown for ${query.slice(0, length)}`).toBeGreaterThan(0)
      times.push(time)
    }
  }
  report(`Search ${name}`, times, 100)
}

/**
 * Scrolls a screen a frame to that share of the library, and stops now and then until every picture is there. It returns
 * how long each stop took and how many pictures it showed. It runs in the page.
 */
async function scrollTo({ share, screensAFlick }) {
  const scroller = document.querySelector('[data-library]')
  const end = (scroller.scrollHeight - scroller.clientHeight) * share - 1
  const tiles = () => [...scroller.querySelectorAll('[data-tile]')]
  const stops = []
  while (scroller.scrollTop < end) {
    for (let screen = 0; screen < screensAFlick && scroller.scrollTop < end; screen++) {
      scroller.scrollTop += scroller.clientHeight
      await new Promise(requestAnimationFrame)
    }
    const start = performance.now()
    do await new Promise((resolve) => setTimeout(resolve, 50))
    while (!tiles().every((tile) => tile.querySelector('img')?.complete))
    stops.push({ time: performance.now() - start, pictureCount: tiles().length })
  }
  return stops
}

test('the first screen and searching', async ({ newPlayer, server }, testInfo) => {
  const page = await newPlayer({ hasMotion: true })
  await writePictures(page, testInfo.outputPath('cards'), cardNumbers)
  await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: testInfo.outputPath('cards') })
  const phone = await newPlayer({ size: 'phone', hasMotion: true })
  await measureFirstScreen(phone, 'phone')
  await phone.close()
  await slowDown(page)
  await measureFirstScreen(page, 'laptop')
  await measureSearches(page, 'with pictures alone', ['t37-1-12', '045', 'ue22bt', '1-19'])

  writeCatalog(testInfo.outputPath('catalog.json'))
  await server.start({ PLAYUNIARE_CARD_CATALOG: testInfo.outputPath('catalog.json') })
  await measureFirstScreen(page, 'laptop, with a catalog')
  await measureSearches(page, 'with a catalog', ['t37-1-12', 'knight 77', 'ㄴㄱㄱ', '뽑는다', 'draw'])
})

test('memory while scrolling through every card', async ({ newPlayer, server, browser }, testInfo) => {
  test.setTimeout(330_000)
  const painter = await newPlayer()
  await writePictures(painter, testInfo.outputPath('cards'), cardNumbers)
  await painter.close()
  await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: testInfo.outputPath('cards') })
  const page = await newPlayer({ hasMotion: true })
  await measureFirstScreen(page, 'laptop')
  const session = await slowDown(page)
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id)
  const stops = []
  for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
    stops.push(...(await page.evaluate(scrollTo, { share, screensAFlick: SCREENS_A_FLICK })))
    const loadedCount = stops.reduce((total, { pictureCount }) => total + pictureCount, 0)
    await session.send('HeapProfiler.collectGarbage')
    const { usedSize } = await session.send('Runtime.getHeapUsage')
    const { nodes } = await session.send('Memory.getDOMCounters')
    const resident = Math.max(
      ...String(execFileSync('ps', ['-o', 'rss=', '-p', renderers.join()]))
        .split('\n')
        .map(Number),
    )
    console.log(
      `At ${share * 100}%: heap ${(usedSize / 1e6).toFixed(1)} MB, ${nodes} nodes, process ${Math.round(resident / 1000)} MB, ${loadedCount} pictures arrived`,
    )
  }
  report(
    'Pictures after a flick',
    stops.map(({ time }) => time),
  )
  await expect(page.locator(`[data-tile="${cardNumbers.at(-1)}"]`)).toBeVisible()
})
