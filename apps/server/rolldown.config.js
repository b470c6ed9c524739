import { rmSync } from 'node:fs'
import { defineConfig } from 'rolldown'

const dist = new URL('../../dist/', import.meta.url)

export default defineConfig([
  {
    input: { cli: 'src/cli/main.ts' },
    platform: 'node',
    // The native SQLite driver is installed beside the bundle. The others are optional, and asked for in a try.
    external: [/^libsql/, 'pg-native', 'bufferutil', 'utf-8-validate', 'supports-color'],
    // The web app is built into the same folder, so only the server's own chunks are cleared.
    plugins: [
      { name: 'clear-chunks', renderStart: () => rmSync(new URL('server', dist), { recursive: true, force: true }) },
    ],
    output: { dir: '../../dist', chunkFileNames: 'server/[name].js' },
  },
  {
    input: { core: 'src/library/core.ts', client: 'src/library/client.ts' },
    platform: 'neutral',
    external: ['zod', 'socket.io-client'],
    output: { dir: '../../dist/library', cleanDir: true },
  },
])
