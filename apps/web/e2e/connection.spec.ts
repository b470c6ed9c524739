import type { Page } from '@playwright/test'
import { expect, test } from './harness'
import { draw, handOf, keepHands, logOf, say } from './harness/moves'
import { button, createRoom, startGame } from './harness/rooms'

function setVisibility(page: Page, state: 'hidden' | 'visible') {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    Object.defineProperty(document, 'hidden', { value: value === 'hidden', configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, state)
}

test('what is moved and typed while the server is down outlives a reload, and applies once', async ({
  newPlayer,
  server,
}) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  const code = await startGame(mina, jun)
  await keepHands(mina, jun)
  await server.kill()
  await expect(mina.locator('[data-connection-banner]')).toContainText('Reconnecting')
  await draw(mina, 0)
  await say(mina, 'still there?')
  await mina.locator('[data-chat-input]').fill('half a thou')
  await expect(mina.locator('[data-connection-banner]')).toContainText('2 actions will be sent')

  await mina.goto('about:blank')
  await server.start()
  await mina.goto(`/rooms/${code}`)
  await expect(logOf(jun)).toContainText('still there?')
  await expect(mina.locator('[data-chat-input]')).toHaveValue('half a thou')
  await mina.reload()
  await say(mina, 'here again')
  await expect(logOf(jun)).toContainText('here again')
  await expect(logOf(jun).getByText('still there?')).toHaveCount(1)
  await expect(handOf(jun, 0)).toHaveCount(8)
  await expect(jun.locator('[data-connection-banner]')).toBeHidden()
})

test('a background tab says when it is your turn, and catches up when it wakes', async ({ newPlayer }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  const sent: string[] = []
  mina.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))))
  const code = await startGame(mina, jun)
  await setVisibility(mina, 'hidden')
  await expect(mina).toHaveTitle('● Your turn · Play Uniare')
  expect(sent.join()).not.toContain('snapshot-requested')
  await setVisibility(mina, 'visible')
  await expect(mina).toHaveTitle(`Room ${code} · Play Uniare`)
  await expect.poll(() => sent.join()).toContain('snapshot-requested')
})

test('a long log comes back a page at a time', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await createRoom(page)
  await page.locator('[data-chat-input]').evaluate((input: HTMLInputElement) => {
    for (let number = 1; number <= 110; number++) {
      input.value = `line ${number}.`
      input.dispatchEvent(new Event('input'))
      input.form!.requestSubmit()
    }
  })
  await expect(logOf(page).getByText('line 110.')).toBeInViewport()
  await page.reload()
  await expect(logOf(page).getByText('line 110.')).toBeInViewport()
  await expect(logOf(page)).not.toContainText('line 1.')
  await button(page, 'Show earlier').click()
  await expect(logOf(page)).toContainText('line 40.')
  await button(page, 'Show earlier').click()
  await expect(logOf(page).getByText(/^line/)).toHaveCount(110)
  await button(page, 'Latest').click()
  await expect(logOf(page).getByText('line 110.')).toBeInViewport()
})

test('a game that the other has long left can be closed', async ({ newPlayer, server }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await startGame(mina, jun)
  await jun.close()
  const sixMinutesLater = 'const{now}=Date;Date.now=()=>now()+360000'
  await server.start({ NODE_OPTIONS: `--import=data:text/javascript,${sixMinutesLater}` })
  await expect(mina.getByText(/Jun has been away for \d+ minutes/)).toBeVisible()
  await button(mina, 'Close the game').click()
  await mina.getByRole('dialog').getByRole('button', { name: 'Close the game' }).click()
  await expect(mina.getByRole('heading', { name: 'No winner' })).toBeVisible()
})
