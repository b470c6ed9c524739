import { rmSync } from 'node:fs'
import { defineConfig } from 'rolldown'

const chunkFolder = new URL('../../dist/server', import.meta.url)

export default defineConfig({
  input: {
    cli: 'src/cli/main.ts',
    decoder: 'src/platform/decoder-main.ts',
    'reader-thread': 'src/games/cards/reader-thread-main.ts',
    'pairing-thread': 'src/club/tournaments/pairing-thread-main.ts',
  },
  platform: 'node',
  // The SQLite driver and the image library are native, and installed beside the bundle. The others are optional, and asked for in a try.
  external: [/^libsql/, 'sharp', 'pg-native', 'bufferutil', 'utf-8-validate', 'supports-color'],
  // The web app is built into the same folder, so only the server's own chunks are cleared.
  plugins: [{ name: 'clear-chunks', renderStart: () => rmSync(chunkFolder, { recursive: true, force: true }) }],
  output: {
    dir: '../../dist',
    // The file of a thread or a process lies beside the chunk that starts it.
    entryFileNames: ({ name }) => (name === 'cli' ? 'cli.js' : 'server/[name].js'),
    chunkFileNames: 'server/[name].js',
  },
})
