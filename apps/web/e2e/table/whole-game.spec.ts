import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from '../harness'
import { logOf, readHand } from '../harness/moves'
import { button, concede, createRoom, getReady, joinRoom } from '../harness/rooms'
import { en, oneOf } from '../harness/wording'
import { seatAt } from './seat'
import { cardNumbersOf, chooseToStart, importInLobby, writeImages } from './setups'

let imageFolder: string
test.beforeEach(() => void (imageFolder = mkdtempSync(join(tmpdir(), 'playuniare-images-'))))
test.afterEach(() => rmSync(imageFolder, { recursive: true }))

/** Every socket frame that reaches a page, and every address that it asks for. */
function wiretap(page: Page) {
  const traffic = { frames: [], addresses: [] }
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.frames.push(String(payload))))
  page.on('request', (request) => traffic.addresses.push(request.url()))
  return traffic
}

function numbersIn(texts: string[], title: string) {
  return [...new Set(texts.join(' ').match(new RegExp(`${title}-1-\\d{3}`, 'g')))].sort()
}

test('two people play a whole game, through a reload and a killed server, and see none of each other’s secrets', async ({
  newPlayer,
  server,
}) => {
  const pages = [await newPlayer({ name: 'Mina' }), await newPlayer({ name: 'Joon', size: 'tablet' })]
  await writeImages(pages[0], imageFolder, [...cardNumbersOf('AAA'), ...cardNumbersOf('BBB')])
  await server.start({ PLAYUNIARE_CARD_ASSETS_DIR: imageFolder })
  const traffic = pages.map(wiretap)
  await joinRoom(pages[1], await createRoom(pages[0]))
  const deckIds = [
    await importInLobby(
      pages[0],
      cardNumbersOf('AAA')
        .map((number) => `1 x ${number}`)
        .join('\n'),
    ),
    await importInLobby(
      pages[1],
      `https://builder.example/?deck=${cardNumbersOf('BBB')
        .map((number) => `${number}:1`)
        .join(',')}`,
    ),
  ]
  await chooseToStart(pages[0], 'Mina')
  await getReady(...pages)
  const [mina, joon] = await Promise.all(pages.map((page, seat) => seatAt(page, seat)))
  const shown: string[] = []
  const inTheOpen = async (card) => (shown.push(await card.getAttribute('data-card')), card)

  await expect(mina.cards('hand')).toHaveCount(7)
  const firstHand = await readHand(mina.page, 0)
  await mina.press(en.cards('opening.mulligan'))
  await joon.press(en.cards('opening.keep'))
  await joon.expectCount('life', 7, 0)
  await mina.expectCount('life', 7)
  expect((await readHand(mina.page, 0)).filter((number) => firstHand.includes(number))).toEqual([])

  await mina.startTurn()
  await mina.expectCount('actionPoints', 1)
  const base = await inTheOpen(await mina.play('frontLine', 1))
  await mina.endTurn()

  await joon.startTurn()
  await joon.expectCount('hand', 8)
  await inTheOpen(await joon.play('energyLine', 0))
  const blocker = await inTheOpen(await joon.play('frontLine', 2))
  await joon.endTurn()

  await mina.startTurn()
  const raider = await inTheOpen(await mina.follow(mina.cards('hand').first()))
  await mina.drag(raider, base)
  await mina.choose(en.cardActions('labels.raid'))
  await joon.expectCount('frontLine', 2, 0)
  await expect(joon.cards('frontLine', 0)).toHaveAttribute('data-card', shown.at(-1))
  await expect(joon.cards('frontLine', 0).locator('.card-shape')).toHaveCSS('background-image', /UE99BT_/)

  await mina.fromMenu(en.cards('menus.deck'), en.cardActions('labels.lookTop'))
  await mina.press('5')
  await expect(mina.sheetCards()).toHaveCount(5)
  await expect(joon.page.getByText(en.cards('prompts.looks.top', { name: 'Mina', count: 5 }))).toBeVisible()
  const readSheet = () => mina.sheetCards().evaluateAll((cards) => cards.map((card) => card.dataset.sheetCard))
  const topFive = await readSheet()
  await mina.page.reload()
  await expect.poll(readSheet).toEqual(topFive)
  await mina.tap(mina.sheetCards().nth(2))
  await mina.tap(mina.action('toHandShown'))
  shown.push(topFive[2])
  await mina.press(en.cards('sheets.restToBottom'))
  await expect(logOf(joon.page)).toContainText(
    en.cardLog('put', {
      name: 'Mina',
      cards: en.cardLog('unseenCards', { count: 4 }),
      to: en.cardLog('zones.deckBottom'),
    }),
  )
  await expect(mina.page.getByRole('dialog')).toBeHidden()

  // The attack is made while the server is down, and arrives once it is back.
  await server.kill()
  await mina.drag(raider, mina.area('energyLine', 1))
  await server.start()
  await joon.tap(joon.action('noBlock'))
  await expect(mina.action('pickLife')).toBeVisible()
  await mina.tap(mina.page.locator('[data-key="1:life:6"]'))
  await joon.tap(joon.action('checkLife'))
  await inTheOpen(joon.cards('reveal'))
  await joon.tap(joon.action('toSideline'))
  await mina.expectCount('life', 6, 1)
  await mina.expectCount('sideline', 1, 1)
  await mina.endTurn()

  await joon.startTurn()
  await joon.drag(blocker, joon.area('energyLine', 0))
  await mina.press(new RegExp(`^${en.cardActions('labels.block')}: `))
  await expect(joon.cards('frontLine', 0)).toHaveAttribute('data-tapped')
  await concede(joon.page)
  await expect(mina.page.getByRole('region', { name: en.room('result.label') })).toBeVisible()

  for (const [seat, title] of ['BBB', 'AAA'].entries()) {
    const { frames, addresses } = traffic[seat]
    expect(numbersIn(frames, title)).toEqual(numbersIn(shown, title))
    await expect.poll(() => numbersIn(addresses, title)).toEqual(numbersIn(shown, title))
    expect(frames.join()).not.toContain(deckIds[1 - seat])
  }

  const rematch = oneOf(en.room('result.rematch'), en.room('result.acceptRematch'))
  for (const page of pages) await button(page, rematch).click()
  await chooseToStart(pages[0], en.cards('lobby.loserChooses'))
  await getReady(...pages)
  await joon.press(en.cards('opening.goSecond'))
  await expect(mina.page.getByRole('heading', { name: en.cards('opening.first') })).toBeVisible()
})

test('images come from a second origin, and a missing one gets a drawn face', async ({ newPlayer, server }) => {
  const page = await newPlayer({ name: 'Mina' })
  const [pictured, missing] = cardNumbersOf('AAA')
  await writeImages(page, imageFolder, [pictured])
  const origin = createServer(({ url }, response) => {
    if (url.includes('001')) response.end(readFileSync(join(imageFolder, basename(url))))
    else response.writeHead(404).end()
  })
  await new Promise((resolve) => origin.listen(0, '127.0.0.1', resolve))
  try {
    await server.start({ PLAYUNIARE_CARD_IMAGE_ORIGIN: `http://127.0.0.1:${origin.address().port}/images` })
    await page.goto(`/import?deck=${pictured}:3,${missing}:4`)
    await button(page, en.cardsTile('solo')).click()
    const faceOf = (cardNumber: string) => page.locator(`[data-card="${cardNumber}"] .card-shape`).first()
    await expect(faceOf(pictured)).toHaveCSS('background-image', /\/images\/UE99BT_AAA-1-001\.png/)
    await expect(faceOf(missing).locator('[data-art]')).toHaveCSS('background-image', /blob:/)
  } finally {
    origin.closeAllConnections()
    origin.close()
  }
})
