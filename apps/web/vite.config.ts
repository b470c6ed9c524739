import { fileURLToPath } from 'node:url'
import tailwind from '@tailwindcss/vite'
import vue from '@vitejs/plugin-vue'
import icons from 'unplugin-icons/vite'
import { defineConfig, loadEnv } from 'vite'
import { compression } from 'vite-plugin-compression2'
import { defaults } from '../server/src/platform/defaults.ts'
import { checkChunks, chunkGroups } from './chunks.ts'
import { dungeonIcons } from './dungeon-icons.ts'

const settings = loadEnv('development', fileURLToPath(new URL('../..', import.meta.url)), 'PLAYUNIARE_PORT')
const server = `http://127.0.0.1:${settings.PLAYUNIARE_PORT || defaults.port}`

// Vite follows the shell's NODE_ENV, and would give whoever has set it the larger and slower development form of Vue.
if (process.argv.includes('build')) process.env.NODE_ENV = 'production'

export default defineConfig({
  plugins: [
    vue(),
    tailwind(),
    icons({ compiler: 'vue3' }),
    dungeonIcons(),
    checkChunks(),
    compression({ include: /^assets\/.*\.(js|css)$/, threshold: 1000 }),
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  define: { __VUE_OPTIONS_API__: false, __VUE_I18N_FULL_INSTALL__: false, __VUE_I18N_LEGACY_API__: false },
  build: {
    // What Tailwind needs. `public/check-browser.js` tells older browsers so.
    target: ['chrome111', 'firefox128', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Nothing is inlined, so the content security policy need not allow `data:` fonts.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    reportCompressedSize: false,
    // The dungeon's content is 1 MB, and only its own pages load it. `chunks.ts` guards what every page waits for.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
  server: {
    proxy: {
      '/api': { target: server },
      '/card-assets': { target: server },
      '/socket.io': { target: server, ws: true },
    },
  },
})
