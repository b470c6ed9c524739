import { gzipSync } from 'node:zlib'
import { expect, test } from './harness'
import { handOf } from './harness/moves'
import { button, dismiss } from './harness/rooms'

test('two clicks deal a hand, and the name is asked only once', async ({ newPlayer }) => {
  const page = await newPlayer()
  await page.goto('/')
  await button(page, 'Play solo').click()
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue(/^Player \d+$/)
  await button(page, 'Let’s play').click()
  await expect(handOf(page, 0)).toHaveCount(7)

  await page.goto('/')
  await button(page, 'Create room: Card table').click()
  await expect(page.getByRole('heading', { name: 'Lobby' })).toBeVisible()
})

test('the first page loads at most 200 KB of gzipped script, all from its own server', async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer()
  const urls: string[] = []
  page.on('request', (request) => urls.push(request.url()))
  await page.goto('/', { waitUntil: 'networkidle' })
  await expect(button(page, 'Play solo')).toBeVisible()

  expect(urls.filter((url) => !url.startsWith(server.url))).toEqual([])
  const scripts = await Promise.all(
    urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).arrayBuffer()),
  )
  const bytes = scripts.reduce((total, script) => total + gzipSync(script).length, 0)
  console.log(`First page: ${bytes} bytes of gzipped script`)
  expect(bytes).toBeGreaterThan(0)
  expect(bytes).toBeLessThanOrEqual(200_000)
})

test('a wrong code, link or name says what is wrong', async ({ newPlayer }) => {
  const page = await newPlayer()
  await page.goto('/no/such/page')
  await page.getByRole('link', { name: 'Home' }).click()
  await button(page, 'Create room: Card table').click()
  await page.getByRole('textbox', { name: 'Your name' }).fill('x'.repeat(25))
  await page.keyboard.press('Enter')
  await expect(page.getByText('A name has 1 to 24 characters.')).toBeVisible()
  await dismiss(page)
  await expect(button(page, 'Create room: Card table')).toBeFocused()

  const code = page.getByRole('textbox', { name: 'Room code' })
  await code.fill('ABC')
  await code.press('Enter')
  await expect(page.getByText('A room code is six letters and digits')).toBeVisible()
  await code.fill('abc 234')
  await code.press('Enter')
  await expect(page.getByRole('heading', { name: 'There is no such room', level: 2 })).toBeVisible()
})

test('a tab whose scripts are gone reloads into the page that it wanted', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/')
  let askedCount = 0
  await page.route('**/assets/GamesView-*.js', (route) =>
    askedCount++ === 0 ? route.fulfill({ status: 404 }) : route.continue(),
  )
  const reloaded = page.waitForEvent('load')
  await page.getByRole('link', { name: 'My games' }).click()
  await reloaded
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible()
})

test('an error in the page reaches the server’s log without the room’s code', async ({
  newPlayer,
  server,
  pageErrors,
}) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/rooms/ABC234')
  await expect(page.getByRole('heading', { name: 'There is no such room', level: 2 })).toBeVisible()
  await page.evaluate(() => void setTimeout(() => JSON.parse('a planted fault')))
  await expect.poll(() => server.logLines.find((line) => line.includes('a planted fault'))).toContain('"path":"/rooms"')
  // The server may log the error before the browser has told the test of it.
  await expect.poll(() => pageErrors).toHaveLength(1)
  expect(pageErrors.splice(0)).toHaveLength(1)
})
