import type { Page } from '@playwright/test'
import { createPlayer } from '@playuniare/client'
import { expect, expectAccessible, test } from './harness'
import { handOf, logOf, readHand } from './harness/moves'
import {
  button,
  chooseFromRoomMenu,
  concede,
  createRoom,
  dismiss,
  getReady,
  joinRoom,
  startGame,
} from './harness/rooms'
import { ANY_TEXT, createCardRoom, en, like } from './harness/wording'
import { seatAt } from './table/seat'
import { cardNumbersOf, chooseToStart, importInLobby } from './table/setups'

const PASSWORD = 'correct horse battery'
const KAKAO_TALK =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 KAKAOTALK 10.6.5'

const topDialog = (page: Page) => page.getByRole('dialog').last()
const field = (page: Page, label: string) => topDialog(page).getByLabel(label, { exact: true })
const press = (page: Page, name: string | RegExp) => topDialog(page).getByRole('button', { name }).click()
const settingsButton = (page: Page) => page.getByRole('button', { name: en.common('settings') })
const offerOf = (page: Page) => page.getByRole('complementary', { name: en.player('offer.title') })
const listOf = (title: string) =>
  cardNumbersOf(title)
    .map((number) => `1 x ${number}`)
    .join('\n')
const credentialsOf = (page: Page) => page.evaluate(() => JSON.parse(localStorage['playuniare.credentials'] ?? 'null'))

/** From now on, the returned list grows each time that the page asks for a new player. */
function watchSignUps(page: Page) {
  const signUps: string[] = []
  page.on('request', (request) => request.url().endsWith('/api/players') && signUps.push(request.postData()!))
  return signUps
}

async function wipe(page: Page) {
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()))
  await page.reload()
}

async function importDeck(page: Page, name: string, title: string) {
  await page.goto(`/import?${new URLSearchParams({ deck: `UE99BT/${title}-1-001:4`, name })}`)
  await expect(button(page, en.cardsTile('solo'))).toBeVisible()
}

async function fillLogin(page: Page, login: string, password = PASSWORD) {
  await field(page, en.signIn('login.label')).fill(login)
  await field(page, en.signIn('login.password')).fill(password)
  await page.keyboard.press('Enter')
}

async function enterCode(page: Page, code: string) {
  await field(page, en.signIn('recovery.enter')).fill(code)
  await page.keyboard.press('Enter')
}

/** A player made with no browser, who has a password. */
async function playerWithLogin(url: string, name: string) {
  const player = await createPlayer(url, name)
  const headers = { Authorization: `Bearer ${player.token}` }
  const body = JSON.stringify({ login: name, password: PASSWORD })
  expect((await fetch(`${url}/api/me/login`, { method: 'PUT', headers, body })).status).toBe(200)
  return { ...player, signOutOthers: () => fetch(`${url}/api/me/sessions`, { method: 'DELETE', headers }) }
}

test('a whole game goes on through wiped storage, a move to a new browser by password, and a sign-out', async ({
  newPlayer,
}) => {
  const pages = [await newPlayer({ name: 'Mina', isOnLan: true }), await newPlayer({ name: 'Joon', isOnLan: true })]
  const code = await createRoom(pages[0])
  await joinRoom(pages[1], code)
  await importInLobby(pages[0], listOf('AAA'))
  await importInLobby(pages[1], listOf('BBB'))
  await chooseToStart(pages[0], 'Mina')
  await getReady(...pages)
  const [mina, joon] = await Promise.all(pages.map((page, seat) => seatAt(page, seat)))
  for (const seat of [mina, joon]) await seat.press(en.cards('opening.keep'))
  await mina.startTurn()
  await mina.play('frontLine', 1)
  await mina.endTurn()
  await joon.startTurn()
  await joon.expectCount('hand', 8)
  const hand = await readHand(joon.page, 1)
  expect(hand.filter((number) => number.includes('BBB'))).toHaveLength(8)

  const signUps = watchSignUps(joon.page)
  await wipe(joon.page)
  await expect.poll(() => readHand(joon.page, 1)).toEqual(hand)
  await joon.play('frontLine', 2)
  await joon.endTurn()
  await mina.expectCount('frontLine', 1, 1)
  await expect(offerOf(joon.page)).toBeHidden()

  await chooseFromRoomMenu(joon.page, en.room('menu.settings'))
  await press(joon.page, en.signIn('login.title'))
  await fillLogin(joon.page, 'Joon')
  await expect(joon.page.getByRole('dialog', { name: en.signIn('login.saved') })).toBeVisible()

  const laptop = await newPlayer({ isOnLan: true })
  const laptopSignUps = watchSignUps(laptop)
  await laptop.goto(`/rooms/${code}`)
  await expect(laptop.getByText(en.door('fullHint'))).toBeVisible()
  await button(laptop, en.door('signIn')).click()
  await fillLogin(laptop, 'JOON', 'not my password')
  await expect(laptop.getByText(en.signIn('signIn.wrong'))).toBeVisible()
  await fillLogin(laptop, 'JOON')
  await expect(handOf(laptop, 1)).toHaveCount(7)
  expect(hand).toEqual(expect.arrayContaining(await readHand(laptop, 1)))

  await chooseFromRoomMenu(laptop, en.room('menu.settings'))
  await press(laptop, en.signIn('browsers.title'))
  const chrome = en.signIn('browsers.name', { browser: 'Chrome', system: ANY_TEXT })
  await expect(topDialog(laptop).getByRole('listitem')).toHaveText([
    like(chrome + en.signIn('browsers.this')),
    like(chrome + en.signIn('browsers.seen', { time: ANY_TEXT })),
  ])
  await press(laptop, en.signIn('browsers.signOutAll'))
  await laptop
    .getByRole('dialog', { name: en.signIn('browsers.allQuestion') })
    .getByRole('button', { name: en.signIn('browsers.signOut') })
    .click()
  await expect(joon.page.getByRole('dialog', { name: en.player('signedOut.title') })).toBeVisible()
  await expect(handOf(joon.page, 1)).toHaveCount(0)
  await wipe(joon.page)
  await expect(joon.page.getByRole('dialog', { name: en.player('signedOut.title') })).toBeVisible()

  await press(laptop, en.signIn('recovery.create'))
  await field(laptop, en.signIn('recovery.password')).fill(PASSWORD)
  await laptop.keyboard.press('Enter')
  await expect(laptop.locator('[data-recovery-code]')).toBeVisible()
  await laptop.reload()

  const moved = await seatAt(laptop, 1)
  await mina.startTurn()
  await mina.drag(mina.cards('frontLine'), mina.area('energyLine', 1))
  await moved.tap(moved.action('noBlock'))
  await expect(mina.action('pickLife')).toBeVisible()
  await mina.tap(mina.page.locator('[data-key="1:life:6"]'))
  await moved.tap(moved.action('checkLife'))
  await moved.tap(moved.action('toSideline'))
  await mina.expectCount('life', 6, 1)
  await concede(laptop)
  await expect(mina.page.getByRole('heading', { name: en.room('result.won') })).toBeVisible()
  await offerOf(mina.page)
    .getByRole('button', { name: en.player('offer.decline') })
    .click()
  await expect(offerOf(mina.page)).toBeHidden()
  await laptop.goto('/games')
  await expect(laptop.getByRole('listitem').filter({ hasText: 'Mina' })).toBeVisible()
  expect([signUps, laptopSignUps]).toEqual([[], []])
})

test('a player from before cookies gets one, and comes back in every tab when another wipes the storage', async ({
  newPlayer,
  server,
}) => {
  const credentials = await createPlayer(server.url, 'Mina')
  const page = await newPlayer({ name: 'Mina', stored: { credentials } })
  const signUps = watchSignUps(page)
  const code = await createRoom(page)
  const tab = await page.context().newPage()
  await tab.goto('/')
  await wipe(tab)
  await expect(tab.getByRole('link', { name: code })).toBeVisible()
  await button(page, en.room('lobby.ready')).click()
  await expect(button(page, en.room('lobby.ready'))).toBeHidden()
  await expect(page.locator('[data-seat-badge="0"]')).toContainText('Mina')
  for (const each of [page, tab]) expect((await credentialsOf(each)).playerId).toBe(credentials.playerId)
  expect(await page.evaluate(() => document.cookie)).toBe('')
  expect(signUps).toEqual([])
})

test('solo play does not wait for the cookie, and no player is made while it cannot be tried', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ name: 'Mina' })
  const signUps = watchSignUps(page)
  await page.route('**/api/sessions/cookie', () => undefined)
  await page.goto('/')
  await button(page, en.cardsTile('solo')).click()
  await expect(handOf(page, 0)).toHaveCount(7)

  await page.route('**/api/sessions/cookie', (route) => route.abort())
  await page.goto('/')
  await button(page, createCardRoom(en)).click()
  await expect(page.locator('[data-toast]')).toContainText(en.common('failures.offline'))
  expect(signUps).toEqual([])
})

test('a short code from the lobby’s menu moves a seat, once, and sets no password', async ({ newPlayer }) => {
  const first = await newPlayer({ name: 'Mina' })
  await createRoom(first)
  await chooseFromRoomMenu(first, en.signIn('continue.title'))
  const shortCode = await first.locator('[data-short-code]').innerText()
  const address = await first.getByRole('textbox', { name: en.signIn('continue.address') }).inputValue()
  await expectAccessible(first)

  const [second, third] = [await newPlayer({ size: 'phone' }), await newPlayer()]
  for (const page of [second, third]) {
    await page.goto(address)
    await button(page, en.door('signIn')).click()
  }
  await expectAccessible(second)
  await enterCode(second, shortCode)
  await expect(second.locator('[data-seat-badge="0"]')).toContainText('Mina')
  await expect(button(second, en.room('lobby.ready'))).toBeVisible()
  await enterCode(third, shortCode)
  await expect(third.getByText(en.signIn('failures.recovery-code-not-found'))).toBeVisible()

  await chooseFromRoomMenu(second, en.room('menu.settings'))
  await press(second, en.signIn('login.title'))
  await expect(topDialog(second)).toContainText(en.signIn('failures.not-allowed'))
})

test('signing in offers to copy this browser’s decks, and it can switch back, even after a wipe', async ({
  newPlayer,
  server,
}) => {
  await playerWithLogin(server.url, 'Mina')
  const page = await newPlayer({ name: 'Guest' })
  await importDeck(page, 'Red rush', 'AAA')
  await page.goto('/decks')
  const guest = await credentialsOf(page)
  await settingsButton(page).click()
  await press(page, en.signIn('signIn.byPassword'))
  await fillLogin(page, 'mina')
  await page
    .getByRole('dialog', { name: en.signIn('copyDecks.question') })
    .getByRole('button', { name: en.signIn('copyDecks.confirm') })
    .click()
  await expect(page.getByText(en.signIn('copyDecks.done', { count: 1 }), { exact: true })).toBeVisible()
  await importDeck(page, 'Blue wall', 'BBB')
  await page.goto('/decks')

  await wipe(page)
  await expect(settingsButton(page)).toContainText('Mina')
  for (const name of ['Red rush', 'Blue wall']) await expect(page.getByRole('link', { name })).toBeVisible()
  await settingsButton(page).click()
  await press(page, en.signIn('earlier.switch'))
  await expect(settingsButton(page)).toContainText('Guest')
  await expect(page.getByRole('link', { name: 'Blue wall' })).toBeHidden()
  await expect(page.getByRole('link', { name: 'Red rush' })).toBeVisible()
  await wipe(page)
  await expect.poll(async () => (await credentialsOf(page))?.playerId).toBe(guest.playerId)
})

test('signing out of a friend’s browser gives it back to the friend', async ({ newPlayer, server }) => {
  await playerWithLogin(server.url, 'Mina')
  const page = await newPlayer({ name: 'Joon', stored: { credentials: await createPlayer(server.url, 'Joon') } })
  await page.goto('/')
  await settingsButton(page).click()
  await press(page, en.signIn('signIn.byPassword'))
  await fillLogin(page, 'Mina')
  await expect(settingsButton(page)).toContainText('Mina')
  await settingsButton(page).click()
  await press(page, en.signIn('browsers.title'))
  await page
    .getByRole('listitem')
    .filter({ hasText: en.signIn('browsers.this') })
    .getByRole('button')
    .click()
  await page
    .getByRole('dialog', { name: en.signIn('browsers.thisQuestion') })
    .getByRole('button', { name: en.signIn('browsers.signOut') })
    .click()
  await expect(settingsButton(page)).toContainText('Joon')
  await settingsButton(page).click()
  await expect(button(page, en.signIn('signIn.byPassword'))).toBeVisible()
  await expect(button(page, en.signIn('earlier.switch'))).toBeHidden()
})

test('a browser that was signed out asks before it becomes a new player', async ({ newPlayer, server }) => {
  const mina = await playerWithLogin(server.url, 'Mina')
  const page = await newPlayer()
  const signUps = watchSignUps(page)
  await page.goto('/')
  await settingsButton(page).click()
  await press(page, en.signIn('signIn.byPassword'))
  await fillLogin(page, 'Mina')
  await expect(settingsButton(page)).toContainText('Mina')
  // A request that is still on its way would learn of the sign-out first, and ask by itself.
  await page.goto('/', { waitUntil: 'networkidle' })
  await mina.signOutOthers()

  const question = page.getByRole('dialog', { name: en.player('signedOut.title') })
  for (let count = 0; count < 2; count++) {
    await button(page, createCardRoom(en)).click()
    await expect(question).toBeVisible()
    await press(page, en.common('close'))
  }
  expect(signUps).toEqual([])
  await button(page, en.player('signIn')).click()
  await press(page, en.signIn('signIn.startNew'))
  await button(page, createCardRoom(en)).click()
  await expect(page.getByRole('heading', { name: en.room('lobby.title') })).toBeVisible()
  expect(signUps).toHaveLength(1)
})

test('a password is offered once, with the first deck, and the recovery code replaces a forgotten one', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ name: 'Mina' })
  await createRoom(page)
  await page.goto('/', { waitUntil: 'networkidle' })
  await expect(offerOf(page)).toBeHidden()
  await importDeck(page, 'Red rush', 'AAA')
  await expect(offerOf(page)).toBeVisible()
  await expectAccessible(page)
  const tab = await page.context().newPage()
  await tab.goto('/', { waitUntil: 'networkidle' })
  await expect(offerOf(tab)).toBeHidden()

  await button(page, en.player('offer.title')).click()
  await expect(field(page, en.signIn('login.label'))).toHaveAttribute('autocomplete', 'username')
  await expect(field(page, en.signIn('login.password'))).toHaveAttribute('autocomplete', 'new-password')
  await fillLogin(page, 'Mina', 'short')
  await expect(topDialog(page).getByRole('alert')).toHaveText(en.signIn('login.passwordRule', { min: 8, max: 256 }))
  await fillLogin(page, 'Mina')
  await press(page, en.signIn('recovery.create'))
  const recoveryCode = await page.locator('[data-recovery-code]').innerText()
  await dismiss(page)
  await expect(offerOf(page)).toBeHidden()

  await settingsButton(page).click()
  await press(page, en.signIn('login.title'))
  await field(page, en.signIn('login.oldPassword')).fill('a wrong guess')
  await field(page, en.signIn('login.newPassword')).fill('a brand new one')
  await press(page, en.common('save'))
  await expect(topDialog(page).getByRole('alert')).toHaveText(en.signIn('failures.wrong-password'))
  await expectAccessible(page)
  await press(page, en.signIn('login.forgotten'))
  await field(page, en.signIn('recovery.title')).fill(recoveryCode)
  await press(page, en.common('save'))
  await expect(page.getByRole('dialog', { name: en.signIn('login.title') })).toBeHidden()

  const other = await newPlayer()
  await other.goto('/')
  await settingsButton(other).click()
  await press(other, en.signIn('signIn.byPassword'))
  await expect(field(other, en.signIn('login.password'))).toHaveAttribute('autocomplete', 'current-password')
  await fillLogin(other, 'Mina', 'a brand new one')
  await expect(settingsButton(other)).toContainText('Mina')
})

test('a full room’s door makes no player until its reader watches, under a name', async ({ newPlayer }) => {
  const [mina, joon] = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Joon' })]
  const code = await startGame(mina, joon)
  const visitor = await newPlayer()
  const signUps = watchSignUps(visitor)
  await visitor.goto(`/rooms/${code}`)
  await expect(visitor.getByRole('main').getByRole('button')).toHaveText([en.door('signIn'), en.door('watch')])
  await visitor.goto(`/rooms/${code}?watch`)
  await visitor.getByRole('textbox', { name: en.player('name.label') }).fill('Sora')
  expect(signUps).toEqual([])
  await button(visitor, en.door('watch')).click()
  await expect(logOf(visitor)).toContainText('Joon')
  expect(signUps).toEqual(['{"name":"Sora"}'])
  await visitor.reload()
  await button(visitor, en.room('menu.label')).click()
  await expect(visitor.getByRole('menuitem', { name: en.signIn('continue.title') })).toBeVisible()
  await expect(visitor.getByRole('menuitem', { name: like(en.door('askForSeat', { name: ANY_TEXT })) })).toHaveCount(0)
})

test('in KakaoTalk, an invite offers the real browser first, and saving a deck says what to do', async ({
  newPlayer,
  server,
}) => {
  const code = await createRoom(await newPlayer({ name: 'Mina' }))
  const page = await newPlayer({ size: 'phone', userAgent: KAKAO_TALK })
  const signUps = watchSignUps(page)
  await page.goto(`/rooms/${code}`)
  const wayOut = page.getByRole('link', { name: en.signIn('kakao.open') })
  const linkTo = (path: string) => `kakaotalk://web/openExternal?url=${encodeURIComponent(server.url + path)}`
  await expect(wayOut).toHaveAttribute('href', linkTo(`/rooms/${code}`))
  await button(page, en.signIn('kakao.stay')).click()
  expect(signUps).toEqual([])
  await button(page, en.room('lobby.sit')).click()
  await expect(button(page, en.room('lobby.ready'))).toBeVisible()
  await page.reload()
  await expect(button(page, en.room('lobby.ready'))).toBeVisible()

  await page.goto('/d/sample-1')
  await page.locator('main [aria-haspopup=menu]').click()
  await page.getByRole('menuitem', { name: en.decks('deck.download') }).click()
  await expect(page.getByRole('dialog', { name: en.signIn('kakao.unsaved') })).toBeVisible()
  await press(page, en.signIn('continue.title'))
  await expect(page.locator('[data-short-code]')).toBeVisible()
  await expect(wayOut).toHaveAttribute('href', linkTo('/'))
})
