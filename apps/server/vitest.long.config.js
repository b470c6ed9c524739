import { defineConfig } from 'vitest/config'

// Checks that take minutes, measure time or need the npm registry. Each is run by name.
export default defineConfig({
  test: {
    include: ['src/testing/long/*.check.ts'],
    testTimeout: 7_200_000,
    hookTimeout: 600_000,
    fileParallelism: false,
  },
})
