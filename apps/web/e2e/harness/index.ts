import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { crc32 } from 'node:zlib'
import { type BrowserContext, expect, type Page, test as base } from '@playwright/test'
import { chromiumPath, LAN_HOST } from './chromium'
import { seedPage } from './seeded-page'
import { TestServer } from './server'

export { expect }

export const SIZES = {
  laptop: { width: 1440, height: 900 },
  tablet: { width: 1180, height: 820 },
  phone: { width: 390, height: 844 },
  phoneSideways: { width: 844, height: 390 },
}

/** For a test that only the long run includes; see docs/development.md. */
export const LONG = { tag: '@long' }
/** The usual run takes a tour that is made in both languages in Korean alone. */
export const longInEnglish = (language: string) => (language === 'en' ? LONG : {})

export interface PlayerOptions {
  /** Without one, the browser is as on a first visit. */
  name?: string
  size?: keyof typeof SIZES
  /** By default, every size but the laptop's. */
  hasTouch?: boolean
  language?: 'en' | 'ko'
  /** Reaches the server by a plain http name, which is no secure context. */
  isOnLan?: boolean
  /** Off by default, so that nothing is caught in mid-move. */
  hasMotion?: boolean
  userAgent?: string
  /** Local storage to begin with, without the `playuniare.` prefix. */
  stored?: Record<string, unknown>
  /** IndexedDB to begin with, as Playwright's `storageState` gives it. */
  indexedDB?: unknown[]
}

interface ServerFixtures {
  /** Set with `test.use({ settings })`. */
  settings: Record<string, string>
  /** What shuffles and dice follow from. It comes from the test's name, so a test is dealt the same on every run. */
  seed: number
  server: TestServer
}

interface BrowserFixtures {
  /** What any page threw or logged as an error. A test fails unless this is empty when it ends. */
  pageErrors: string[]
  /** A blank page in a browser of its own. */
  newPlayer(options?: PlayerOptions): Promise<Page>
}

const NETWORK_NOISE =
  /^Failed to load resource|^WebSocket connection to|Cross-Origin-Opener-Policy|Origin-Agent-Cluster/

/** Fills local storage as the page first loads. Playwright's `storageState` would open a page of its own for that. */
async function openWithStorage(context: BrowserContext, origin: string, stored: Record<string, unknown>) {
  const filling = await context.addInitScript(
    ({ origin, stored }) => {
      if (location.origin !== origin) return
      for (const [key, value] of Object.entries(stored))
        localStorage.setItem(`playuniare.${key}`, JSON.stringify(value))
    },
    { origin, stored },
  )
  const page = await context.newPage()
  page.on('domcontentloaded', function stopFilling() {
    if (!page.url().startsWith(origin)) return
    page.off('domcontentloaded', stopFilling)
    // The test may be over already.
    filling.dispose().catch(() => undefined)
  })
  return page
}

export const serverTest = base.extend<ServerFixtures>({
  settings: [{}, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  seed: ({}, use, { title }) => use(crc32(title)),
  async server({ settings, seed }, use) {
    const server = new TestServer(seed)
    try {
      await server.start(settings)
      await use(server)
    } finally {
      await server.dispose()
    }
  },
})

export const test = serverTest.extend<BrowserFixtures, { needsChromium: undefined }>({
  needsChromium: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      test.skip(!chromiumPath, 'No browser was found')
      await use(undefined)
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- As above.
  async pageErrors({}, use) {
    const errors: string[] = []
    await use(errors)
    expect(errors, 'errors in a page').toEqual([])
  },
  async newPlayer({ browser, server, seed, pageErrors }, use) {
    const contexts: BrowserContext[] = []
    await use(async ({ name, size = 'laptop', hasTouch = size !== 'laptop', language = 'en', ...options } = {}) => {
      const origin = options.isOnLan ? `http://${LAN_HOST}:${new URL(server.url).port}` : server.url
      const stored = { 'cards-guide-seen': true, ...(name && { name }), ...options.stored }
      const { indexedDB } = options
      const context = await browser.newContext({
        baseURL: origin,
        viewport: SIZES[size],
        hasTouch,
        isMobile: hasTouch,
        locale: language,
        userAgent: options.userAgent,
        reducedMotion: options.hasMotion ? 'no-preference' : 'reduce',
        storageState: indexedDB && { cookies: [], origins: [{ origin, localStorage: [], indexedDB }] },
      })
      contexts.push(context)
      await context.addInitScript(seedPage, seed)
      context.on('weberror', (thrown) => pageErrors.push(String(thrown.error().stack)))
      context.on('console', (message) => {
        if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) pageErrors.push(message.text())
      })
      return openWithStorage(context, origin, stored)
    })
    await Promise.all(contexts.map((context) => context.close()))
  },
})

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Fails on any serious or critical fault that axe finds on the page as it stands. */
export async function expectAccessible(page: Page) {
  // Loading axe takes longer than a check, so a page keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axeSource}; undefined`)
  const violations = await page.evaluate(async () => (await window.axe.run({ resultTypes: ['violations'] })).violations)
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 2).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    )
  expect.soft(faults, `axe at ${page.url()}`).toEqual([])
}
