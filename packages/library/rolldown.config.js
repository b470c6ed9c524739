import { defineConfig } from 'rolldown'
import { dts } from 'rolldown-plugin-dts'

// `playuniare/core`, `/client` and `/hex`, with their declarations. The workspace's packages are bundled in.
export default defineConfig({
  input: { core: 'src/core.ts', client: 'src/client.ts', hex: 'src/hex.ts' },
  platform: 'neutral',
  external: [/^zod/, 'socket.io-client'],
  plugins: [dts({ tsc: { eager: true } })],
  output: { dir: '../../dist/library', cleanDir: true },
})
