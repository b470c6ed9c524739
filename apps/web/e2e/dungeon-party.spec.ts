import { createRoom, RoomClient, socketLink } from '@playuniare/client'
import type { Run } from '@playuniare/core/dungeon'
import { expect, test } from './harness'
import { loadDungeonRules } from './harness/dungeon-rules'
import { headlessRoom } from './harness/headless'
import { button } from './harness/rooms'
import { watchFor } from './harness/watching'
import { ANY_NUMBER, ANY_TEXT, en, like } from './harness/wording'

let rules: Awaited<ReturnType<typeof loadDungeonRules>>
let room: Awaited<ReturnType<typeof headlessRoom<Run>>>
test.beforeAll(async () => void (rules = await loadDungeonRules()))
test.afterEach(() => room.close())

async function setOut(url: string, classIds: string[], mode = 'tutorial') {
  const names = ['Mina', 'Joon', 'Sora', 'Teo'].slice(0, classIds.length)
  room = await headlessRoom(url, rules.dungeonGame, names, { mode })
  for (const [seat, classId] of classIds.entries()) await room.send(seat, { type: 'class-chosen', classId })
  await room.start()
}
const enterFight = () => room.playUntil(() => room.viewOf(0).stage === 'fight', rules.botMove)

test('in a party of four on a sideways phone, a relic lights up, a card flies and its blow shows', async ({
  newPlayer,
  server,
}) => {
  await setOut(server.url, ['rogue', 'mage', 'warrior', 'mage'])
  const page = await newPlayer({ ...room.playerOf(0), size: 'phoneSideways', hasMotion: true })
  await page.goto(room.path)
  await expect(page.locator('[data-state=reachable]')).toBeVisible()
  const [litRelics, flights] = [await watchFor(page, 'li:has([data-triggered])'), await watchFor(page, '[data-flight]')]
  const [slashes, strikes] = [await watchFor(page, '[data-blow=slash]'), await watchFor(page, '[data-pose=striking]')]
  await enterFight()
  await expect.poll(litRelics).toEqual([expect.stringContaining(rules.relicOf('hidden-sheath').name.en)])

  const knife = page.locator('[data-card=throwing-knife]').first()
  await knife.press('Space')
  await expect(knife).toBeInViewport({ ratio: 0.99 })
  for (const name of [
    en.dungeon('fight.endTurn'),
    like(en.dungeon('fight.piles.draw')),
    like(en.dungeon('fight.piles.discard')),
  ])
    await expect(button(page, name)).toBeInViewport({ ratio: 0.99 })
  await button(page, like(en.dungeon('fight.target', { name: ANY_TEXT }), { isWhole: true }))
    .first()
    .tap()
  await expect.poll(flights).toEqual([expect.stringContaining(rules.cardOf({ cardId: 'throwing-knife' }).name.en)])
  await expect.poll(slashes).toHaveLength(1)
  expect(await strikes()).toHaveLength(1)
  await expect(page.locator('[data-flight], [data-triggered]')).toHaveCount(0)

  await room.playUntil(() => room.viewOf(0).stage === 'map', rules.botMove)
  await page.locator('[data-offer=card]').first().tap()
  const gains = await watchFor(page, '[data-gain=card]')
  await button(page, en.dungeon('room.take')).tap()
  await expect.poll(gains).toHaveLength(1)
})

test('a turn that kills asks first, and the result waits for the last blow and names the killer', async ({
  newPlayer,
  server,
}) => {
  await setOut(server.url, ['mage'])
  await enterFight()
  const page = await newPlayer({ ...room.playerOf(0), hasMotion: true })
  const endTurn = ({ fight }: Run) => ({ type: 'turn-ended', round: fight!.round })
  const isLastTurn = () => {
    const run = room.viewOf(0)
    const copy = structuredClone(run)
    const emit = (event) => rules.dungeonGame.evolve(copy, event)
    rules.dungeonGame.decide(copy, { ...endTurn(run), isEnded: true }, { seat: 0, now: 0, emit })
    return copy.stage === 'lost'
  }
  await room.playUntil(isLastTurn, endTurn)
  await page.goto(room.path)
  await expect(button(page, en.dungeon('fight.endTurn'))).toBeEnabled()
  const [hpLabel] = en.dungeon('hp', { hp: ANY_NUMBER }).split(ANY_NUMBER)
  const hpBesideResult = await watchFor(
    page,
    `body:has([aria-label="${en.room('result.label')}"]) header [aria-label^="${hpLabel}"]`,
  )
  await expect(page.locator('[data-forecast]')).toContainText(en.dungeon('fight.fatal'))
  await button(page, en.dungeon('fight.endTurn')).click()
  await button(page, en.dungeon('fight.endAnyway')).click()
  await expect(page.getByRole('region', { name: en.room('result.label') })).toContainText(en.room('result.lost'))
  await expect(page.locator('[data-killer]')).toContainText(rules.enemyOf('straw-recruit').name.en)
  expect(await hpBesideResult()).toEqual([expect.stringMatching(/^\s*0\//)])
})

test('a partner who is away can be waited for, and giving up says that it ends the run for all', async ({
  newPlayer,
  server,
}) => {
  await setOut(server.url, ['archer', 'mage'])
  const page = await newPlayer({ ...room.playerOf(0), size: 'phone' })
  await page.goto('/')
  await page.getByRole('link', { name: en.home('resume.together', { name: 'Joon' }) }).tap()
  room.tabs[1]!.close()
  await page.locator('[data-state=reachable]').tap()
  await expect(page.locator('[data-away]')).toContainText(
    like(en.dungeon('away.countdown', { name: 'Joon', seconds: ANY_NUMBER })),
  )
  await button(page, en.dungeon('away.wait')).tap()
  await expect(page.locator('[data-away]')).toContainText(en.dungeon('away.held', { name: 'Joon' }))

  await button(page, en.room('menu.label')).tap()
  const giveUp = page.getByRole('menuitem', { name: en.room('menu.giveUp') })
  await expect(giveUp).toBeVisible()
  await expect(page.getByRole('menuitem', { name: en.room('menu.agree') })).toHaveCount(0)
  await giveUp.tap()
  await expect(page.getByRole('dialog')).toContainText(en.room('giveUp.hint'))
})

test('Back closes what lies over a fight, the topmost first, and only then leaves the room', async ({
  newPlayer,
  server,
}) => {
  await setOut(server.url, ['archer', 'mage'])
  await enterFight()
  const page = await newPlayer({ ...room.playerOf(0), size: 'phone' })
  const goBack = () => page.evaluate(() => history.back())
  await page.goto('/')
  await page.getByRole('link', { name: en.home('resume.together', { name: 'Joon' }) }).tap()
  await button(page, en.dungeon('fight.about', { name: rules.enemyOf('straw-recruit').name.en }))
    .first()
    .tap()
  await expect(button(page, en.dungeon('ping.point'))).toBeVisible()
  await goBack()
  await expect(button(page, en.dungeon('ping.point'))).toHaveCount(0)
  await expect(page).toHaveURL(room.path)

  await button(page, en.room('menu.label')).tap()
  await page.getByRole('menuitem', { name: en.room('menu.settings') }).tap()
  await button(page, like(en.signIn('browsers.title'))).tap()
  await expect(page.locator('[role=dialog]')).toHaveCount(2)
  await goBack()
  await expect(page.locator('[role=dialog]')).toHaveCount(1)
  await expect(page.getByRole('dialog', { name: en.common('settings') })).toBeVisible()
  await expect(page).toHaveURL(room.path)
  await goBack()
  await expect(page.locator('[role=dialog]')).toHaveCount(0)
  await expect(page).toHaveURL(room.path)
  await goBack()
  await expect(page).toHaveURL('/')
})

test('a partner asks to play again, and not for a rematch', async ({ newPlayer, server }) => {
  await setOut(server.url, ['archer', 'mage'])
  await room.send(1, { type: 'game-conceded' })
  await room.send(1, { type: 'rematch-requested' })
  const page = await newPlayer(room.playerOf(0))
  await page.goto(room.path)
  await expect(page.getByText(en.room('request.again', { name: 'Joon' }))).toBeVisible()
  await button(page, en.room('result.again')).click()
  await expect(page.getByRole('log')).toContainText(en.room('log.asked.rematch', { name: 'Joon' }))
  await expect(page.getByRole('log')).not.toContainText(/rematch/i)
})

test('a daily run ends on the leaderboard', async ({ newPlayer, server }) => {
  await setOut(server.url, ['archer'], 'daily')
  await enterFight()
  await room.send(0, { type: 'game-conceded' })
  const page = await newPlayer({ ...room.playerOf(0), size: 'phone' })
  await page.goto('/village')
  await button(page, en.village('services.guide')).tap()
  await page.getByRole('radio', { name: en.village('board.daily') }).tap()
  await expect(
    page.getByRole('list', { name: en.village('board.ranking') }).locator('[aria-current=true]'),
  ).toContainText('Mina')
  await button(page, en.village('board.dayBefore')).tap()
  await expect(page.getByText(en.village('board.nobody'))).toBeVisible()
})

test('an unlock that is bought while the lobby waits goes into that run', async ({ newPlayer, server }) => {
  await setOut(server.url, ['warrior'])
  await room.playUntil(() => room.viewOf(0).stage === 'won', rules.botMove)
  const { token } = room.playerOf(0).stored!.credentials as { token: string }
  const code = await createRoom(server.url, token, 'dungeon', {})
  const lobby = new RoomClient(rules.dungeonGame, socketLink({ url: server.url, token, code }))
  room.tabs.push(lobby)
  await lobby.send({ type: 'class-chosen', classId: 'mage' })

  const page = await newPlayer(room.playerOf(0))
  await page.goto('/village')
  await button(page, en.village('services.merchant')).click()
  await button(page, like(rules.content.unlocks.get('purse')!.name.en)).click()
  await expect(page.getByText(en.village('shop.owned'))).toBeVisible()
  await lobby.send({ type: 'player-readied', isReady: true })
  expect((lobby.state!.view as Run).heroes[0]!.unlockIds).toEqual(['purse'])
})
