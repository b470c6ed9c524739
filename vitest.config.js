import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('apps/web/src', import.meta.url)) } },
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts'],
    setupFiles: ['apps/server/src/testing/cheap-passwords.ts'],
    // By default one core is left idle, which on two cores halves the speed.
    maxWorkers: '100%',
    // Tests wait on conditions; this only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
