import { defineConfig } from '@playwright/test'
import { chromiumLaunchOptions } from './e2e/harness/chromium'

export default defineConfig({
  testDir: 'e2e',
  // Tests wait on conditions; these only end one that hangs.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  grepInvert: process.env.PLAYUNIARE_LONG_TESTS || process.env.PLAYUNIARE_SCREENSHOTS ? undefined : /@long/,
  reporter: 'list',
  globalSetup: './e2e/harness/check-chromium.ts',
  use: { launchOptions: chromiumLaunchOptions, actionTimeout: 20_000, screenshot: 'only-on-failure' },
})
