import { writeFileSync } from 'node:fs'
import { By, Key } from 'selenium-webdriver'
import { expect, serverTest } from '../harness'
import { startProxy } from '../harness/proxy'
import { seedPage } from '../harness/seeded-page'
import { en } from '../harness/wording'
import { type Engine, ENGINES, startBrowser } from './drivers'
import { buttonNamed, keepPageErrors, type Player, playerAt } from './player'

const test = serverTest.extend<{ openBrowser(engine: Engine): Promise<Player> }>({
  async openBrowser({ server, seed }, use, testInfo) {
    const proxy = await startProxy(server.url, { script: `(${keepPageErrors})();(${seedPage})(${seed})` })
    const browsers: Awaited<ReturnType<typeof startBrowser>>[] = []
    await use(async (engine) => {
      browsers.push(await startBrowser(engine, proxy.port))
      return playerAt(browsers.at(-1)!.driver)
    })
    try {
      for (const [index, { driver }] of browsers.entries()) {
        expect.soft(await playerAt(driver).errors(), 'errors in a page').toEqual([])
        if (testInfo.errors.length > 0)
          writeFileSync(testInfo.outputPath(`browser-${index}.png`), await driver.takeScreenshot(), 'base64')
      }
    } finally {
      await Promise.allSettled(browsers.map(({ stop }) => stop()))
      proxy.stop()
    }
  },
})

const cardsIn = (zone: string, seat: number) => `[data-card][data-zone="${zone}"][data-seat="${seat}"]`
const expectCount = (player: Player, selector: string, count: number) =>
  expect.poll(() => player.count(selector), selector).toBe(count)

/** Drags a card from the hand to the front line, and returns its number. */
async function playCard(player: Player, seat: number) {
  await player.drag(cardsIn('hand', seat), `[data-area="frontLine"][data-seat="${seat}"]`)
  await expectCount(player, cardsIn('frontLine', seat), 1)
  return player.read(cardsIn('frontLine', seat), 'data-card')
}

async function practiseAlone(player: Player) {
  await player.open('/')
  expect(await player.run(() => isSecureContext)).toBe(false)
  await player.click(buttonNamed(en.cardsTile('solo')))
  await player.click(buttonNamed(en.player('name.confirm')))
  await expectCount(player, cardsIn('hand', 0), 7)
  await player.click(buttonNamed(en.cards('opening.keep')))
  await player.click(buttonNamed(en.cardHelp('guide.skip')))
  const played = await playCard(player, 0)
  // The card moves before the move is stored, and its line in the log comes after.
  await expect.poll(() => player.textOf('[role=log]')).toContain(en.cardLog('zones.frontLine'))
  await player.reload()
  await expect.poll(() => player.read(cardsIn('frontLine', 0), 'data-card')).toEqual(played)
  await expectCount(player, cardsIn('hand', 0), 6)
}

async function shareRoom(host: Player, guest: Player) {
  await host.open('/')
  await host.click(buttonNamed(en.launch('createRoomFor', { game: en.cardsTile('title') })))
  await guest.open(`/rooms/${(await host.textOf('[data-room-code]')).trim()}`)
  await guest.click(buttonNamed(en.room('lobby.sit')))
  for (const player of [guest, host]) await expectCount(player, '[data-seat-badge="1"]', 1)
  for (const player of [guest, host]) await player.click(buttonNamed(en.room('lobby.ready')))
  for (const player of [guest, host]) await player.click(buttonNamed(en.cards('opening.keep')))
  for (const player of [guest, host]) await expectCount(player, '[data-area="deck"][data-count="36"]', 2)
  const played = await playCard(host, 0)
  await expect.poll(() => guest.read(cardsIn('frontLine', 0), 'data-card')).toEqual(played)
  await guest.reload()
  await expect.poll(() => guest.read(cardsIn('frontLine', 0), 'data-card')).toEqual(played)
  expect(await guest.read(cardsIn('hand', 0), 'data-card')).toEqual(Array(6).fill(''))
}

async function settleIsland(player: Player) {
  await player.open('/')
  // The list of unfinished games comes late, and pushes the island's tile down.
  for (const kind of ['solo', 'rooms']) await expectCount(player, `main a[href^="/${kind}/"]`, 1)
  await player.click(buttonNamed(en.islandTile('solo')))
  await player.click('[data-spot]')
  await expectCount(player, '[data-building="0"]', 1)
}

async function attackInDungeon(player: Player) {
  await player.open('/village')
  await player.textOf('[data-near]')
  await player.press(Key.ARROW_UP)
  await player.click(By.xpath(`//*[@role="radio"][contains(., "${en.dungeon('setup.modes.tutorial')}")]`))
  await player.click(buttonNamed(en.village('run.start')))
  await player.click('[data-node=first-fight]')
  const readHp = async () => parseInt(await player.textOf('[data-enemy] [data-hp]'))
  const hpBefore = await readHp()
  // Any five cards of a starting deck hold an attack.
  const attack = By.xpath(`//*[@data-round]//*[@data-card][contains(., "${en.dungeon('kinds.attack')} ·")]`)
  await player.drag(attack, '[data-enemy]')
  await expect.poll(readHp).toBeLessThan(hpBefore)
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`all three games play in ${name}, over plain http`, async ({ openBrowser }) => {
    const host = await openBrowser(engine)
    await test.step('a solo game is dealt, and a dragged card outlives a reload', () => practiseAlone(host))
    await test.step('two players share a room', async () => shareRoom(host, await openBrowser(engine)))
    await test.step('a settlement is placed on the island', () => settleIsland(host))
    await test.step('an attack lands in the dungeon', () => attackInDungeon(host))
  })
}
