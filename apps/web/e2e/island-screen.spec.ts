import type { Page } from '@playwright/test'
import { loadGame } from '@playuniare/core/games'
import { seededRandom } from '@playuniare/core/engine'
import { handOf, listCards, only, type ReadonlyIsland, RESOURCES } from '@playuniare/core/island'
import { expect, expectAccessible, test } from './harness'
import { headlessRoom } from './harness/headless'
import { button } from './harness/rooms'
import { either } from './harness/wording'

/** With PLAYUNIARE_SCREENSHOTS set to a folder, pictures are saved there. */
const folder = process.env.PLAYUNIARE_SCREENSHOTS
const VIEWPORTS = [
  [1440, 900],
  [1180, 820],
  [844, 340],
  [360, 640],
  [375, 553],
  [390, 664],
]
const NAMES = ['Mina', 'Joon the Magnificent', 'Sora', 'Haneul', 'Dae', 'Eun']
const game = (await loadGame('island'))!
const random = seededRandom(1)

/** The land with its harbours, and what lies off the screen or under something else. */
function measure(page: Page) {
  return page.evaluate(() => {
    const boxes = [...document.querySelectorAll('[data-tile], [data-harbor]')].map((part) =>
      part.getBoundingClientRect(),
    )
    const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))]
    const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))]
    const hidden = [
      ...document.querySelectorAll('button:not(:disabled), [data-terms], [data-stock], [data-points]'),
    ].filter((part) => {
      const { x, y, width, height } = part.getBoundingClientRect()
      const isHit = (across: number) => part.contains(document.elementFromPoint(x + width * across, y + height / 2))
      return !part.closest('[role=log]') && ![0.1, 0.5, 0.9].every(isHit)
    })
    return {
      left,
      top,
      share: innerWidth < innerHeight ? (right - left) / innerWidth : (bottom - top) / innerHeight,
      isWhole: left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight,
      hidden: hidden.map((part) => part.outerHTML.slice(0, 200)),
    }
  })
}

for (const [seatCount, language] of [
  [4, 'en'],
  [6, 'ko'],
] as const)
  test(`an island for ${seatCount} fills the screen at every size, and two offers leave it as it is`, async ({
    newPlayer,
    server,
  }) => {
    const room = await headlessRoom<ReadonlyIsland>(server.url, game, NAMES.slice(0, seatCount), { discardLimit: 20 })
    await room.start()
    const cardsOf = (seat: number) => listCards(handOf(room.viewOf(seat), seat))
    const isReady = ({ turn }: ReadonlyIsland) =>
      turn.seat === 0 &&
      turn.phase === 'main' &&
      cardsOf(0).length > 3 &&
      [1, 2].every((seat) => cardsOf(seat).length > 0)
    await room.playUntil(
      () => isReady(room.viewOf(0)),
      (view, seat) => game.autoplay!.forcedMove(view, seat, random),
    )
    const page = await newPlayer({ ...room.playerOf(0), language, size: 'phone' })
    await page.goto(room.path)
    await expect(page.locator('[data-island]')).toBeVisible()

    async function measureAll(name: string) {
      const found = []
      for (const [width, height] of VIEWPORTS) {
        await page.setViewportSize({ width, height })
        await expect(page.getByRole('log')).toHaveCount(width > 1000 ? 1 : 0)
        found.push({ width, ...(await measure(page)) })
        if (folder) await page.screenshot({ path: `${folder}/island-${seatCount}-${name}-${width}.png` })
      }
      return found
    }
    const plain = await measureAll('plain')
    for (const size of plain) expect(size).toMatchObject({ isWhole: true, hidden: [] })
    expect(plain.filter(({ share }) => share < 0.9)).toEqual([])

    for (const seat of [1, 2]) {
      const wanted = cardsOf(0)[0]
      const given = cardsOf(seat).find((resource) => resource !== wanted)
      const terms = given
        ? { give: only(given), get: only(wanted) }
        : { give: only(wanted), get: only(RESOURCES.find((other) => other !== wanted)) }
      await room.send(seat, { type: 'trade-offered', ...terms })
    }
    await expect(page.locator('[data-offer]')).toHaveCount(2)
    expect(await measureAll('offers')).toEqual(plain)
    await expectAccessible(page)

    const session = await page.context().newCDPSession(page)
    await session.send('Input.synthesizePinchGesture', { x: 195, y: 260, scaleFactor: 2, gestureSourceType: 'touch' })
    expect((await measure(page)).share).toBeGreaterThan(1.5)
    await button(page, either.island('wholeIsland')).tap()
    await expect.poll(async () => (await measure(page)).share).toBe(plain.at(-1).share)

    if (seatCount < 6) return room.close()

    // Sideways, three offers are more than fit, and none is answered without its terms.
    await page.setViewportSize({ width: 844, height: 340 })
    await room.send(0, { type: 'trade-offered', give: only(cardsOf(0)[0]), get: {}, anyCard: 'get' })
    await room.send(2, { type: 'trade-offered', give: only(cardsOf(2)[0]), get: {}, anyCard: 'get' })
    const topmost = page.locator('[data-offer]', { hasText: NAMES[2] })
    await expect(topmost.locator('[data-terms]')).not.toBeInViewport({ ratio: 1 })
    await expect(topmost.getByRole('button')).toHaveCount(0)
    await topmost.evaluate((offer) => offer.scrollIntoView())
    await expect(topmost.getByRole('button')).toHaveCount(2)
    room.close()
  })
