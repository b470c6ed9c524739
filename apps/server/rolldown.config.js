import { defineConfig } from 'rolldown'

export default defineConfig({
  input: { cli: 'src/cli/main.ts' },
  platform: 'node',
  // The native SQLite driver is installed beside the bundle. The others are optional, and asked for in a try.
  external: [/^libsql/, 'pg-native', 'bufferutil', 'utf-8-validate', 'supports-color'],
  output: { dir: '../../dist', chunkFileNames: 'server/[name].js' },
})
