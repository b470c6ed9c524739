import { createCipheriv } from 'node:crypto'
import { readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import sharp from 'sharp'
import { describe, expect, it, vi } from 'vitest'
import { startTestServer, temporaryFolder } from '../../testing/test-server'
import { makeThumbnail, MAX_THUMBNAIL_BYTES } from './thumbnail'
import { ThumbnailCache } from './thumbnail-cache'

vi.mock('./thumbnail', { spy: true })

const NAME = 'ZZ01BT_MOS-1-001.png'
const plain = (background: string, width = 600, height = 838) =>
  sharp({ create: { width, height, channels: 3, background } })

/** Every pixel is black or bright in each channel, the same on every run. */
function noise(width: number, height: number, channels: 3 | 4) {
  const key = Buffer.alloc(16)
  const bytes = createCipheriv('aes-128-ctr', key, key).update(Buffer.alloc(width * height * channels))
  return sharp(
    bytes.map((byte) => (byte < 128 ? 0 : 255)),
    { raw: { width, height, channels } },
  )
}

async function serve(files: Record<string, Buffer | string>, settings: Record<string, string> = {}) {
  const folder = temporaryFolder()
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const server = await startTestServer({ PLAYUNIARE_CARD_ASSETS_DIR: folder, ...settings })
  async function ask(name = NAME, requestHeaders = {}) {
    const answer = await fetch(`${server.url}/api/thumbnails/${name}`, {
      headers: { Connection: 'close', ...requestHeaders },
    })
    return { status: answer.status, headers: answer.headers, bytes: Buffer.from(await answer.arrayBuffer()) }
  }
  vi.mocked(makeThumbnail).mockClear()
  return { server, folder, ask }
}

async function strongestChannelOf(bytes: Buffer) {
  const means = (await sharp(bytes).stats()).channels.map(({ mean }) => mean)
  return ['red', 'green', 'blue'][means.indexOf(Math.max(...means))]
}

describe('a thumbnail', () => {
  it('is a small WebP of the picture, made once and kept in the data folder through a restart', async () => {
    const { server, folder, ask } = await serve({ 'zz01bt_mos-1-001.JPG': await plain('red').jpeg().toBuffer() })
    expect((await server.call('GET', '/api/config')).body.hasThumbnails).toBe(true)
    const { headers, bytes } = await ask()
    expect(headers.get('Content-Type')).toBe('image/webp')
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 240 })
    expect(await strongestChannelOf(bytes)).toBe('red')
    await server.restart()
    const { token } = await server.createPlayer()
    expect((await ask(NAME, { Authorization: `Bearer ${token}` })).bytes).toEqual(bytes)
    expect(makeThumbnail).toHaveBeenCalledOnce()
    expect(readdirSync(join(server.config.dataDirectory, 'thumbnails'))).toHaveLength(1)
    expect(readdirSync(folder)).toHaveLength(1)
  })

  it('is kept by browsers, a stand-in briefly, until its picture is replaced', async () => {
    const { folder, ask } = await serve({ [NAME]: await plain('red').png().toBuffer() })
    const { headers } = await ask()
    expect(headers.get('Cache-Control')).toContain('max-age=86400')
    expect((await ask('ZZ01BT_MOS-1-001_p3.png')).headers.get('Cache-Control')).toBe('public, max-age=3600')
    const known = { 'If-None-Match': headers.get('ETag'), 'Cache-Control': 'max-age=0' }
    expect((await ask(NAME, known)).status).toBe(304)
    writeFileSync(join(folder, NAME), await plain('blue').jpeg().toBuffer())
    expect(await strongestChannelOf((await ask(NAME, known)).bytes)).toBe('blue')
  })

  it.for([
    [240, 336, 3],
    [240, 336, 4],
    [100, 336, 3],
    [600, 838, 3],
  ] as const)('of pure noise, %i by %i in %i channels, is within the limit', async ([width, height, channels]) => {
    const thumbnail = await makeThumbnail(await noise(width, height, channels).png().toBuffer())
    expect(thumbnail.length).toBeLessThanOrEqual(MAX_THUMBNAIL_BYTES)
  })

  it('is upright, from a photograph that was stored on its side', async () => {
    const photograph = await plain('red', 838, 600).withMetadata({ orientation: 6 }).jpeg().toBuffer()
    const { width, height } = await sharp(await makeThumbnail(photograph)).metadata()
    expect([width, height]).toEqual([240, 335])
  })

  it.for([
    ['grey', () => plain('grey').toColourspace('b-w').png()],
    ['16-bit', () => plain('red').toColourspace('rgb16').png()],
    ['CMYK', () => plain('red').toColourspace('cmyk').jpeg()],
  ] as const)('of a %s picture looks like it', async ([kind, paint]) => {
    const { dominant } = await sharp(await makeThumbnail(await paint().toBuffer())).stats()
    if (kind === 'grey') expect(dominant.g).toBeCloseTo(128, -1.5)
    else expect(dominant.r - dominant.g).toBeGreaterThan(150)
  })

  it('is refused for a damaged or huge picture, which is decoded once and named in no log', async () => {
    const whole = await noise(100, 140, 3).png().toBuffer()
    const files = {
      'MOS-1-001.png': whole.subarray(0, whole.length / 2),
      'MOS-1-002.png': 'not a picture',
      'MOS-1-003.png': '',
      'MOS-1-004.png': await plain('red', 5001, 5000).png({ compressionLevel: 1 }).toBuffer(),
      'MOS-1-005.png': whole,
    }
    const { server, folder, ask } = await serve(files)
    truncateSync(join(folder, 'MOS-1-005.png'), 40 * 1024 ** 2)
    for (const name of [...Object.keys(files), ...Object.keys(files)]) {
      const { status, headers, bytes } = await ask(name)
      expect([status, headers.get('Cache-Control'), JSON.parse(String(bytes)).code], name).toEqual([
        422,
        'no-store',
        'unusable-picture',
      ])
    }
    expect(makeThumbnail).toHaveBeenCalledTimes(4)
    expect((await ask('MOS-1-006.png')).status).toBe(404)
    expect(server.logLines.join()).toContain('damaged or huge')
    expect(server.logLines.join() + (await server.call('GET', '/metrics')).text).not.toContain('MOS-1')
  })

  it('is served when the cache cannot be written, which is logged once', async () => {
    const dataDirectory = temporaryFolder()
    writeFileSync(join(dataDirectory, 'thumbnails'), 'in the way')
    const files = { [NAME]: await plain('red').png().toBuffer() }
    const { server, ask } = await serve(files, { PLAYUNIARE_DATA_DIR: dataDirectory })
    expect([(await ask()).status, (await ask()).status]).toEqual([200, 200])
    expect(server.logLines.filter((line) => line.includes('Thumbnails are made each time'))).toHaveLength(1)
  })

  it('spends nothing of the allowance that a club’s other requests share', async () => {
    const { server, ask } = await serve(
      { [NAME]: await plain('red').png().toBuffer() },
      { PLAYUNIARE_RATE_LIMITS: 'on' },
    )
    const spend = vi.spyOn(RateLimiterMemory.prototype, 'penalty')
    await ask()
    expect(spend).not.toHaveBeenCalled()
    await server.call('GET', '/api/cards')
    expect(spend).toHaveBeenCalledOnce()
  })

  it('is not offered when pictures come from another origin alone', async () => {
    const server = await startTestServer({ PLAYUNIARE_CARD_IMAGE_ORIGIN: '/elsewhere' })
    expect((await server.call('GET', '/api/config')).body).toMatchObject({ hasCardImages: true, hasThumbnails: false })
    expect((await server.call('GET', `/api/thumbnails/${NAME}`)).status).toBe(404)
  })
})

describe('the cache', () => {
  const bytes = Buffer.alloc(10_000, 1)

  it('drops the least recently used past its cap', async () => {
    const folder = temporaryFolder()
    const cache = new ThumbnailCache(folder, expect.unreachable, 25_000)
    for (const name of ['a', 'b']) await cache.write(name, bytes)
    await cache.read('a')
    await cache.write('c', bytes)
    await expect.poll(() => readdirSync(folder)).toEqual(['a', 'c'])
  })

  it('counts what an earlier run left, and drops the oldest', async () => {
    const folder = temporaryFolder()
    for (const [name, time] of Object.entries({ a: 3, b: 1, c: 2 })) {
      writeFileSync(join(folder, name), bytes)
      utimesSync(join(folder, name), time, time)
    }
    const cache = new ThumbnailCache(folder, expect.unreachable, 25_000)
    await expect.poll(() => readdirSync(folder)).toEqual(['a', 'c'])
    expect(await cache.read('a')).toEqual(readFileSync(join(folder, 'a')))
  })
})
