import { expect, type Locator, type Page } from '@playwright/test'

type Point = { x: number; y: number }

/** Where a thing can be hit, once it is at rest and uncovered: its centre, or the strip that shows in a crowded fan. */
async function pointOn(locator: Locator): Promise<Point> {
  await locator.waitFor()
  const find = () =>
    locator.evaluate((element) => {
      if (element.getAnimations({ subtree: true }).length > 0) return undefined
      const { x, y, width, height } = element.getBoundingClientRect()
      const shares = [0.5, 0.3, 0.2, 0.12, 0.06, 0.02]
      const points = shares.map((share) => ({ x: x + width * share, y: y + height / 2 }))
      if (element.matches('[data-area]'))
        return points.find((point) => document.elementFromPoint(point.x, point.y)?.closest('[data-card], [data-area]'))
      if (!element.matches('[data-card]')) return points[0]
      return points.find((point) => element.contains(document.elementFromPoint(point.x, point.y)))
    })
  let point
  await expect.poll(async () => (point = await find()), { intervals: [20, 50, 100] }).toBeDefined()
  return point
}

/** One player's hands on the table, by mouse or by finger. It counts their gestures. */
export async function seatAt(page: Page, seat: number) {
  const isTouch = await page.evaluate(() => matchMedia('(pointer: coarse)').matches)
  const session = await page.context().newCDPSession(page)
  const touch = (type, ...points: Point[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) })
  const resolve = async (target: Locator | Point) => ('x' in target ? target : pointOn(target))
  // A script presses faster than a person, which would count as a double tap.
  const moveAway = () =>
    isTouch ? touch('touchStart', { x: 0, y: 0 }).then(() => touch('touchCancel')) : page.mouse.move(0, 0)

  const player = {
    page,
    seat,
    touch,
    pointOn,
    gestureCount: 0,
    cards: (zone: string, owner = seat) =>
      page.locator(`[data-card][data-zone="${zone}"][data-seat="${owner}"]:not([inert])`),
    area: (zone: string, owner = seat) => page.locator(`[data-area="${zone}"][data-seat="${owner}"]`),
    action: (id: string) => page.locator(`[data-action="${id}"]`),
    sheetCards: () => page.getByRole('dialog').locator('[data-sheet-card]'),
    expectCount: (zone: string, count: number, owner = seat) =>
      expect(player.area(zone, owner)).toHaveAttribute('data-count', String(count)),

    /** The same card, wherever it goes in the open. */
    async follow(card: Locator) {
      return page.locator(`[data-key="${await card.getAttribute('data-key')}"]`)
    },
    async slot(line: string, slot: number) {
      const { x, y, width, height } = (await player.area(line).boundingBox())!
      return { x: x + (width * (slot + 0.5)) / 4, y: y + height / 2 }
    },
    async tap(target: Locator | Point) {
      player.gestureCount++
      const isControl =
        !('x' in target) && (await target.evaluate((element) => !element.matches('[data-card], [data-area]')))
      await moveAway()
      if (isControl) return isTouch ? target.tap() : target.click()
      const { x, y } = await resolve(target)
      await (isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y))
    },
    /** Leaves the pointer down over the target. */
    async dragOver(from: Locator, to: Locator | Point) {
      await moveAway()
      const [start, end] = [await pointOn(from), await resolve(to)]
      const path = [0.3, 0.7, 1].map((share) => ({
        x: start.x + (end.x - start.x) * share,
        y: start.y + (end.y - start.y) * share,
      }))
      // The first move goes out with the touch, or a pause between the two would make it a hold.
      if (isTouch) await Promise.all([touch('touchStart', start), touch('touchMove', path.shift())])
      else await page.mouse.move(start.x, start.y).then(() => page.mouse.down())
      for (const point of path) await (isTouch ? touch('touchMove', point) : page.mouse.move(point.x, point.y))
    },
    letGo: () => (isTouch ? touch('touchEnd') : page.mouse.up()),
    async drag(from: Locator, to: Locator | Point) {
      player.gestureCount++
      await player.dragOver(from, to)
      await player.letGo()
    },
    /** Holds a finger down until something shows. */
    async hold(target: Locator, shown: Locator) {
      await moveAway()
      await touch('touchStart', await pointOn(target))
      await expect(shown).toBeVisible()
      await touch('touchEnd')
    },
    choose: (item: string | RegExp) => player.tap(page.getByRole('menuitem', { name: item, exact: true })),
    press: (name: string | RegExp) => player.tap(page.getByRole('button', { name, exact: true }).last()),
    async fromMenu(menu: string | RegExp, item: string | RegExp) {
      await player.press(menu)
      await player.choose(item)
    },
    async play(line: string, slot: number) {
      const card = await player.follow(player.cards('hand').first())
      await player.drag(card, await player.slot(line, slot))
      await expect(card).toHaveAttribute('data-zone', line)
      return card
    },
    async startTurn() {
      await player.tap(player.action('startTurn'))
      await expect(player.action('startTurn')).toBeHidden()
    },
    async endTurn() {
      const number = await page.locator('[data-turn]').getAttribute('data-turn-number')
      await player.tap(player.action('endTurn'))
      await expect(page.locator(`[data-turn]:not([data-turn-number="${number}"])`)).toBeVisible()
    },
  }
  return player
}
