import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cardLibrarySchema, sampleCards } from '@playuniare/core/decks'
import { expect, it, vi } from 'vitest'
import { fileWith, folderWith, useFakeDate } from '../../testing/card-files'
import { startTestServer } from '../../testing/test-server'
import { RESCAN_AFTER_MS } from './image-folder'

async function libraryOf(settings: Record<string, string>) {
  const server = await startTestServer(settings)
  return cardLibrarySchema.parse((await server.call('GET', '/api/cards')).body).cards
}

it('is empty with no pictures and no catalog, with a token or without', async () => {
  const server = await startTestServer()
  expect((await server.call('GET', '/api/cards')).body).toEqual({ cards: [] })
  expect((await server.call('GET', '/api/cards', await server.createPlayer())).body).toEqual({ cards: [] })
})

it('lists the folder by number, with other art after the usual, under names that the server answers', async () => {
  const folder = folderWith(
    'ZZ01BT_MOS-1-002_p10.png',
    'ZZ01BT_MOS-1-002_p2.png',
    'moss/zz01bt_mos-1-002.JPG',
    'copies/ZZ01BT_MOS-1-002.png',
    'ZZPR/MOS-1-002.webp',
    'cards/MOS-1-001.png',
    'logo.png',
    `${sampleCards[0]!.cardNumber.replace('/', '_')}.png`,
  )
  const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: folder })
  const { cards } = cardLibrarySchema.parse((await server.call('GET', '/api/cards')).body)
  expect(cards).toEqual([
    { cardNumber: 'MOS-1-001', imageFileNames: ['MOS-1-001.png'] },
    {
      cardNumber: 'ZZ01BT/MOS-1-002',
      imageFileNames: ['ZZ01BT_MOS-1-002.png', 'ZZ01BT_MOS-1-002_p2.png', 'ZZ01BT_MOS-1-002_p10.png'],
    },
    { cardNumber: 'ZZPR/MOS-1-002', imageFileNames: ['ZZPR_MOS-1-002.png'] },
  ])
  for (const name of cards.flatMap(({ imageFileNames }) => imageFileNames)) {
    expect((await server.call('GET', `/card-assets/${name}`)).status, name).toBe(200)
  }
})

it('joins pictures and facts into one card, whichever of them names the set', async () => {
  const cards = await libraryOf({
    PLAYUNIARE_CARD_ASSETS_DIR: folderWith('ZZ01BT_MOS-1-001.png', 'MOS-1-002.png', 'ZZ01BT_MOS-1-004.png'),
    PLAYUNIARE_CARD_CATALOG: fileWith('number,bp\nMOS-1-001,1000\nZZ01BT/MOS-1-002,2000\nZZ01BT/MOS-1-003,3000'),
  })
  expect(cards.map(({ cardNumber, bp, imageFileNames }) => [cardNumber, bp, imageFileNames])).toEqual([
    ['ZZ01BT/MOS-1-001', 1000, ['ZZ01BT_MOS-1-001.png']],
    ['ZZ01BT/MOS-1-002', 2000, ['ZZ01BT_MOS-1-002.png']],
    ['ZZ01BT/MOS-1-003', 3000, []],
    ['ZZ01BT/MOS-1-004', undefined, ['ZZ01BT_MOS-1-004.png']],
  ])
})

it('takes every card of the catalog to have its picture at another origin', async () => {
  const cards = await libraryOf({
    PLAYUNIARE_CARD_IMAGE_ORIGIN: '/elsewhere',
    PLAYUNIARE_CARD_CATALOG: fileWith('number,name\nZZ01BT/MOS-1-001,Moss Sprite'),
  })
  expect(cards).toMatchObject([{ name: { en: 'Moss Sprite' }, imageFileNames: ['ZZ01BT_MOS-1-001.png'] }])
})

it('is compressed, and keeps its tag until a picture is added', async () => {
  useFakeDate()
  const folder = folderWith('MOS-1-001.png')
  const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: folder })
  const first = await fetch(`${server.url}/api/cards`)
  expect(first.headers.get('Content-Encoding')).toMatch(/br|gzip/)
  function askLater() {
    vi.advanceTimersByTime(RESCAN_AFTER_MS)
    const headers = { 'If-None-Match': first.headers.get('ETag')!, 'Cache-Control': 'max-age=0' }
    return fetch(`${server.url}/api/cards`, { headers })
  }
  expect((await askLater()).status).toBe(304)
  writeFileSync(join(folder, 'MOS-1-002.png'), '')
  expect(cardLibrarySchema.parse(await (await askLater()).json()).cards).toHaveLength(2)
})
