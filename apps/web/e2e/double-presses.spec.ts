import type { Locator, Page } from '@playwright/test'
import { seededRandom } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { expect, test } from './harness'
import { loadDungeonRules } from './harness/dungeon-rules'
import { headlessRoom } from './harness/headless'
import { button } from './harness/rooms'
import { watchCommands } from './harness/wire'
import { ANY_NUMBER, en, like } from './harness/wording'
import { seatedAtCards } from './table/setups'

const GUARD_MS = 700
let room
test.afterEach(() => room.close())

/** Stops the page's clock and opens the room. Time then passes only as the returned functions say. */
async function openWithClock(page: Page, gapMs: number) {
  const takeCommands = await watchCommands(page)
  await page.clock.pauseAt(Date.now())
  await page.goto(room.path)
  const isTouch = await page.evaluate(() => matchMedia('(pointer: coarse)').matches)
  const pressAt = ({ x, y }) => (isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y))
  const openThings = () => page.locator('[role=dialog], [role=menu]').count()

  async function pointOn(control: Locator) {
    let point
    const find = ([element]) => {
      if (!element || element.disabled) return undefined
      element.scrollIntoView({ block: 'nearest' })
      const { x, y, width, height } = element.getBoundingClientRect()
      const points = [0.5, 0.2].map((share) => ({ x: x + width * share, y: y + height / 2 }))
      return points.find((at) => element.contains(document.elementFromPoint(at.x, at.y)))
    }
    await expect(async () => {
      const isGuarded = (await page.locator('[data-press-shield]').count()) > 0
      point = await control.evaluateAll(find)
      await page.clock.runFor(!point && isGuarded ? GUARD_MS : 20)
      expect(point, String(control)).toBeDefined()
    }).toPass({ intervals: [50], timeout: 20_000 })
    return point
  }

  return {
    takeCommands,
    async once(control: Locator, ...commands: string[]) {
      await pressAt(await pointOn(control))
      expect(await takeCommands()).toEqual(commands)
    },
    /** The first press sends these commands. The second sends none, and opens and closes nothing. */
    async twice(control: Locator, ...commands: string[]) {
      const point = await pointOn(control)
      await pressAt(point)
      expect(await takeCommands(), String(control)).toEqual(commands)
      await page.clock.runFor(gapMs)
      const [address, openCount] = [page.url(), await openThings()]
      await pressAt(point)
      expect([await takeCommands(), page.url(), await openThings()], `again: ${control}`).toEqual([
        [],
        address,
        openCount,
      ])
    },
    /** For a control that stays what it is, and so acts on both presses. */
    async twiceOver(control: Locator, ...commands: string[]) {
      const point = await pointOn(control)
      await pressAt(point)
      const sent = await takeCommands()
      await page.clock.runFor(gapMs)
      await pressAt(point)
      expect([...sent, ...(await takeCommands())], String(control)).toEqual(commands)
    },
  }
}

for (const [gapMs, size] of [
  [200, 'phone'],
  [500, 'phone'],
  [200, 'laptop'],
  [500, 'laptop'],
] as const) {
  test(`a second press after ${gapMs} ms does nothing new at the card table, on a ${size}`, async ({
    newPlayer,
    server,
  }) => {
    room = await seatedAtCards(server.url)
    await room.send(1, { type: 'player-readied', isReady: true })
    const page = await newPlayer({ ...room.playerOf(0), size })
    const { once, twice, twiceOver } = await openWithClock(page, gapMs)
    const action = (id: string) => page.locator(`[data-action="${id}"]`).last()
    const cards = (zone: string, seat = 0) =>
      page.locator(`[data-card][data-zone="${zone}"][data-seat="${seat}"]:not([inert])`).last()
    const asJoon = (command) => room.send(1, command)

    await twice(button(page, en.room('lobby.ready')), 'player-readied')
    await twice(button(page, en.cards('opening.keep')), 'hand-kept')
    await asJoon({ type: 'hand-kept' })
    await twice(action('startTurn'), 'turn-started')
    await twice(action('drawExtra'), 'extra-card-drawn')
    await twiceOver(cards('deck'), 'card-drawn', 'card-drawn')
    await twiceOver(cards('hand'))
    await once(cards('hand'))
    await twice(action('toFrontLine'), 'card-moved')
    await once(cards('frontLine'))
    await twice(action('boost'))
    await twice(button(page, en.cards('marks.standAnd', { amount: '+1000' })), 'card-annotated')

    const { instanceId } = room.viewOf(1).seats[1].zones.hand[0]
    await asJoon({ type: 'card-moved', instanceId, zone: 'frontLine' })
    await once(cards('frontLine'))
    await twice(cards('frontLine', 1))
    await twice(action('askHand'), 'effect-used')
    await twice(action('withdrawAsk'), 'effect-cleared')
    for (let count = 0; count < 2; count++) await asJoon({ type: 'effect-used', ask: { kind: 'randomDiscard' } })
    await twice(action('declineAsk'), 'effect-answered')
    await twice(action('declineAsk'), 'effect-answered')

    await once(cards('frontLine'))
    await twice(action('attack'), 'attack-declared')
    await room.until(({ attack }) => attack !== null)
    await asJoon({ type: 'attack-answered', attackId: room.viewOf(0).attack.attackId, blockerId: null })
    await twice(action('pickLife'))
    await twice(button(page, en.cards('sheets.done')))
    await twice(action('endTurn'))
    await twice(button(page, en.cards('sheets.keepAll')), 'turn-ended')

    await asJoon({ type: 'attack-declared', instanceId: room.viewOf(1).seats[1].zones.frontLine[0].instanceId })
    await twice(action('noBlock'), 'attack-answered')
    await asJoon({ type: 'life-marked', seat: 0, index: 0, isMarked: true })
    await twice(action('checkLife'), 'life-checked')
    await twice(action('toSideline'), 'card-moved')

    await twiceOver(button(page, en.room('menu.label')))
    await once(button(page, en.room('menu.label')))
    await twice(page.getByRole('menuitem', { name: en.room('menu.concede') }))
    await twice(button(page, en.room('concede.confirm')), 'game-conceded')
    await twice(button(page, en.room('result.hide')))
    await twice(button(page, en.room('result.show')))
    await twice(button(page, en.room('result.rematch')), 'rematch-requested')
  })

  test(`a second press after ${gapMs} ms does nothing new on the island, on a ${size}`, async ({
    newPlayer,
    server,
  }) => {
    const game = await loadGame('island')
    const random = seededRandom(1)
    const leastMove = (view, seat) => game.autoplay.forcedMove(view, seat, random)
    const isMinas = (phase) => room.viewOf(0).turn.seat === 0 && room.viewOf(0).turn.phase === phase
    const player = () => room.viewOf(0).players[0]
    room = await headlessRoom(server.url, game, ['Mina', 'Joon'], { pointsToWin: 13, discardLimit: 20 })
    await room.start()
    await room.playUntil(() => isMinas('first-settlement'), leastMove)
    const page = await newPlayer({ ...room.playerOf(0), size })
    const { once, twice } = await openWithClock(page, gapMs)

    for (const command of ['settlement-built', 'road-built']) {
      const spot = page.locator('[data-spot]').last()
      // A finger's first tap only tries the piece out.
      if (size === 'phone') await once(spot)
      await twice(spot, command)
    }
    await room.until(() => player().built.road === 1)

    do {
      const { number } = room.viewOf(0).turn
      await room.playUntil(() => room.viewOf(0).turn.number > number + 8 && isMinas('roll'), leastMove)
      await twice(button(page, en.island('roll')), 'dice-rolled')
      await room.until(({ turn }) => turn.dice !== null)
    } while (!isMinas('main'))

    await twice(button(page, en.islandTrade('title')))
    const pick = (side: string) =>
      page.getByRole('group', { name: en.islandTrade(side) }).locator('[data-pick]:enabled')
    await once(pick('give').first())
    await once(pick('get').last())
    await twice(button(page, en.islandTrade('offer')), 'trade-offered')
    await room.until(({ offers }) => offers.length > 0)
    await twice(button(page, en.islandTrade('withdraw')), 'offer-withdrawn')
    await twice(button(page, like(en.island('cards.title'))))
    await twice(button(page, en.common('close')))
    await twice(button(page, en.island('endTurn')), 'turn-ended')
  })

  test(`a second press after ${gapMs} ms does nothing new in the dungeon, on a ${size}`, async ({
    newPlayer,
    server,
  }) => {
    const rules = await loadDungeonRules()
    room = await headlessRoom(server.url, rules.dungeonGame, ['Mina'], { mode: 'tutorial' })
    await room.send(0, { type: 'class-chosen', classId: 'warrior' })
    await room.start()
    const page = await newPlayer({ ...room.playerOf(0), size })
    const { once, twice, twiceOver, takeCommands } = await openWithClock(page, gapMs)
    const run = () => room.viewOf(0)
    const node = (id: string) => page.locator(`[data-node=${id}]`)

    await twice(node('first-fight'), 'node-chosen')
    // The first press lifts a card and the second plays it, as the hint on screen says.
    await twiceOver(page.locator('[data-round] [data-card]').last(), 'card-played')
    await twice(button(page, en.dungeon('fight.endTurn')), 'turn-ended')
    await expect(page.locator('[data-round="2"]')).toBeVisible()
    await page.keyboard.press('e')
    expect(await takeCommands()).toEqual(['turn-ended'])
    await page.clock.runFor(gapMs)
    await page.keyboard.press('e')
    expect(await takeCommands()).toEqual([])

    await room.until(({ fight }) => fight.round === 3)
    await room.playUntil(() => run().stage === 'map', rules.botMove)
    await twiceOver(page.locator('[data-offer=card]').first())
    await twice(button(page, en.dungeon('room.skip')))
    await twice(button(page, en.common('cancel')))
    await twice(button(page, en.dungeon('room.take')), 'option-chosen')
    await room.until(({ heroes }) => heroes[0].prompts[0]?.kind !== 'reward')
    await room.playUntil(() => run().floor === 2 && run().heroes[0].prompts[0]?.kind === 'reward', rules.botMove)
    // The job comes next, and its button takes the place of Skip.
    await once(button(page, en.dungeon('room.skip')))
    await twice(page.getByRole('dialog').getByRole('button', { name: en.dungeon('room.skip') }), 'prompt-skipped')
    await twice(button(page, en.dungeon('room.later')), 'prompt-skipped')
    await twice(node('story'), 'node-chosen')
    await twice(page.locator('[data-offer=story]').last(), 'option-chosen')
    await twice(button(page, en.dungeon('room.next')), 'prompt-skipped')
    await room.until(({ heroes }) => heroes[0].prompts[0]?.kind !== 'outcome')
    await room.playUntil(() => run().heroes[0].prompts.length === 0, rules.botMove)
    await twice(node('shop'), 'node-chosen')
    await twiceOver(page.locator('[data-offer=removal]'))
    await twice(button(page, like(en.dungeon('room.buy', { count: ANY_NUMBER }))))
    await once(page.locator('[role=dialog] [data-card]').first())
    await twice(button(page, en.dungeon('room.pick.remove')), 'option-chosen')
    await twice(button(page, en.dungeon('room.leave')), 'prompt-skipped')
    await twice(node('campfire'), 'node-chosen')
    await twice(button(page, en.dungeon('room.skip')))
    await twice(page.getByRole('dialog').getByRole('button', { name: en.dungeon('room.skip') }), 'prompt-skipped')
    await twice(node('boss'), 'node-chosen')
  })
}

test('a button that another player puts under a resting mouse, and a held key, press nothing', async ({
  newPlayer,
  server,
}) => {
  room = await seatedAtCards(server.url)
  await room.start()
  for (const seat of [0, 1]) await room.send(seat, { type: 'hand-kept' })
  const page = await newPlayer(room.playerOf(0))
  const { takeCommands } = await openWithClock(page, 0)
  const accept = page.locator('[data-action=acceptAsk]')
  const ask = () => room.send(1, { type: 'effect-used', ask: { kind: 'randomDiscard' } })

  await ask()
  await accept.hover()
  await room.send(1, { type: 'effect-cleared', effectId: room.viewOf(1).effects[0].effectId })
  await expect(accept).toBeHidden()
  await ask()
  await expect(accept).toBeVisible()
  const press = () => page.mouse.down().then(() => page.mouse.up())
  await page.clock.runFor(GUARD_MS - 1)
  await press()
  expect(await takeCommands()).toEqual([])
  await page.clock.runFor(2)
  await press()
  expect(await takeCommands()).toEqual(['effect-answered'])

  await page.locator('[data-action=startTurn]').focus()
  for (let count = 0; count < 5; count++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await page.locator('[data-zone=deck][data-seat="0"]:not([inert])').focus()
  for (let count = 0; count < 5; count++) await page.keyboard.down('Space')
  await page.keyboard.up('Space')
  expect(await takeCommands()).toEqual(['turn-started', 'card-drawn'])
})
