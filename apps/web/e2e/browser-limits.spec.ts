import { expect, expectAccessible, test } from './harness'
import { LAN_HOST } from './harness/chromium'
import { logOf, say } from './harness/moves'
import { startProxy } from './harness/proxy'
import { button, chooseFromRoomMenu, createRoom } from './harness/rooms'
import { en, ko } from './harness/wording'

/** Each runs in a page before its scripts. */
const LIMITS = {
  'is too old for colour mixing': {
    titles: { en: 'This browser is too old', ko: '브라우저가 너무 오래되었습니다' },
    impose: () => void (CSS.supports = () => false),
  },
  'is too old for registered properties': {
    titles: { en: 'This browser is too old', ko: '브라우저가 너무 오래되었습니다' },
    impose: () => void Reflect.deleteProperty(CSS, 'registerProperty'),
  },
  'blocks storage': {
    titles: { en: 'This browser is blocking storage', ko: '브라우저 저장소가 차단되어 있습니다' },
    impose: () => {
      const get = () => {
        throw new DOMException('Access is denied for this document', 'SecurityError')
      }
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } })
    },
  },
}

for (const [limit, { titles, impose }] of Object.entries(LIMITS)) {
  test(`a browser that ${limit} is told so in either language, and keeps the address`, async ({ newPlayer }) => {
    const page = await newPlayer({ size: 'phone', language: 'ko' })
    await page.addInitScript(impose)
    await page.goto('/rooms/ABC234')
    await expect(page.getByRole('heading')).toHaveText(titles.ko)
    await button(page, 'English').click()
    await expect(page.getByRole('heading')).toHaveText(titles.en)
    await expect(page).toHaveURL('/rooms/ABC234')
  })
}

test('the notice needs none of the app’s styles or scripts, passes axe, and gives way once all is well', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ size: 'phone' })
  await page.addInitScript(() => sessionStorage.isUpdated || (CSS.supports = () => false))
  await page.route('**/assets/*', (route) => route.abort())
  await page.goto('/')
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(238, 242, 248)')
  await expectAccessible(page)

  await page.unrouteAll()
  await page.evaluate(() => (sessionStorage.isUpdated = true))
  await button(page, 'Try again').click()
  await expect(button(page, en.cardsTile('solo'))).toBeVisible()
})

test('the language and the volume that an earlier release stored still apply', async ({ newPlayer }) => {
  const page = await newPlayer({ stored: { volume: 20 } })
  await page.addInitScript(() => localStorage.setItem('playuniare.locale', 'ko'))
  await page.goto('/')
  await page.getByRole('button', { name: ko.common('settings') }).click()
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', '20')
})

test('behind a proxy that never answers a WebSocket handshake, a room goes on to polling', async ({
  newPlayer,
  server,
}) => {
  const host = await newPlayer({ name: 'Mina' })
  const code = await createRoom(host)
  const proxy = await startProxy(server.url)
  const guest = await newPlayer()
  await guest.goto(`http://${LAN_HOST}:${proxy.port}/rooms/${code}`)
  await button(guest, en.room('lobby.sit')).click()
  await say(guest, 'Made it')
  await expect(logOf(host)).toContainText('Made it')
  await say(host, 'Welcome')
  await expect(logOf(guest)).toContainText('Welcome')
  proxy.stop()
})

test('on plain http, a button inside a dialog copies, and keeps the focus', async ({ newPlayer }) => {
  const page = await newPlayer({ name: 'Mina', isOnLan: true })
  await createRoom(page)
  expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(false)
  await chooseFromRoomMenu(page, en.signIn('continue.title'))
  const shortCode = await page.locator('[data-short-code]').innerText()
  await button(page, en.common('copy')).click()
  await expect(button(page, en.common('copy'))).toBeFocused()
  await button(page, en.common('close')).click()
  await page.locator('[data-chat-input]').press('ControlOrMeta+V')
  await expect(page.locator('[data-chat-input]')).toHaveValue(shortCode)
})
