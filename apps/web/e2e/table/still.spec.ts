import type { Page } from '@playwright/test'
import { expect, test } from '../harness'
import { openReplayFile } from '../harness/rooms'
import { longReplay } from './long-replay'

const TILE = 12
/** In levels of 255. Edges and letters differ by about 30, and one missing card by 70 or more. */
const TOLERANCE = 55

/** The largest difference in mean colour between two screenshots, over tiles of this size. */
function largestDifference(page: Page, shots: Buffer[]) {
  return page.evaluate(
    async ([files, tile]) => {
      const [first, second] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]))
          const [width, height] = [Math.floor(image.width / tile), Math.floor(image.height / tile)]
          const pen = new OffscreenCanvas(width, height).getContext('2d')!
          pen.imageSmoothingQuality = 'high'
          pen.drawImage(image, 0, 0, width, height)
          return pen.getImageData(0, 0, width, height).data
        }),
      )
      return first.reduce((largest, level, index) => Math.max(largest, Math.abs(level - second[index])), 0)
    },
    [shots.map((shot) => shot.toString('base64')), TILE] as const,
  )
}

for (const [size, language] of [
  ['laptop', 'en'],
  ['phone', 'ko'],
] as const)
  test(`a jump in a replay shows a still that looks like the cards that follow it, on a ${size}`, async ({
    newPlayer,
  }) => {
    const page = await newPlayer({ name: 'Mina', size, language })
    await page.clock.install()
    await page.goto('/games')
    await openReplayFile(page, Buffer.from(await longReplay(700)))
    const [still, cards] = [page.locator('[data-still]'), page.locator('[data-card]:visible')]
    const photograph = () => still.locator('..').screenshot()
    await expect(cards.first()).toBeVisible()
    await page.clock.pauseAt(Date.now() + 3_600_000)
    const opening = await photograph()

    await page.locator('[data-card][tabindex="0"]').focus()
    await page.keyboard.press('End')
    await expect(still).toBeVisible()
    await expect(cards).toHaveCount(0)
    await page.clock.runFor(1000)
    await expect(still).toBeHidden()
    await expect(page.locator('[data-card]:focus'), 'the keyboard keeps its place').toBeVisible()
    await page.locator('[data-card]:focus').blur()

    // Faces and fonts arrive when they will, so both pictures are taken anew until they agree.
    await expect(async () => {
      await page.keyboard.press('Home')
      await page.clock.runFor(1000)
      await page.keyboard.press('End')
      const scrubbed = await photograph()
      await page.clock.runFor(1000)
      const settled = await photograph()
      expect(await largestDifference(page, [scrubbed, settled])).toBeLessThan(TOLERANCE)
      expect(await largestDifference(page, [scrubbed, opening])).toBeGreaterThan(2 * TOLERANCE)
    }).toPass()

    const held = await page.locator('[data-card][data-zone=hand][data-seat="0"]').last().boundingBox()
    await page.keyboard.press('Home')
    await page.keyboard.press('End')
    await expect(still).toBeVisible()
    const [x, y] = [held.x + held.width / 2, held.y + held.height / 2]
    await (size === 'phone' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y))
    await expect(page.locator('[data-zone=hand][aria-pressed=true]'), 'a tap on the still is not lost').toBeVisible()
    await page.locator('[data-card]:focus').blur()

    await page.keyboard.press('Home')
    await expect(still).toBeVisible()
    await page.keyboard.press('ArrowRight')
    await expect(still, 'a single step is shown by the cards, at once').toBeHidden()
  })
