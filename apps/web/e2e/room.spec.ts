import { expect, expectAccessible, test } from './harness'
import { draw, handOf, keepHands, logOf, readHand, say } from './harness/moves'
import { button, chooseFromRoomMenu, dismiss, getReady, startGame } from './harness/rooms'

test('undoing a draw needs consent, and the log says that the card was seen', async ({ newPlayer }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await startGame(mina, jun)
  await keepHands(mina, jun)
  await draw(mina, 0)
  await expect(handOf(jun, 0)).toHaveCount(8)

  await button(mina, 'Undo').click()
  const prompt = jun.getByRole('region', { name: 'Mina asks to undo' })
  await expect(prompt.getByRole('listitem')).toHaveText(/Mina dr[ae]w.*seen/)
  await button(jun, 'Decline').click()
  await expect(logOf(mina)).toContainText('Jun declined the undo')
  await expect(handOf(mina, 0)).toHaveCount(8)

  await button(mina, 'Undo').click()
  await button(jun, 'Agree').click()
  await expect(handOf(jun, 0)).toHaveCount(7)
  await jun.reload()
  for (const page of [mina, jun]) {
    await expect(handOf(page, 0)).toHaveCount(7)
    await expect(logOf(page).locator('[data-undoing="seen"]')).toHaveText(/Mina dr[ae]w.*seen/)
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
  await chooseFromRoomMenu(mina, 'Invite')
  const link = await mina.getByRole('textbox', { name: 'Link' }).inputValue()
  await button(mina, 'Close').click()

  const spectator = await newPlayer({ name: 'Sora' })
  await spectator.goto(link)
  await expect(handOf(spectator, 1)).toHaveCount(8)
  await expect(logOf(spectator)).toContainText('good luck')
  expect([await readHand(spectator, 0), await readHand(spectator, 1)]).toEqual([[], []])

  await jun.close()
  await expect(mina.getByText('Jun is away. Their seat is kept.')).toBeVisible()
  await button(spectator, 'Room menu').click()
  await expect(spectator.getByRole('menuitem', { name: 'Leave' })).toBeVisible()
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
  await chooseFromRoomMenu(mina, 'Invite')
  await expect(mina.getByRole('list', { name: '2 spectators' }).getByRole('listitem')).toHaveText(['Sora', 'Stranger'])
  await dismiss(mina)

  await button(mina, 'Hand, life, AP and dice').click()
  await mina.getByRole('menuitem', { name: 'Open my hand to spectators' }).click()
  await mina.getByRole('switch', { name: 'Sora' }).click()
  await expectAccessible(mina)
  await button(mina, 'Open my hand').click()
  await expect(logOf(jun)).toContainText('Mina opened their hand to Sora')
  const late = await watch('Late')
  await draw(mina, 0)
  for (const page of [sora, stranger, late, jun]) await expect(handOf(page, 0)).toHaveCount(8)
  expect(await readHand(sora, 0)).toEqual(await readHand(mina, 0))
  for (const page of [stranger, late, jun]) expect(await readHand(page, 0)).toEqual([])

  await button(mina, 'Hand, life, AP and dice').click()
  await mina.getByRole('menuitem', { name: 'Close my hand to spectators' }).click()
  await expect.poll(() => readHand(sora, 0)).toEqual([])
})

test('a spectator takes over from a bot, and their replay opens from the start', async ({ newPlayer }) => {
  const [mina, sora] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Sora' })]
  await mina.goto('/')
  await mina.getByRole('button', { name: /^Play bots/ }).click()
  await expect(mina.locator('[data-stage]')).toBeVisible()
  const path = new URL(mina.url()).pathname
  await sora.goto(`${path}?watch`)
  await chooseFromRoomMenu(sora, 'Ask for the seat of Chip')
  await mina
    .getByRole('region', { name: 'Sora asks to take over from the bot Chip' })
    .getByRole('button', { name: 'Agree' })
    .click()
  await expect(logOf(sora)).toContainText('Sora took over seat 2')
  await expect(sora).toHaveURL(path)

  await chooseFromRoomMenu(sora, 'Replay so far')
  await expect(sora.getByRole('slider')).toBeVisible()
  await sora.keyboard.press('End')
  await expect(logOf(sora).locator('[data-upcoming]')).toHaveCount(0)
  await expect(logOf(sora)).toContainText('Sora took over seat 2')
})

test('players agree on a result, keep the score and play again', async ({ newPlayer }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await startGame(mina, jun)
  await chooseFromRoomMenu(mina, 'Agree on a result')
  await button(mina, 'Jun won').click()
  await button(jun, 'Agree').click()
  await expect(mina.getByRole('heading', { name: 'Defeat' })).toBeVisible()
  await expect(jun.getByRole('heading', { name: 'Victory' })).toBeVisible()
  await expect(jun.locator('[data-score]')).toHaveText(['0', '1'])

  await button(mina, 'Rematch').click()
  await button(jun, 'Accept the rematch').click()
  await expect(mina.getByRole('listitem').filter({ hasText: 'Jun' })).toContainText('1 win')
  await getReady(mina, jun)
  await expect(logOf(mina)).toContainText('Game 2')
})
