import { gzipSync } from 'node:zlib'
import { expect, test } from './harness'
import { handOf } from './harness/moves'
import { button, dismiss } from './harness/rooms'
import { ANY_NUMBER, createCardRoom, en, like } from './harness/wording'

test('two clicks deal a hand, and the name is asked only once', async ({ newPlayer }) => {
  const page = await newPlayer()
  await page.goto('/')
  await button(page, en.cardsTile('solo')).click()
  await expect(page.getByRole('textbox', { name: en.player('name.label') })).toHaveValue(
    like(en.common('defaultName', { number: ANY_NUMBER }), { isWhole: true }),
  )
  await button(page, en.player('name.confirm')).click()
  await expect(handOf(page, 0)).toHaveCount(7)

  await page.goto('/')
  await button(page, createCardRoom(en)).click()
  await expect(page.getByRole('heading', { name: en.room('lobby.title') })).toBeVisible()
})

test('the first page loads at most 170 KB of gzipped script, all from its own server', async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer()
  const urls: string[] = []
  page.on('request', (request) => urls.push(request.url()))
  await page.goto('/', { waitUntil: 'networkidle' })
  await expect(button(page, en.cardsTile('solo'))).toBeVisible()

  expect(urls.filter((url) => !url.startsWith(server.url))).toEqual([])
  const scripts = await Promise.all(
    urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).arrayBuffer()),
  )
  const bytes = scripts.reduce((total, script) => total + gzipSync(script).length, 0)
  console.log(`First page: ${bytes} bytes of gzipped script`)
  expect(bytes).toBeGreaterThan(0)
  expect(bytes).toBeLessThanOrEqual(170_000)
})

test('a wrong code, link or name says what is wrong', async ({ newPlayer }) => {
  const page = await newPlayer()
  await page.goto('/no/such/page')
  await page.getByRole('link', { name: en.common('home') }).click()
  await button(page, createCardRoom(en)).click()
  await page.getByRole('textbox', { name: en.player('name.label') }).fill('x'.repeat(25))
  await page.keyboard.press('Enter')
  await expect(page.getByText(en.player('name.invalid', { limit: 24 }))).toBeVisible()
  await dismiss(page)
  await expect(button(page, createCardRoom(en))).toBeFocused()

  const code = page.getByRole('textbox', { name: en.door('join.label') })
  await code.fill('ABC')
  await code.press('Enter')
  await expect(page.getByText(en.door('join.invalid'))).toBeVisible()
  await code.fill('abc 234')
  await code.press('Enter')
  await expect(page.getByRole('heading', { name: en.door('missing'), level: 2 })).toBeVisible()
})

test('a tab whose scripts are gone reloads into the page that it wanted', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/')
  let hasReloaded = false
  page.on('request', (request) => (hasReloaded ||= request.isNavigationRequest()))
  await page.route('**/assets/GamesView-*.js', (route) =>
    hasReloaded ? route.continue() : route.fulfill({ status: 404 }),
  )
  const reloaded = page.waitForEvent('load')
  await page.getByRole('link', { name: en.common('nav.games') }).click()
  await reloaded
  await expect(page.getByRole('heading', { name: en.records('empty') })).toBeVisible()
})

test('an error in the page reaches the server’s log without the room’s code', async ({
  newPlayer,
  server,
  pageErrors,
}) => {
  const page = await newPlayer({ name: 'Mina' })
  await page.goto('/rooms/ABC234')
  await expect(page.getByRole('heading', { name: en.door('missing'), level: 2 })).toBeVisible()
  await page.evaluate(() => void setTimeout(() => JSON.parse('a planted fault')))
  await expect.poll(() => server.logLines.find((line) => line.includes('a planted fault'))).toContain('"path":"/rooms"')
  // The server may log the error before the browser has told the test of it.
  await expect.poll(() => pageErrors).toHaveLength(1)
  expect(pageErrors.splice(0)).toHaveLength(1)
})
