import { expect, expectAccessible, test } from './harness'
import { draw, handOf, keepHands, logOf, readHand, say } from './harness/moves'
import { button, chooseFromRoomMenu, dismiss, getReady, startGame } from './harness/rooms'
import { ANY_TEXT, en, like } from './harness/wording'

test('undoing a draw needs consent, and the log says that the card was seen', async ({ newPlayer }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await startGame(mina, jun)
  await keepHands(mina, jun)
  await draw(mina, 0)
  await expect(handOf(jun, 0)).toHaveCount(8)

  await button(mina, en.room('undo')).click()
  const prompt = jun.getByRole('region', { name: en.room('request.undo', { name: 'Mina' }) })
  await expect(prompt.getByRole('listitem')).toHaveText(
    like(en.cardLog('drew', { name: 'Mina', cards: ANY_TEXT }) + en.room('log.seen')),
  )
  await button(jun, en.room('request.decline')).click()
  await expect(logOf(mina)).toContainText(en.room('log.declined', { name: 'Jun', what: en.room('log.what.undo') }))
  await expect(handOf(mina, 0)).toHaveCount(8)

  await button(mina, en.room('undo')).click()
  await button(jun, en.room('request.accept')).click()
  await expect(handOf(jun, 0)).toHaveCount(7)
  await jun.reload()
  for (const page of [mina, jun]) {
    await expect(handOf(page, 0)).toHaveCount(7)
    await expect(logOf(page).locator('[data-undoing="seen"]')).toHaveText(
      like(en.cardLog('drew', { name: 'Mina', cards: ANY_TEXT }) + en.room('log.seen')),
    )
  }
})

test('a late spectator reads the log but no hand, and is offered no seat of a player who is away', async ({
  newPlayer,
}) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await startGame(mina, jun)
  await keepHands(mina, jun)
  await say(jun, 'good luck')
  await draw(jun, 1)
  for (const page of [mina, jun]) await expect(handOf(page, 1)).toHaveCount(8)
  await chooseFromRoomMenu(mina, en.room('menu.invite'))
  const link = await mina.getByRole('textbox', { name: en.room('invite.link') }).inputValue()
  await button(mina, en.common('close')).click()

  const spectator = await newPlayer({ name: 'Sora' })
  await spectator.goto(link)
  await expect(handOf(spectator, 1)).toHaveCount(8)
  await expect(logOf(spectator)).toContainText('good luck')
  expect([await readHand(spectator, 0), await readHand(spectator, 1)]).toEqual([[], []])

  await jun.close()
  await expect(mina.getByText(en.room('connection.away', { name: 'Jun' }))).toBeVisible()
  await button(spectator, en.room('menu.label')).click()
  await expect(spectator.getByRole('menuitem', { name: en.room('menu.leave') })).toBeVisible()
  await expect(spectator.getByRole('menuitem', { name: /Jun/ })).toHaveCount(0)
})

test('a hand is opened to the spectators whom its owner picks by name, and to no other', async ({ newPlayer }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  const code = await startGame(mina, jun)
  await keepHands(mina, jun)
  async function watch(name) {
    const page = await newPlayer({ name })
    await page.goto(`/rooms/${code}?watch`)
    await expect(handOf(page, 0).first()).toBeVisible()
    return page
  }
  const [sora, stranger] = [await watch('Sora'), await watch('Stranger')]
  await chooseFromRoomMenu(mina, en.room('menu.invite'))
  await expect(mina.getByRole('list', { name: en.room('watchers', { count: 2 }) }).getByRole('listitem')).toHaveText([
    'Sora',
    'Stranger',
  ])
  await dismiss(mina)

  await button(mina, en.cards('menus.other')).click()
  await mina.getByRole('menuitem', { name: en.cardActions('labels.openHand') }).click()
  await mina.getByRole('switch', { name: 'Sora' }).click()
  await expectAccessible(mina)
  await button(mina, en.cards('openHand.confirm')).click()
  await expect(logOf(jun)).toContainText(en.cardLog('openedHand', { name: 'Mina', guests: 'Sora' }))
  const late = await watch('Late')
  await draw(mina, 0)
  for (const page of [sora, stranger, late, jun]) await expect(handOf(page, 0)).toHaveCount(8)
  expect(await readHand(sora, 0)).toEqual(await readHand(mina, 0))
  for (const page of [stranger, late, jun]) expect(await readHand(page, 0)).toEqual([])

  await button(mina, en.cards('menus.other')).click()
  await mina.getByRole('menuitem', { name: en.cardActions('labels.closeHand') }).click()
  await expect.poll(() => readHand(sora, 0)).toEqual([])
})

test('a spectator takes over from a bot, and their replay opens from the start', async ({ newPlayer }) => {
  const [mina, sora] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Sora' })]
  await mina.goto('/')
  await mina.getByRole('button', { name: en.islandTile('solo') }).click()
  await expect(mina.locator('[data-stage]')).toBeVisible()
  const path = new URL(mina.url()).pathname
  await sora.goto(`${path}?watch`)
  await chooseFromRoomMenu(sora, en.door('askForSeat', { name: 'Chip' }))
  await mina
    .getByRole('region', { name: en.room('request.claim', { name: 'Sora', holder: 'Chip' }) })
    .getByRole('button', { name: en.room('request.accept') })
    .click()
  await expect(logOf(sora)).toContainText(en.room('log.claimed', { name: 'Sora', number: 2 }))
  await expect(sora).toHaveURL(path)

  await chooseFromRoomMenu(sora, en.room('menu.replay'))
  await expect(sora.getByRole('slider')).toBeVisible()
  await sora.keyboard.press('End')
  await expect(logOf(sora).locator('[data-upcoming]')).toHaveCount(0)
  await expect(logOf(sora)).toContainText(en.room('log.claimed', { name: 'Sora', number: 2 }))
})

test('players agree on a result, keep the score and play again', async ({ newPlayer }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await startGame(mina, jun)
  await chooseFromRoomMenu(mina, en.room('menu.agree'))
  await button(mina, en.room('result.winner', { name: 'Jun' })).click()
  await button(jun, en.room('request.accept')).click()
  await expect(mina.getByRole('heading', { name: en.room('result.lost') })).toBeVisible()
  await expect(jun.getByRole('heading', { name: en.room('result.won') })).toBeVisible()
  await expect(jun.locator('[data-score]')).toHaveText(['1', '0'])
  await expect(jun.getByRole('listitem').filter({ has: jun.locator('[data-score]') })).toContainText(['Jun', 'Mina'])

  await button(mina, en.room('result.rematch')).click()
  await button(jun, en.room('result.acceptRematch')).click()
  await expect(mina.getByRole('listitem').filter({ hasText: 'Jun' })).toContainText(en.room('lobby.wins', { count: 1 }))
  await getReady(mina, jun)
  await expect(logOf(mina)).toContainText(en.room('log.started', { number: 2 }))
})
