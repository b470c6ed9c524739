// Measures the card library with 10,000 pictures: searches with the CPU slowed four times, and memory. It sets no limits.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, request as forward } from 'node:http'
import type { Page } from '@playwright/test'
import { expect, SIZES, test } from '../e2e/harness'
import { launchBareChromium } from './bare-chromium'
import { kilobytes, report, slowDown } from './measuring'
import { DISTINCT_PICTURES, writePictures } from './pictures'

const PICTURE_COUNT = 10_000
const CARDS_A_TITLE = 200
const SYLLABLES = [...'가나다라마바사아자차카타파하고노도로모보소오준민서']

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`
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

/** Types each query key by key, and returns each key's time, and how much of the main thread's CPU time it took. */
async function typeQueries(page: Page, queries: string[]) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const readCpuTime = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value
  const [times, cpuTimes] = [[], []]
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      // The pause is a typist's, in which the last key's pictures start to arrive.
      await page.waitForTimeout(300)
      const cpuTimeBefore = await readCpuTime()
      const { time, tileCount } = await page.evaluate(timeSearch, query.slice(0, length))
      cpuTimes.push((await readCpuTime()) - cpuTimeBefore)
      times.push(time)
      expect(tileCount, `cards were shown for ${query.slice(0, length)}`).toBeGreaterThan(0)
    }
  }
  return { times, cpuTimes }
}

/**
 * Scrolls to that share of the library a screen at a time, and waits at each until every picture is there. It returns the
 * numbers of the cards that it saw. It runs in the page.
 */
async function scrollTo(share: number) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30))
  const tiles = () => [...document.querySelectorAll('[data-tile]')]
  const seen = []
  while (tiles().length === 0) await pause()
  const scroller = document.querySelector('[data-library]')
  const end = (scroller.scrollHeight - scroller.clientHeight) * share - 1
  for (;;) {
    do await pause()
    while (!tiles().every((tile) => tile.querySelector('img:not(.invisible)')))
    seen.push(...tiles().map(({ dataset }) => dataset.tile))
    if (scroller.scrollTop >= end) return seen
    scroller.scrollTop += scroller.clientHeight
    await new Promise(requestAnimationFrame)
  }
}

/** Answers every thumbnail's address with one of a few dozen, which spares the server ten minutes. A page cannot tell. */
async function startThumbnailReuser(serverUrl: string) {
  let count = 0
  const proxy = createServer((request, response) => {
    const reused = () => `/api/thumbnails/${cardNumbers[count++ % DISTINCT_PICTURES].replace('/', '_')}.jpg`
    const path = request.url.startsWith('/api/thumbnails/') ? reused() : request.url
    const onward = forward(serverUrl + path, { method: request.method, headers: request.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
    request.pipe(onward.on('error', () => response.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening')
  return `http://127.0.0.1:${proxy.address().port}`
}

test.beforeEach(async ({ newPlayer, server }, testInfo) => {
  const painter = await newPlayer()
  await writePictures(painter, testInfo.outputPath('cards'), cardNumbers)
  await painter.close()
  await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: testInfo.outputPath('cards') })
})

test('the first screen and searching', async ({ newPlayer, server }, testInfo) => {
  test.setTimeout(300_000)
  const phone = await newPlayer({ size: 'phone', hasMotion: true })
  await measureFirstScreen(phone, 'phone')
  await phone.close()

  async function measureSearches(name: string, queries: string[]) {
    const slowed = await newPlayer({ hasMotion: true })
    await measureFirstScreen(slowed, `laptop, ${name}`)
    await slowDown(slowed)
    report(`Search ${name}, slowed`, (await typeQueries(slowed, queries)).times, 100)
    await slowed.close()

    // Slowing also multiplies every wait for a core, so other programs swell the figure above. They hardly touch this one.
    const page = await newPlayer({ hasMotion: true })
    await measureFirstScreen(page, `laptop, ${name}`)
    report(`Search ${name}, CPU time at full speed`, (await typeQueries(page, queries)).cpuTimes, 25)
    await page.close()
  }

  await measureSearches('with pictures alone', ['t37-1-12', '045', 'ue22bt', '1-19'])
  writeCatalog(testInfo.outputPath('catalog.json'))
  await server.start({ PLAYUNIARE_CARD_CATALOG: testInfo.outputPath('catalog.json') })
  await measureSearches('with a catalog', ['t37-1-12', 'knight 77', 'ㄴㄱㄱ', '뽑는다', 'draw'])
})

test('memory while scrolling through every card', async ({ server }, testInfo) => {
  test.setTimeout(900_000)
  const page = await launchBareChromium(testInfo.outputPath('profile'))
  const seen = new Set()

  async function reportMemory(when: string) {
    await page.send('HeapProfiler.collectGarbage')
    const { usedSize } = await page.send('Runtime.getHeapUsage')
    const { nodes } = await page.send('Memory.getDOMCounters')
    const { own, discardable } = await page.readMemory()
    console.log(
      `${when}: heap ${megabytes(usedSize)}, ${nodes} nodes, process ${megabytes(own)}, discardable ${megabytes(discardable)}`,
    )
  }

  try {
    await page.send('Emulation.setDeviceMetricsOverride', { ...SIZES.laptop, deviceScaleFactor: 1, mobile: false })
    await page.send('Page.navigate', { url: `${await startThumbnailReuser(server.url)}/cards` })
    for (const share of [0, 0.1, 0.2, 0.4, 0.6, 0.8, 1]) {
      for (const cardNumber of await page.evaluate(scrollTo, share)) seen.add(cardNumber)
      await reportMemory(`After ${seen.size} pictures`)
    }
    expect(seen.size).toBe(PICTURE_COUNT)
  } finally {
    await page.close()
  }
})
