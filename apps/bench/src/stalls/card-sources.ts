import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  MAX_DECK_CARDS,
  MAX_DECK_FILE_BYTES,
  MAX_DECK_SOURCE_BYTES,
  MAX_DECKS_PER_PLAYER,
} from '@playuniare/core/decks'
import { newDataFolder } from '../data-folder'
import { type Rig, times } from './rig'

const CATALOG_CARDS = 20_000
const IMAGE_FILES = 30_000
const SOME_PICTURE = new URL('../../../dist/web/preview.png', import.meta.url)
/** The longest source that the server reads without a thread. */
const SHORT_SOURCE_BYTES = 2048
/** A start, then what is repeated. These take the importer longest. */
const SLOW_SOURCES = [
  ['id,count\n"', 'a,\n'],
  ['', 'a\n'],
  ['', '?a='],
  ['', '1,'],
  ['', '\u0001'],
] as const

const setOf = (index: number): string => `ZZ${String(Math.floor(index / 900) + 1).padStart(6, '0')}BT`
/** As long as a card number can be. */
const numberOf = (index: number): string => `${setOf(index)}/MOSSY-12-${(index % 900) + 100}`
const imageOf = (index: number): string => `${numberOf(index).replace('/', '_')}.png`

/** As many different cards as a deck may hold. */
export const largestDeck = (first = 0): string =>
  times(MAX_DECK_CARDS, (card) => `1 ${numberOf(first + card)}`).join('\n')

export function writeCardSources(): { images: string; catalog: string } {
  const folder = newDataFolder()
  const [images, catalog] = [join(folder, 'images'), join(folder, 'catalog.csv')]
  mkdirSync(images)
  for (let index = 0; index < IMAGE_FILES; index++) writeFileSync(join(images, imageOf(index)), '')
  const rows = times(CATALOG_CARDS, (index) => `${numberOf(index)},Card ${index},${`효과 ${index} `.repeat(25)}`)
  writeFileSync(catalog, ['cardNumber,name,text', ...rows].join('\n'))
  return { images, catalog }
}

export async function measureDecks(rig: Rig): Promise<void> {
  const { token } = await rig.newPlayer()
  for (const bytes of [SHORT_SOURCE_BYTES, MAX_DECK_SOURCE_BYTES]) {
    await rig.measure(`The slowest deck sources of ${bytes / 1024} KB, five at once`, () =>
      Promise.all(
        SLOW_SOURCES.map(([start, rest]) =>
          rig.call('POST /api/decks', { token, body: { source: start.padEnd(bytes, rest) } }),
        ),
      ),
    )
  }
  await rig.measure('The largest deck file, five at once', () => {
    const body = Buffer.alloc(MAX_DECK_FILE_BYTES, '덱 ', 'utf16le')
    return Promise.all(times(5, () => rig.call('POST /api/deck-files', { token, body })))
  })
  const deckIds: string[] = []
  await rig.measure(`Importing ${MAX_DECKS_PER_PLAYER} decks of ${MAX_DECK_CARDS} different cards`, async () => {
    for (let deck = 0; deck < MAX_DECKS_PER_PLAYER; deck++) {
      deckIds.push(await rig.ask('deckId', 'POST /api/decks', { token, body: { source: largestDeck(deck * 100) } }))
    }
  })
  await rig.measure('Listing them, four times at once', () =>
    Promise.all(times(4, () => rig.call('GET /api/me/decks', { token }))),
  )
  await rig.measure('Reading, exporting, editing, deleting and saving one', async () => {
    const path = `/api/decks/${deckIds[0]}`
    const { cards } = JSON.parse(await rig.call(`GET ${path}`))
    await rig.call(`GET ${path}/text`)
    await rig.call(`GET /d/${deckIds[0]}`)
    await rig.call(`PATCH ${path}`, { token, body: { name: 'Edited', cards } })
    await rig.call(`DELETE ${path}`, { token })
    await rig.call('POST /api/me/decks', { token, body: { name: 'Saved', cards } })
  })
}

/** It must come over 30 seconds after the start, or the server would not look at the folder again. */
export async function measureCardSources(rig: Rig, images: string): Promise<void> {
  await rig.measure(`A catalog of ${CATALOG_CARDS} cards, 30 times at once`, () =>
    Promise.all(
      times(30, (index) =>
        rig.call('GET /api/catalog', { headers: { 'Accept-Encoding': index ? 'gzip' : 'identity' } }),
      ),
    ),
  )
  copyFileSync(SOME_PICTURE, join(images, 'ZZ01BT_NEW-1-001.png'))
  await rig.measure(`A new image and a missing one, among ${IMAGE_FILES} files`, async () => {
    await rig.call('GET /card-assets/ZZ01BT_NONE-1-001.png', { status: 404 })
    await rig.call('GET /card-assets/ZZ01BT_NEW-1-001.png')
  })
  await rig.measure('The library of them all, and a thumbnail, 30 times at once', () =>
    Promise.all(
      ['cards', 'thumbnails/ZZ01BT_NEW-1-001.png'].flatMap((path) => times(30, () => rig.call(`GET /api/${path}`))),
    ),
  )
}
