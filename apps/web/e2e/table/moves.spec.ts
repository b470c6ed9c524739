import { expect, test } from '../harness'
import { logOf, readHand } from '../harness/moves'
import { button } from '../harness/rooms'
import { watchFor } from '../harness/watching'
import { watchCommands } from '../harness/wire'
import { ANY_TEXT, en, like } from '../harness/wording'
import { seatAt } from './seat'
import { chooseToStart, duel, seatedAtCards, solo } from './setups'

test('a card dropped face down in place of another stays unread', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer)
  const base = await mina.play('frontLine', 0)
  const [name] = (await mina.cards('hand').first().textContent()).split(', Mina')
  await mina.dragOver(mina.cards('hand').first(), base)
  await mina.page.keyboard.down('Shift')
  await mina.letGo()
  await mina.page.keyboard.up('Shift')
  await mina.choose(like(en.cardActions('labels.replace')))
  await joon.expectCount('removal', 1, 0)
  await joon.expectCount('frontLine', 1, 0)
  await expect(joon.cards('frontLine', 0)).toHaveAttribute('data-card', '')
  await expect(joon.cards('frontLine', 0)).not.toHaveAccessibleName(new RegExp(`^${name},`))
  // Its owner sees its back too, but knows which card it is.
  await expect(mina.cards('frontLine')).toHaveAttribute('data-card', '')
  await expect(mina.cards('frontLine')).toHaveAccessibleName(new RegExp(`^${name},`))
})

test('stacks, marks, pointers and live drags reach the other player', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer, {}, {}, (host) =>
    chooseToStart(host, en.room('lobby.minutes', { count: 2 })),
  )
  await expect(joon.page.getByRole('timer')).toHaveText(/[12]:\d\d/)

  const slot = await mina.slot('frontLine', 0)
  await mina.dragOver(mina.cards('hand').first(), slot)
  // A drag's signals may be dropped, and one that rests fades, so the hand keeps moving.
  let moveCount = 0
  const facesInGhosts = async () => {
    await mina.page.mouse.move(slot.x + (++moveCount % 2), slot.y)
    return joon.page
      .locator('[data-remote-drag]:visible')
      .evaluateAll((ghosts) => ghosts.map((ghost) => ghost.querySelectorAll('[data-card-number]').length))
  }
  await expect.poll(facesInGhosts).toEqual([0])
  await mina.letGo()
  await expect(joon.page.locator('[data-remote-drag]')).toBeHidden()
  const base = await mina.follow(mina.cards('frontLine'))

  await mina.page.keyboard.down('Shift')
  for (const order of [0, 1, 2]) await mina.tap(mina.cards('hand').nth(order))
  await mina.page.keyboard.up('Shift')
  await mina.drag(mina.cards('hand').first(), base)
  await mina.choose(en.cardActions('labels.tuck'))
  await joon.expectCount('frontLine', 4, 0)
  await expect(logOf(joon.page)).toContainText(
    like(en.cardLog('tucked', { name: 'Mina', cards: en.cardLog('unseenCards', { count: 3 }), target: ANY_TEXT })),
  )

  await base.dblclick()
  await expect(joon.cards('frontLine', 0)).not.toHaveAttribute('data-tapped')
  await base.click({ button: 'right' })
  await mina.choose(en.cardActions('labels.editMarks'))
  await mina.press(en.cards('sheets.more', { label: en.cards('marks.bpLasting') }))
  await mina.press(en.cards('sheets.more', { label: en.cards('marks.counters') }))
  await mina.page.getByRole('textbox', { name: en.cards('marks.note') }).fill('<b>x</b>')
  await mina.press(en.cards('sheets.done'))
  await expect(joon.cards('frontLine', 0)).toHaveAccessibleName(/<b>x<\/b>/)
  await joon.page.reload()
  await expect(joon.cards('frontLine', 0)).toHaveAccessibleName(
    like(`BP +500, ${en.cards('card.counters', { count: 1 })}, <b>x</b>`),
  )

  // A signal is dropped while the line is busy, as it is until the log has come.
  await expect(logOf(joon.page)).toContainText(
    like(en.cardLog('tucked', { name: 'Mina', cards: en.cardLog('unseenCards', { count: 3 }), target: ANY_TEXT })),
  )
  const pings = await watchFor(mina.page, '[data-ping]')
  await joon.cards('frontLine', 0).dblclick()
  await expect.poll(pings).toHaveLength(1)
  await joon.drag(joon.cards('frontLine', 0), joon.area('sideline'))

  await mina.tap(base)
  await mina.tap(mina.action('openStack'))
  await mina.tap(mina.sheetCards().first())
  await mina.tap(mina.page.getByRole('dialog').locator('[data-action="toSideline"]'))
  await joon.expectCount('frontLine', 3, 0)
  await joon.expectCount('sideline', 0)
  await joon.tap(joon.area('sideline', 0))
  await expect(joon.sheetCards()).toHaveCount(1)
})

test('a player searches, reorders life, shows the hand, rolls, and cuts the hand to eight', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer)
  const others = en.cards('menus.other')
  const readSheet = () => mina.sheetCards().evaluateAll((cards) => cards.map((card) => card.dataset.sheetCard))
  // The second click must not land on Extra draw, which takes this button's place.
  await mina.action('startTurn').dblclick({ delay: 100 })

  await mina.fromMenu(en.cards('menus.deck'), en.cardActions('labels.search'))
  await expect(mina.sheetCards()).toHaveCount(36)
  expect(await readSheet()).toEqual((await readSheet()).sort())
  await mina.tap(mina.sheetCards().first())
  await mina.tap(mina.action('toHand'))
  await mina.press(en.cards('sheets.shuffleAndClose'))
  const picked = en.cardLog('picked', {
    name: 'Mina',
    cards: en.cardLog('unseenCards'),
    from: en.cardLog('zones.deck'),
  })
  await expect(logOf(joon.page)).toContainText(
    like(picked + ANY_TEXT + en.cardLog('plain.deck-shuffled', { name: 'Mina' })),
  )

  await mina.fromMenu(others, en.cardActions('labels.lookLife'))
  await expect(mina.sheetCards()).toHaveCount(7)
  const life = await readSheet()
  await mina.tap(mina.sheetCards().last())
  await mina.tap(mina.action('reorder'))
  await expect.poll(readSheet).toEqual([life[6], ...life.slice(0, 6)])
  await mina.press(en.cards('sheets.leaveAsIs'))

  const card = mina.cards('hand').first()
  const buried = await card.getAttribute('data-card')
  await mina.drag(card, mina.area('deck'))
  await mina.choose(en.cardActions('labels.toDeckBottom'))
  await mina.fromMenu(en.cards('menus.deck'), en.cardActions('labels.lookBottom'))
  await mina.press('1')
  await expect.poll(readSheet).toEqual([buried])
  await mina.press(en.cards('sheets.leaveAsIs'))

  await mina.fromMenu(others, en.cardActions('labels.showHand'))
  await expect.poll(() => readHand(joon.page, 0)).toEqual(await readHand(mina.page, 0))
  await mina.fromMenu(others, en.cardActions('labels.hideHand'))
  await expect.poll(() => readHand(joon.page, 0)).toEqual([])
  await mina.fromMenu(others, en.cardActions('labels.rollDie'))
  await mina.fromMenu(others, en.cardActions('labels.flipCoin'))
  await expect(logOf(joon.page)).toContainText(
    new RegExp(
      `${en.cardLog('die', { name: 'Mina', value: '[1-6]' })}.*(${en.cardLog('heads', { name: 'Mina' })}|${en.cardLog('tails', { name: 'Mina' })})`,
    ),
  )

  await mina.tap(mina.action('drawExtra'))
  await mina.tap(mina.area('deck'))
  await mina.expectCount('hand', 9)
  await mina.tap(mina.action('endTurn'))
  await mina.tap(mina.sheetCards().first())
  await mina.press(en.cards('sheets.removeAndEnd'))
  await joon.expectCount('removal', 1, 0)
  await expect(joon.action('startTurn')).toBeVisible()
})

test('one person plays both seats, and the table turns to whoever is next', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/')
  await button(page, en.cardsTile('bothSeats')).click()
  await chooseToStart(page, 'Mina')
  await button(page, en.room('lobby.start')).click()
  await expect(page.locator('[data-stage]')).toBeVisible()
  const [first, second] = [await seatAt(page, 0), await seatAt(page, 1)]
  await first.press(en.cards('opening.keep'))
  await expect(page.getByRole('heading', { name: en.cards('opening.second') })).toBeVisible()
  await second.press(en.cards('opening.keep'))
  await first.startTurn()
  await first.play('frontLine', 0)
  await first.endTurn()
  await expect.poll(() => readHand(page, 1)).toHaveLength(7)
  await second.startTurn()

  // Sorting is no move, so the undo takes back the draw.
  await second.tap(second.area('deck'))
  await second.expectCount('hand', 9)
  await second.fromMenu(en.cards('menus.other'), en.cardActions('labels.sortHand'))
  await second.press(en.room('undo'))
  await second.expectCount('hand', 8)
})

test('the bar says when the last life is gone, and offers to concede', async ({ newPlayer }) => {
  const [mina, joon] = await duel(newPlayer)
  for (let left = 6; left >= 0; left--) {
    await joon.drag(joon.cards('life').last(), joon.area(left > 0 ? 'sideline' : 'reveal'))
    await mina.expectCount('life', left, 1)
  }
  // The last card's trigger may yet bring a life back.
  await joon.expectCount('reveal', 1)
  await expect(joon.action('concede')).toBeHidden()
  await joon.drag(joon.cards('reveal'), joon.area('sideline'))
  await expect(mina.page.getByText(en.cards('prompts.lifeGone', { name: 'Joon' }))).toBeVisible()
  await joon.tap(joon.action('concede'))
  await joon.press(en.room('concede.confirm'))
  await expect(mina.page.getByRole('region', { name: en.room('result.label') })).toContainText(en.room('result.won'))
})

test('nothing is drawn behind the mulligan, and a turn gone ahead by hand ends with all its loose ends', async ({
  newPlayer,
  server,
}) => {
  const room = await seatedAtCards(server.url)
  await room.start()
  const page = await newPlayer(room.playerOf(0))
  const takeCommands = await watchCommands(page)
  await page.goto(room.path)
  const mina = await seatAt(page, 0)
  await expect(page.locator('[data-sheet-card]')).toHaveCount(7)
  await page.keyboard.press('d')
  expect(await takeCommands()).toEqual([])
  await mina.press(en.cards('opening.keep'))
  await room.send(1, { type: 'hand-kept' })
  await mina.expectCount('life', 7)

  await room.until(({ turn }) => turn !== null)
  await room.send(0, { type: 'card-drawn', count: 4 })
  await mina.play('energyLine', 0)
  await mina.tap(mina.cards('life', 1).last())
  await mina.tap(mina.action('endTurn'))
  await mina.press(en.cards('uncheckedLife.confirm'))
  await mina.tap(mina.sheetCards().nth(0))
  await expect(button(page, en.cards('sheets.removeAndEnd'))).toBeDisabled()
  await mina.tap(mina.sheetCards().nth(1))
  await mina.press(en.cards('sheets.removeAndEnd'))
  await room.until(({ turn, seats }) => turn.number === 2 && seats[0].zones.hand.length === 8)
  expect(room.viewOf(0).seats[1].markedLife).toEqual([])
  room.close()
})

test('a stack’s sheet stays shut when the peel that closed it is undone', async ({ newPlayer }) => {
  const mina = await solo(newPlayer)
  const base = await mina.play('frontLine', 0)
  await mina.drag(mina.cards('hand').first(), base)
  await mina.choose(en.cardActions('labels.tuck'))
  await mina.tap(base)
  await mina.tap(mina.action('openStack'))
  await mina.tap(mina.sheetCards().last())
  await mina.tap(mina.page.getByRole('dialog').locator('[data-action="toSideline"]'))
  await expect(mina.page.getByRole('dialog')).toBeHidden()
  await mina.press(en.room('undo'))
  await mina.expectCount('frontLine', 2)
  await expect(mina.page.getByRole('dialog')).toBeHidden()
})
