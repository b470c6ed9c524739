import { defineConfig } from '@playwright/test'
import tests from '../../playwright.config'

// Playwright only runs these tests and starts their server. WebDriver works the browsers.
export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'journey.ts',
  outputDir: '../../test-results',
  timeout: 240_000,
  workers: 1,
  globalSetup: undefined,
})
