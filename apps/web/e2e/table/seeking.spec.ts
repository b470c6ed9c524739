import type { Page } from '@playwright/test'
import { expect, test } from '../harness'
import { openReplayFile } from '../harness/rooms'
import { longReplay } from './long-replay'

/** Each card's key, face and box, and whether it shows a picture that loads. */
function readCards(page: Page) {
  return page.locator('[data-card]').evaluateAll((cards) =>
    Promise.all(
      cards
        .toSorted((left, right) => left.dataset.key.localeCompare(right.dataset.key))
        .map(async (card) => {
          const picture = card.querySelector(card.dataset.card ? '[data-art]' : '.card-shape')
          const { x, y, width, height } = picture.getBoundingClientRect()
          const isShown = picture.checkVisibility({ visibilityProperty: true }) && width > 0 && height > 0
          const image = Object.assign(new Image(), {
            src: getComputedStyle(picture).backgroundImage.slice(5, -2).replaceAll('\\"', '"'),
          })
          const hasLoaded = await new Promise(
            (resolve) => (image.onload = image.onerror = () => resolve(image.width > 0)),
          )
          return {
            key: card.dataset.key,
            cardNumber: card.dataset.card,
            drawnNumber: card.querySelector('[data-card-number]')?.dataset.cardNumber ?? '',
            box: [x, y, width, height].map(Math.round),
            isPictured: isShown && hasLoaded,
          }
        }),
    ),
  )
}

for (const [size, language] of [
  ['laptop', 'en'],
  ['phone', 'ko'],
] as const)
  test(`a jump in a replay shows every card in its place at once, to the eye, a tap and the keys, on a ${size}`, async ({
    newPlayer,
  }) => {
    const page = await newPlayer({ name: 'Mina', size, language, hasMotion: true })
    // As a browser does that guards against fingerprinting.
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))
    await page.goto('/games')
    await openReplayFile(page, Buffer.from(await longReplay(700)))
    const focused = page.locator('[data-card]:focus')
    await expect(page.locator('[data-card]').first()).toBeVisible()
    await page.mouse.move(0, 0)
    const opening = await readCards(page)

    await page.keyboard.press('End')
    const jumped = await readCards(page)
    expect(jumped).not.toEqual(opening)
    expect(jumped.filter(({ cardNumber }) => cardNumber).length).toBeGreaterThan(10)
    expect(jumped.filter((card) => !card.isPictured || card.drawnNumber !== card.cardNumber)).toEqual([])

    // A single step glides, and ends on the table that the jump showed.
    await page.keyboard.press('ArrowLeft')
    await page.keyboard.press('ArrowRight')
    await expect.poll(() => readCards(page)).toEqual(jumped)

    const held = await page.locator('[data-card][data-zone=hand][data-seat="0"]').last().boundingBox()
    await page.keyboard.press('Home')
    await page.keyboard.press('End')
    const [x, y] = [held.x + held.width / 2, held.y + held.height / 2]
    await (size === 'phone' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y))
    await expect(page.locator('[data-zone=hand][aria-pressed=true]'), 'the tap reached a card').toBeVisible()

    const tappedKey = await focused.getAttribute('data-key')
    expect(opening.map(({ key }) => key)).not.toContain(tappedKey)
    await page.keyboard.press('Home')
    await expect(focused, 'the keyboard stays on the table when its card has gone').toBeVisible()
    await page.keyboard.press('End')
    await expect(focused).toBeVisible()
  })
