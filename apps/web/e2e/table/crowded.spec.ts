import type { Page } from '@playwright/test'
import { expect, longInEnglish, test } from '../harness'
import { dismiss } from '../harness/rooms'
import { watchCommands } from '../harness/wire'
import { either } from '../harness/wording'
import { seatAt } from './seat'
import { seatedAtCards } from './setups'

/** With PLAYUNIARE_SCREENSHOTS set to a folder, pictures are saved there. */
const folder = process.env.PLAYUNIARE_SCREENSHOTS
/** What a browser leaves of the screen: a laptop, a tablet, phones, and a phone held sideways. */
const VIEWPORTS = [
  [1440, 900],
  [1180, 820],
  [320, 568],
  [360, 640],
  [375, 553],
  [844, 340],
  [390, 664],
]

let room
test.afterEach(() => room.close())
const zone = (seat: number, name: string) => room.viewOf(seat).seats[seat].zones[name]

/** Twelve cards in hand, full lines, a card in every pile, and Mina asked whether she blocks. */
test.beforeEach(async ({ server }) => {
  room = await seatedAtCards(server.url, ['Mina', 'Joon the Magnificent'])
  await room.start()
  for (const seat of [0, 1]) await room.send(seat, { type: 'hand-kept' })
  for (const seat of [0, 1]) {
    await room.send(seat, { type: 'turn-started', turnNumber: seat + 1 })
    await room.send(seat, { type: 'card-drawn', count: 12 - zone(seat, 'hand').length })
    for (const [to, count] of Object.entries({ frontLine: 4, energyLine: 4, sideline: 1, removal: 1, reveal: 1 }))
      for (let moved = 0; moved < count; moved++)
        await room.send(seat, { type: 'card-moved', from: { zone: 'deck', index: 0 }, zone: to })
    const marks = { bpUntilNextTurn: 3000, grants: [{ keyword: 'impact', until: 'untilNextTurn' }] }
    await room.send(seat, { type: 'card-annotated', instanceId: zone(seat, 'frontLine')[1].instanceId, marks })
    if (seat === 0) await room.send(seat, { type: 'turn-ended', turnNumber: 1 })
  }
  await room.send(1, { type: 'attack-declared', instanceId: zone(1, 'frontLine')[0].instanceId })
})

/** Runs in the page: what is wrong with the controls that a player could press now. */
function findFaults() {
  const scope = [...document.querySelectorAll('[role=dialog], section[aria-label]:has([data-summary])')].at(-1)
  const faults: string[] = []
  const nameOf = (element: Element) => element.getAttribute('aria-label') ?? element.textContent.trim()
  for (const control of (scope ?? document).querySelectorAll('button:not([inert], :disabled), a, [data-area]')) {
    const { x, y, width, height, right, bottom } = control.getBoundingClientRect()
    if (width === 0 || control.closest('[role=log]')) continue
    const isScrolled = (element: Element) => element.scrollHeight > element.clientHeight + 1
    if (control.closest('.scroll-cue') && isScrolled(control.closest('.scroll-cue'))) continue
    if (x < -1 || y < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(`off: ${nameOf(control)}`)
    const isHit = (across: number, down: number) =>
      control.contains(document.elementFromPoint(x + width * across, y + height * down))
    // Life and the opponent's hand lie too close for a finger, so a tap on any of their cards opens them all.
    const isBunched = control.matches('[data-zone=life], [data-zone=hand][data-card=""]')
    if (
      control.matches('[data-area]') ||
      (isBunched && !control.matches('[data-key$=":life:6"], [data-key$=":hand:11"]'))
    )
      continue
    // Cards overlap as they do on a table, so a strip of each is enough. A button shows whole.
    const isReachable = control.matches('[data-card]')
      ? Array.from({ length: 20 }, (_, step) => step / 20 + 0.02).some((across) => isHit(across, 0.6))
      : [0.2, 0.5, 0.8].every((across) => [0.2, 0.5, 0.8].every((down) => isHit(across, down)))
    if (!isReachable) faults.push(`covered: ${nameOf(control)}`)
    if (!control.matches('[data-card]') && control.scrollWidth > control.clientWidth + 8)
      faults.push(`too narrow: ${nameOf(control)}`)
  }
  for (const prompt of (scope ?? document).querySelectorAll('p[role=status]'))
    if (prompt.scrollHeight > prompt.clientHeight + 1) faults.push(`cut off: ${prompt.textContent}`)
  return faults
}

async function checkEverySize(page: Page, screen: string) {
  for (const [width, height] of VIEWPORTS) {
    await page.setViewportSize({ width, height })
    // The table follows in the next frame; until then, a smaller one would pass.
    await page.waitForFunction((wanted) => innerWidth === wanted, width)
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
    if (folder) await page.screenshot({ path: `${folder}/${screen}-${width}x${height}.png` })
    await expect.poll(() => page.evaluate(findFaults), `${screen} at ${width}×${height}`).toEqual([])
  }
}

for (const language of ['en', 'ko'] as const) {
  test(
    `at every size no control of a crowded table is covered, and no prompt cut off (${language})`,
    longInEnglish(language),
    async ({ newPlayer }) => {
      const page = await newPlayer({ ...room.playerOf(0), size: 'phone', language })
      await page.goto(room.path)
      const mina = await seatAt(page, 0)
      await expect(mina.action('noBlock')).toBeVisible()
      await expect(mina.cards('hand')).toHaveCount(12)
      await checkEverySize(page, `${language}-block`)

      const [instanceId, targetId] = [zone(1, 'frontLine')[2].instanceId, zone(0, 'energyLine')[0].instanceId]
      await room.send(1, { type: 'attack-cleared', attackId: room.viewOf(1).attack.attackId })
      await room.send(1, { type: 'effect-used', instanceId, targetIds: [targetId], ask: { kind: 'lock' } })
      await expect(mina.action('acceptAsk')).toBeVisible()
      await checkEverySize(page, `${language}-ask`)
      await mina.tap(mina.action('declineAsk'))

      await room.send(1, { type: 'turn-ended', turnNumber: 2 })
      await expect(mina.action('startTurn')).toBeVisible()
      await checkEverySize(page, `${language}-start`)
      await mina.startTurn()
      await checkEverySize(page, `${language}-started`)

      const held = mina.cards('hand').nth(5)
      await mina.tap(held)
      await checkEverySize(page, `${language}-selected`)
      for (const x of [8, (await held.boundingBox()).width - 12])
        await held.tap({ trial: true, position: { x, y: 30 } })

      await mina.tap(mina.cards('frontLine').first())
      await mina.tap(mina.cards('frontLine', 1).first())
      await expect(mina.action('askLock')).toBeVisible()
      await checkEverySize(page, `${language}-effect`)
      await dismiss(page)
      await mina.tap(mina.cards('frontLine').first())
      await mina.tap(mina.action('boost'))
      await checkEverySize(page, `${language}-boost`)
      await dismiss(page)

      await room.send(1, { type: 'game-conceded', gameNumber: 1 })
      const result = page.getByRole('region', { name: either.room('result.label') })
      await expect(result.getByRole('row', { name: /Mina/ }).getByRole('cell')).toHaveText(
        ['life', 'deck', 'hand', 'sideline'].map((name) => String(zone(0, name).length)),
      )
      await expect(result.getByRole('definition')).toHaveText(['3', '1', '1'])
      await checkEverySize(page, `${language}-ending`)
    },
  )
}

test('on a phone, holding any card reads it or opens its menu, and moves nothing', async ({ newPlayer }) => {
  const page = await newPlayer({ ...room.playerOf(0), size: 'phone' })
  await page.setViewportSize({ width: 390, height: 664 })
  const takeCommands = await watchCommands(page)
  await page.clock.install()
  await page.goto(room.path)
  const mina = await seatAt(page, 0)
  await expect(mina.action('noBlock')).toBeVisible()
  const readTable = () => page.locator('[data-card]').evaluateAll((cards) => cards.map((card) => card.textContent))
  const before = await readTable()

  const held = await page.locator('[data-card]:not([inert]), [data-quick-action]').all()
  expect(held.length).toBeGreaterThan(60)
  for (const card of held) {
    await mina.touch('touchStart', await mina.pointOn(card))
    await page.clock.runFor(450)
    await mina.touch('touchEnd')
    const isFaceUp =
      (await card.getAttribute('data-card')) !== '' && (await card.getAttribute('data-zone')) !== 'actionPoints'
    if (isFaceUp) await expect(page.locator('[data-zoomed]')).toBeVisible()
    await dismiss(page)
  }
  expect(await takeCommands()).toEqual([])
  expect(await readTable()).toEqual(before)
})
