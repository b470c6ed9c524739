import type { Page } from '@playwright/test'
import { expect, test } from './harness'
import { draw, handOf, keepHands, logOf, say } from './harness/moves'
import { button, createRoom, startGame } from './harness/rooms'
import { ANY_NUMBER, en, like } from './harness/wording'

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
  await expect(mina.locator('[data-connection-banner]')).toContainText(en.room('connection.reconnecting'))
  await draw(mina, 0)
  await say(mina, 'still there?')
  await mina.locator('[data-chat-input]').fill('half a thou')
  await expect(mina.locator('[data-connection-banner]')).toContainText(en.room('connection.waiting', { count: 2 }))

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
  await expect(mina).toHaveTitle(`● ${en.room('title.yourTurn')} · ${en.common('product')}`)
  expect(sent.join()).not.toContain('snapshot-requested')
  await setVisibility(mina, 'visible')
  await expect(mina).toHaveTitle(`${en.room('title.online', { code })} · ${en.common('product')}`)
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
  await button(page, en.room('log.earlier')).click()
  await expect(logOf(page)).toContainText('line 40.')
  await button(page, en.room('log.earlier')).click()
  await expect(logOf(page).getByText(/^line/)).toHaveCount(110)
  await button(page, en.room('log.latest')).click()
  await expect(logOf(page).getByText('line 110.')).toBeInViewport()
})

test('a game that the other has long left can be closed', async ({ newPlayer, server }) => {
  const [mina, jun] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Jun' })]
  await startGame(mina, jun)
  await jun.close()
  const sixMinutesLater = 'const{now}=Date;Date.now=()=>now()+360000'
  await server.start({ NODE_OPTIONS: `--import=data:text/javascript,${sixMinutesLater}` })
  await expect(
    mina.getByText(like(en.room('connection.awayFor', { name: 'Jun', count: 6 }).replace('6', ANY_NUMBER))),
  ).toBeVisible()
  await button(mina, en.room('close.confirm')).click()
  await mina
    .getByRole('dialog')
    .getByRole('button', { name: en.room('close.confirm') })
    .click()
  await expect(mina.getByRole('heading', { name: en.room('result.none') })).toBeVisible()
})
