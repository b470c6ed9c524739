import { expect, test } from '../harness'
import { dismiss } from '../harness/rooms'
import { ANY_TEXT, en, like } from '../harness/wording'
import { duel, solo } from './setups'

test('a practised turn takes at most 8 gestures, by touch alone on a phone', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer, { size: 'phone' }, { size: 'phone', language: 'ko' })
  await mina.startTurn()
  const attacker = await mina.play('frontLine', 0)
  await mina.endTurn()
  await joon.startTurn()
  await joon.endTurn()

  mina.gestureCount = 0
  await mina.startTurn()
  await mina.play('energyLine', 0)
  await mina.tap(mina.area('actionPoints'))
  await mina.play('frontLine', 2)
  await mina.tap(mina.area('actionPoints'))
  await mina.drag(attacker, mina.area('energyLine', 1))
  await expect(
    joon.page.getByRole('img', { name: like(`Mina${ANY_TEXT}${en.cards('zones.actionPoints')}`) }),
  ).toHaveText(/0\/2/)
  await joon.tap(joon.action('noBlock'))
  await expect(mina.action('pickLife')).toBeVisible()
  await mina.endTurn()
  expect(mina.gestureCount).toBeLessThanOrEqual(8)
  await joon.expectCount('frontLine', 2, 0)
  await joon.expectCount('energyLine', 1, 0)
})

test('every click on the AP pays one, and the deck draws even while a card is selected', async ({ newPlayer }) => {
  const mina = await solo(newPlayer)
  await mina.startTurn()
  await mina.fromMenu(en.cards('menus.other'), en.cardActions('labels.addActionPoint'))
  await expect(mina.cards('actionPoints').nth(1)).toBeVisible()
  const resting = mina.cards('actionPoints').and(mina.page.locator('[data-tapped]'))
  await mina.tap(mina.cards('actionPoints').first())
  await mina.tap(resting)
  await expect(resting).toHaveCount(2)

  const handSize = await mina.cards('hand').count()
  await mina.tap(mina.cards('hand').first())
  await mina.tap(mina.area('deck'))
  await mina.choose(en.cardActions('labels.draw'))
  await mina.expectCount('hand', handSize + 1)
})

test('a finger selects, reads and checks life on a phone', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer, { size: 'phone' }, { size: 'phoneSideways' })
  const zoomed = mina.page.locator('[data-zoomed]')
  await mina.hold(mina.cards('hand').first(), zoomed)
  await expect(zoomed).toBeVisible()
  await mina.tap({ x: 20, y: 20 })
  await expect(zoomed).toBeHidden()

  await mina.tap(mina.cards('hand').first())
  await mina.fromMenu(en.cards('selection.more'), en.cardActions('labels.selectMore'))
  await mina.tap(mina.cards('hand').last())
  await mina.tap(mina.action('toEnergyLine'))
  await joon.expectCount('energyLine', 2, 0)

  await mina.hold(mina.area('deck'), mina.page.getByRole('menu'))
  await mina.choose(en.cardActions('labels.topToLife'))
  await mina.expectCount('life', 8)
  await mina.expectCount('hand', 5)

  await mina.tap(mina.area('life', 1))
  await mina.tap(mina.sheetCards().nth(1))
  await mina.tap(mina.sheetCards().nth(4))
  await expect(joon.page.getByText(en.cards('prompts.ownLifeMarked', { count: 2 }))).toBeVisible()
  await joon.tap(joon.action('checkLife'))
  await mina.expectCount('reveal', 2, 1)
  await expect(mina.page.getByRole('dialog')).toBeHidden()
})

test('a whole turn is played by keyboard alone', async ({ newPlayer }) => {
  const mina = await solo(newPlayer)
  const { page } = mina
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await type('q')
  await expect(mina.action('drawExtra')).toBeVisible()
  await type('1', 'e', '1', 'f', 'p')
  await mina.expectCount('energyLine', 1)
  await expect(mina.cards('actionPoints').and(page.locator('[data-tapped]'))).toHaveCount(1)

  await type('1', 'g')
  await expect(mina.cards('frontLine').or(mina.cards('energyLine')).and(page.locator(':focus'))).toHaveCount(1)
  await type('Escape', '1', 'ArrowUp')
  await expect(page.locator('[data-card]:focus')).not.toHaveAttribute('data-zone', 'hand')
  await type('1', 'Enter')
  await expect(page.getByRole('menu')).toBeVisible()
  await dismiss(page)
  await expect(mina.cards('hand').and(page.locator(':focus'))).toHaveCount(1)

  await type('l')
  await expect(page.getByRole('dialog')).toBeVisible()
  await type('2')
  await expect(mina.sheetCards().first()).toBeFocused()
  await type('Space', 'ArrowRight', 'Space', 's')
  await mina.expectCount('sideline', 2)
  await expect(page.getByRole('dialog')).toBeHidden()

  await type('1', 'f', 'r', '=', '=', 'a')
  await expect(page.locator('[data-attack-arrow]')).toBeVisible()
  await expect(mina.cards('frontLine').filter({ has: page.getByText('+1000', { exact: true }) })).toHaveCount(1)
  await type('Control+z')
  await expect(page.locator('[data-attack-arrow]')).toBeHidden()
  await type('q')
  await expect(mina.action('startTurn')).toBeVisible()
  await expect(page.getByText('+1000', { exact: true })).toHaveCount(0)

  // Under a Korean IME the key types ㅇ, but it is still the D key.
  const handSize = await mina.cards('hand').count()
  await page.locator('body').dispatchEvent('keydown', { key: 'ㅇ', code: 'KeyD' })
  await mina.expectCount('hand', handSize + 1)
  await type('Shift+Slash')
  await expect(page.getByRole('dialog', { name: en.room('keys.title') })).toBeVisible()
  await dismiss(page)
  await type('Backquote')
  await mina.press(en.room('restart.confirm'))
  await expect(page.getByRole('button', { name: en.cards('opening.keep'), exact: true })).toBeVisible()
})

test('a drop lands where the finger was, and survives a second finger and a switch of apps', async ({ newPlayer }) => {
  const mina = await solo(newPlayer, { size: 'tablet', hasMotion: true })
  const { page } = mina
  const [first, second] = [await mina.follow(mina.cards('hand').nth(0)), await mina.follow(mina.cards('hand').nth(1))]

  const slot = await mina.slot('energyLine', 2)
  await mina.dragOver(first, slot)
  await mina.touch('touchStart', slot, await mina.pointOn(second))
  await mina.touch('touchMove', slot, await mina.slot('frontLine', 0))
  await mina.letGo()
  await expect(first).toHaveAttribute('data-zone', 'energyLine')
  await expect(second).toHaveAttribute('data-zone', 'hand')
  const landed = await mina.pointOn(first)
  expect(Math.hypot(landed.x - slot.x, landed.y - slot.y)).toBeLessThan(3)

  for (const interrupt of [
    () => mina.touch('touchCancel'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))).then(mina.letGo),
  ]) {
    await mina.dragOver(second, await mina.slot('frontLine', 1))
    await expect(page.locator('[data-drop-hint]')).toBeVisible()
    await interrupt()
    await expect(page.locator('[data-dragged], [data-drop-hint]')).toHaveCount(0)
    await expect(second).toHaveAttribute('data-zone', 'hand')
  }
  await mina.play('frontLine', 1)
  expect(await page.evaluate(() => scrollY)).toBe(0)
})

test('a tap straight after a quick drag is not lost', async ({ newPlayer }) => {
  const mina = await solo(newPlayer, { size: 'phone' })
  const deck = await mina.pointOn(mina.area('deck'))
  for (let drawn = 1; drawn <= 8; drawn++) {
    await mina.drag(mina.cards('hand').last(), mina.area('sideline'))
    await mina.tap(deck)
    await mina.expectCount('deck', 36 - drawn)
  }
})
