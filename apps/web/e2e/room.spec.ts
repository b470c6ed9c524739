import { expect, test } from './harness'
import { draw, handOf, keepHands, logOf, readHand, say } from './harness/moves'
import { button, chooseFromRoomMenu, getReady, startGame } from './harness/rooms'
import { watchFor } from './harness/watching'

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

test('a late spectator reads the log but no hand, and a player with empty storage claims their seat', async ({
  newPlayer,
}) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  const code = await startGame(mina, jun)
  await keepHands(mina, jun)
  await say(jun, 'good luck')
  await draw(jun, 1)
  for (const page of [mina, jun]) await expect(handOf(page, 1)).toHaveCount(8)
  const hand = await readHand(jun, 1)
  await chooseFromRoomMenu(mina, 'Invite')
  const link = await mina.getByRole('textbox', { name: 'Link' }).inputValue()
  await button(mina, 'Close').click()

  const spectator = await newPlayer()
  await spectator.goto(link)
  await expect(handOf(spectator, 1)).toHaveCount(8)
  await expect(logOf(spectator)).toContainText('good luck')
  expect([await readHand(spectator, 0), await readHand(spectator, 1)]).toEqual([[], []])
  const toasts = await watchFor(spectator, '[data-toast]')
  await chooseFromRoomMenu(spectator, 'I am Jun')
  await expect.poll(toasts).toContainEqual(expect.stringContaining('That seat’s player is connected'))

  await jun.close()
  await expect(mina.getByText('Jun is away. Their seat is kept.')).toBeVisible()
  const returning = await newPlayer()
  await returning.goto(`/rooms/${code.toLowerCase()}`)
  await returning
    .getByRole('listitem')
    .filter({ hasText: 'Jun' })
    .getByRole('button', { name: 'This is my seat' })
    .click()
  await expect(returning.getByText('Waiting for Mina to agree')).toBeVisible()
  // They leave the page meanwhile, as one does to tell a friend.
  await returning.goto('about:blank')
  await button(mina, 'Agree').click()
  await expect(logOf(spectator)).toContainText('Jun took over seat 2 from a new browser')
  await returning.goto(`/rooms/${code}?watch`)
  await expect.poll(() => readHand(returning, 1)).toEqual(hand)
  await draw(returning, 1)
  await expect(handOf(spectator, 1)).toHaveCount(9)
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
