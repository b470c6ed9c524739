import { chmodSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { get } from 'node:http'
import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import { brotliDecompressSync, gunzipSync, inflateSync } from 'node:zlib'
import { decodeFile } from '@playuniare/core/decode-file'
import iconv from 'iconv-lite'
import { describe, expect, it, vi } from 'vitest'
import { actAsPlainUser, fileWith, folderWith, useFakeDate } from '../../testing/card-files'
import { startTestServer, temporaryFolder } from '../../testing/test-server'
import { ImageFolder, MAX_SCAN_AGE_MS, RESCAN_AFTER_MS } from './image-folder'
import { scanImages } from './image-scan'

vi.mock('./image-scan', { spy: true })

describe('the image folder', () => {
  const files = [
    'ZZ01BT_MOS-1-001.png',
    'ZZ01BT_MOS-1-001_p1.png',
    'ZZPR_MOS-1-001.png',
    'moss/부스터/zz01bt_mos-1-002.WEBP',
    'ZZ02BT/MOS-1-003.jpg',
    'ZZ01BT_MOS-1-003.jpg',
    '@eaDir/ZZ01BT_MOS-1-004.png',
    'notes.txt',
  ]

  it('finds an image in any subfolder, case or format, and the nearest where there is none', async () => {
    const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: folderWith(...files) })
    const expected = {
      'ZZ01BT_MOS-1-001.png': files[0],
      'ZZ01BT_MOS-1-001_p1.png': files[1],
      'ZZ01BT_MOS-1-001_p7.png': files[0],
      'ZZPR_MOS-1-001_p1.png': files[2],
      'ZZ01BT_MOS-1-002.png': files[3],
      'MOS-1-002.png': files[3],
      'ZZ02BT_MOS-1-003.png': files[4],
    }
    for (const [name, file] of Object.entries(expected)) {
      expect((await server.call('GET', `/card-assets/${name}`)).text, name).toBe(file)
    }
    const { headers } = await server.call('GET', '/card-assets/ZZ01BT_MOS-1-002.png')
    expect([headers.get('Content-Type'), headers.get('Cache-Control')]).toEqual([
      'image/webp',
      'public, max-age=604800',
    ])
    expect((await server.call('GET', '/api/config')).body.hasCardImages).toBe(true)
  })

  it('serves nothing but its own images, and takes no writes', async () => {
    const parent = folderWith('private.png', ...files.map((file) => `cards/${file}`))
    symlinkSync(join(parent, 'private.png'), join(parent, 'cards/ZZ01BT_MOS-1-005.png'))
    const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: join(parent, 'cards') })
    for (const name of ['notes.txt', 'moss', '..%2Fprivate.png', 'ZZ01BT_MOS-1-004.png', 'ZZ01BT_MOS-1-005.png']) {
      expect((await server.call('GET', `/card-assets/${name}`)).status, name).toBe(404)
    }
    expect((await server.call('PUT', `/card-assets/${files[0]}`, { body: 'x' })).status).toBe(404)
  })

  it('lists the cards of an import that have no image', async () => {
    const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: folderWith(...files) })
    const { token } = await server.createPlayer()
    const source = 'MOS-1-002\nZZ01BT/MOS-1-001_p7\nZZ01BT/MOS-1-009'
    const { body } = await server.call('POST', '/api/decks', { token, body: { source } })
    expect(body.warnings).toMatchObject([{ code: 'deck-size' }, { code: 'no-image', text: 'ZZ01BT/MOS-1-009' }])
  })

  it('reports what it found and what it skipped', async () => {
    const images = await ImageFolder.open(folderWith(...files, 'logo.png'), () => undefined)
    images.reportBadImage(files[0]!, 'It is damaged')
    const report = await images.report()
    expect(report).toMatchObject({ pictureCount: 6, cardCount: 3, failures: [], badImages: [{ path: files[0] }] })
    expect(report.skipped.map(({ path, cause }) => `${path} ${cause}`).sort()).toEqual([
      'logo.png no-card-number',
      'notes.txt not-a-picture',
    ])
  })

  it('notices new images without a restart', async () => {
    useFakeDate()
    const images = await ImageFolder.open(temporaryFolder(), expect.unreachable)
    writeFileSync(join(images.root, 'MOS-1-001.jpg'), '')
    expect(await images.find('MOS-1-001.png')).toBeUndefined()
    vi.advanceTimersByTime(RESCAN_AFTER_MS)
    expect(await images.find('MOS-1-001.png')).toEqual({ path: 'MOS-1-001.jpg', isExact: true })
  })

  it('is not read again for a missing image until something in it changes, or an hour has passed', async () => {
    const folder = folderWith(...files)
    useFakeDate()
    vi.advanceTimersByTime(RESCAN_AFTER_MS)
    const images = await ImageFolder.open(folder, expect.unreachable)
    async function scansForMisses(afterMs: number) {
      vi.mocked(scanImages).mockClear()
      vi.advanceTimersByTime(afterMs)
      await Promise.all(Array.from({ length: 20 }, () => images.find('MOS-1-999.png')))
      return vi.mocked(scanImages).mock.calls.length
    }
    expect(await scansForMisses(RESCAN_AFTER_MS)).toBe(0)
    // Until the file system's own clock has moved on, a change leaves the folder's time as it was.
    const changedAt = () => statSync(join(folder, 'moss/부스터')).ctimeMs
    const before = changedAt()
    while (changedAt() === before) writeFileSync(join(folder, `moss/부스터/${crypto.randomUUID()}.txt`), '')
    expect(await scansForMisses(0)).toBe(0)
    expect(await scansForMisses(RESCAN_AFTER_MS)).toBe(1)
    expect(await scansForMisses(RESCAN_AFTER_MS)).toBe(0)
    expect(await scansForMisses(MAX_SCAN_AGE_MS)).toBe(1)
  })

  it.each([
    ['missing', /no such file/],
    ['notes.txt', /not a directory/],
  ])('set to %s, is logged once, and serves its images when it is there', async (name, cause) => {
    useFakeDate()
    const path = join(folderWith('notes.txt'), name)
    const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: path })
    async function statusLater() {
      vi.advanceTimersByTime(RESCAN_AFTER_MS)
      return (await server.call('GET', `/card-assets/${files[0]}`)).status
    }
    expect([await statusLater(), await statusLater()]).toEqual([404, 404])
    const warnings = server.logLines.filter((line) => line.includes('PLAYUNIARE_CARD_ASSETS_DIR'))
    expect(warnings).toEqual([expect.stringMatching(cause)])
    expect((await server.call('GET', '/api/config')).body.hasCardImages).toBe(true)
    rmSync(path, { force: true })
    renameSync(folderWith(...files), path)
    expect(await statusLater()).toBe(200)
  })

  it.each(['.', 'ZZ02BT', 'ZZ02BT/MOS-1-003.jpg'])(
    'logs that %s may not be read, and serves it once it may',
    async (part) => {
      useFakeDate()
      actAsPlainUser()
      const folder = folderWith('ZZ02BT/MOS-1-003.jpg', 'MOS-1-001.png')
      chmodSync(join(folder, part), 0)
      const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: folder })
      const { status, headers } = await server.call('GET', '/card-assets/ZZ02BT_MOS-1-003.png')
      expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store'])
      expect((await server.call('GET', '/card-assets/MOS-1-001.png')).status).toBe(part === '.' ? 404 : 200)
      const logged = join(folder, part.replace('MOS-1-003.jpg', '…'))
      expect(server.logLines.join()).toMatch(new RegExp(`ASSETS_DIR: .*permission denied.*${logged}`))
      expect(server.logLines.join()).not.toContain('MOS-1-003')
      chmodSync(join(folder, part), 0o700)
      vi.advanceTimersByTime(RESCAN_AFTER_MS)
      expect((await server.call('GET', '/card-assets/ZZ02BT_MOS-1-003.png')).status).toBe(200)
    },
  )
})

describe('the catalog', () => {
  it('serves the example of the docs whole, with nothing to warn of', async () => {
    const file = fileURLToPath(new URL('../../../../../docs/examples/catalog.csv', import.meta.url))
    const server = await startTestServer({ PLAYUNIARE_CARD_CATALOG: file })
    const { body } = await server.call('GET', '/api/catalog')
    expect(body.cards).toHaveLength(4)
    expect(body.cards[1]).toMatchObject({
      name: { en: 'Oak, the Old Guard', ko: '늙은 수호목' },
      bp: 4000,
      trigger: 'raid',
    })
    expect((await server.call('GET', '/api/config')).body).toMatchObject({ hasCatalog: true, hasCardImages: false })
    expect(server.logLines.join()).not.toContain('left out')
  })

  it('comes in the encoding that is asked for, compressed ahead, and not at all to a browser that has it', async () => {
    const file = join(temporaryFolder(), 'cards.csv')
    writeFileSync(
      file,
      `id,name\n${Array.from({ length: 300 }, (_, index) => `MOS-1-${index + 100},Sprite`).join('\n')}`,
    )
    const server = await startTestServer({ PLAYUNIARE_CARD_CATALOG: file })
    async function ask(headers: Record<string, string>) {
      const [answer] = await once(get(`${server.url}/api/catalog`, { headers, agent: false }), 'response')
      return { status: answer.statusCode, headers: answer.headers, bytes: await buffer(answer) }
    }
    const plain = await ask({})
    expect(JSON.parse(String(plain.bytes)).cards).toHaveLength(300)
    for (const [encoding, unpack] of Object.entries({
      br: brotliDecompressSync,
      gzip: gunzipSync,
      deflate: inflateSync,
    })) {
      const { headers, bytes } = await ask({ 'Accept-Encoding': encoding })
      // What is compressed on its way has no length.
      expect(headers).toMatchObject({ 'content-encoding': encoding, 'content-length': String(bytes.length) })
      expect(unpack(bytes)).toEqual(plain.bytes)
      expect((await ask({ 'Accept-Encoding': encoding, 'If-None-Match': headers.etag })).status).toBe(304)
    }
  })

  it('logs that it may not be read, and starts without it', async () => {
    actAsPlainUser()
    const file = join(folderWith('cards.csv'), 'cards.csv')
    chmodSync(file, 0)
    const server = await startTestServer({ PLAYUNIARE_CARD_CATALOG: file })
    expect((await server.call('GET', '/api/config')).body.hasCatalog).toBe(false)
    expect(server.logLines.join()).toMatch(/PLAYUNIARE_CARD_CATALOG: .*permission denied/)
  })

  it('takes the columns that the setting names, and logs those that are unused', async () => {
    const server = await startTestServer({
      PLAYUNIARE_CARD_CATALOG: fileWith('id,name,level,artist\nMOS-1-001,Sprite,3,Kim'),
      PLAYUNIARE_CARD_CATALOG_COLUMNS: 'energyCost=level',
    })
    expect((await server.call('GET', '/api/catalog')).body.cards).toMatchObject([{ energyCost: 3 }])
    expect(server.logLines.join()).toContain('"unusedColumns":["artist"]')
  })

  it('logs a bad row and starts with the rest', async () => {
    const file = join(temporaryFolder(), 'cards.csv')
    writeFileSync(file, iconv.encode('번호;이름\r\nMOS-1-001;똠양꿍\r\n틀림;없음\r\n', 'cp949'))
    const server = await startTestServer({ PLAYUNIARE_CARD_CATALOG: file })
    expect((await server.call('GET', '/api/catalog')).body.cards).toMatchObject([{ name: { ko: '똠양꿍' } }])
    expect(server.logLines.join()).toContain('"line":3')
  })
})

it.each([
  ['missing.csv', /no such file/],
  ['.', /it is a folder/],
  ['notes.txt', /line 1: No header/],
])('starts without a catalog that is %s, and logs why', async (name, cause) => {
  const server = await startTestServer({ PLAYUNIARE_CARD_CATALOG: join(folderWith('notes.txt'), name) })
  expect((await server.call('GET', '/api/config')).body.hasCatalog).toBe(false)
  expect(server.logLines.join()).toMatch(new RegExp(`PLAYUNIARE_CARD_CATALOG: No card could be read.*${cause.source}`))
})

it.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', false],
  ['utf16le', true],
  ['utf16be', false],
  ['utf16be', true],
  ['cp949', false],
] as const)('decodes a file in %s, with a byte order mark: %s', (encoding, addBOM) => {
  const text = '똠양꿍 덱\r\nMOS-1-001 4장\r\n'
  expect(decodeFile(iconv.encode(text, encoding, { addBOM }))).toBe(text)
})

it.each(['utf8', 'cp949'])('decodes a file in %s whose first Korean comes after 300 KB', (encoding) => {
  const text = `${'MOS-1-001,Moss Sprite\n'.repeat(14_000)}MOS-1-002,이끼 요정\n`
  expect(decodeFile(iconv.encode(text, encoding)).slice(-30)).toBe(text.slice(-30))
})
