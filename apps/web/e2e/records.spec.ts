import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { cardsGame, type Table } from '@playuniare/core/cards'
import { csvParseRows } from 'd3-dsv'
import { expect, expectAccessible, test } from './harness'
import { headlessRoom } from './harness/headless'
import { button, concede, startSolo } from './harness/rooms'
import { en, ko } from './harness/wording'

const RIVAL = '=Joon, "준"'

/** Mina and her rival, who play with no browser. Mina goes first while the room's option says so. */
async function series(url: string) {
  const room = await headlessRoom<Table>(url, cardsGame, ['Mina', RIVAL], { firstPlayer: 0 })
  const { token } = room.playerOf(0).stored!.credentials as { token: string }
  async function call(method: string, path: string, body: object) {
    const headers = { Authorization: `Bearer ${token}` }
    return (await fetch(url + path, { method, headers, body: JSON.stringify(body) })).json()
  }
  async function play(deckId: string, { isWon = true, isFirst = true, rivalDeckId = 'sample-2' } = {}) {
    await room.send(0, { type: 'options-changed', options: { firstPlayer: isFirst ? 0 : 1 } })
    await room.send(0, { type: 'deck-selected', deckId })
    await room.send(1, { type: 'deck-selected', deckId: rivalDeckId })
    await room.start()
    for (const seat of [0, 1]) await room.send(seat, { type: 'hand-kept' })
    await room.send(1, { type: 'hand-shown', isShown: true })
    await room.send(isWon ? 1 : 0, { type: 'game-conceded' })
    for (const seat of [0, 1]) await room.send(seat, { type: 'rematch-requested' })
  }
  const saveDeck = async (name: string, title: string): Promise<string> =>
    (await call('POST', '/api/decks', { source: `// Name: ${name}\n50 x UE99BT/${title}-1-001` })).deckId
  return { ...room, call, play, saveDeck }
}

const ratesIn = (page: Page, topic: string, words = en) =>
  page.getByRole('region', { name: words.cardRecords(`${topic}.rates`) }).getByRole('button')
const rate = (label: string, count: number, percent: number, words = en) =>
  `${label}${words.records('rates.games', { count })}${percent}%`
const gamesIn = (page: Page) => page.getByRole('main').getByRole('listitem')

test('win rates cover every game, follow a renamed deck, and narrow the list', async ({ newPlayer, server }) => {
  const room = await series(server.url)
  const [moss, namesake] = [await room.saveDeck('Moss', 'MOS'), await room.saveDeck('Forest', 'FOR')]
  // The oldest games lie beyond the server's first page.
  await room.play(moss, { isWon: false, isFirst: false, rivalDeckId: 'sample-1' })
  await room.play(moss, { isFirst: false })
  await room.call('PATCH', `/api/decks/${moss}`, { name: 'Forest' })
  await room.play(namesake, { isWon: false })
  for (let count = 0; count < 30; count++) await room.play('sample-1')
  room.close()

  const page = await newPlayer(room.playerOf(0))
  await startSolo(page)
  await concede(page)
  await page.goto('/games')
  const second = en.cardRecords('deck.numbered', { name: 'Forest', number: 2 })
  await expect(ratesIn(page, 'deck')).toHaveText([
    rate('Emberwing Caravan', 30, 100),
    rate('Forest', 2, 50),
    rate(second, 1, 0),
  ])
  await expect(ratesIn(page, 'opponent')).toHaveText([rate('TID', 32, 97), rate('EMB', 1, 0)])
  await expect(ratesIn(page, 'order')).toHaveText([
    rate(en.cardRecords('order.first'), 31, 97),
    rate(en.cardRecords('order.second'), 2, 50),
  ])
  await expect(page.getByText(en.records('tally', { won: 31, lost: 2 }))).toBeVisible()
  await expect(gamesIn(page).filter({ hasText: en.home('resume.solo') })).toContainText('Emberwing Caravan')
  await button(page, en.records('more')).click()
  await expect(gamesIn(page)).toHaveCount(34)

  await ratesIn(page, 'deck').nth(1).click()
  await expect(ratesIn(page, 'opponent')).toHaveText([rate('EMB', 1, 0), rate('TID', 1, 100)])
  await page.getByRole('combobox', { name: en.cardRecords('opponent.title') }).selectOption('EMB')
  await expect(gamesIn(page)).toHaveCount(1)
  await expectAccessible(page)
  await page.getByRole('link', { name: en.records('watch') }).click()
  await expect(page.getByRole('region', { name: en.records('replay.label') })).toBeVisible()
  await page.goBack()
  await expect(gamesIn(page)).toHaveCount(1)
  await expect(gamesIn(page)).toContainText(en.records('outcome.lost'))

  await page.getByRole('combobox', { name: en.cardRecords('turns.title') }).selectOption({ index: 1 })
  await page.getByRole('radio', { name: en.records('filter.solo') }).click()
  await button(page, en.records('filter.clear')).click()
  await expect(gamesIn(page)).toHaveCount(30)
})

test('the export holds the listed games, in Korean, with names as text', async ({ newPlayer, server }) => {
  const room = await series(server.url)
  await room.play(await room.saveDeck('+이끼 숲', 'MOS'), { isFirst: false })
  await room.play('sample-1', { isWon: false })
  room.close()
  const page = await newPlayer({ ...room.playerOf(0), language: 'ko', size: 'phone' })
  await page.goto('/games')
  await ratesIn(page, 'order', ko)
    .filter({ hasText: ko.cardRecords('order.second') })
    .tap()
  await expect(gamesIn(page)).toHaveCount(1)
  const downloading = page.waitForEvent('download')
  await button(page, ko.records('csv.export')).tap()
  const [header, ...rows] = csvParseRows(readFileSync(await (await downloading).path(), 'utf8'))
  expect(header!.slice(0, 1)).toEqual([`\ufeff${ko.records('csv.date')}`])
  expect(header).toHaveLength(10)
  expect(rows).toEqual([
    [
      expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
      ko.cardsTile('title'),
      ko.records('filter.online'),
      `'${RIVAL}`,
      ko.records('outcome.won'),
      ko.room('result.reasons.conceded'),
      "'+이끼 숲",
      'TID',
      ko.cardRecords('order.second'),
      '1',
    ],
  ])
})
