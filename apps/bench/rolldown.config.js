import { defineConfig } from 'rolldown'
import manifest from './package.json' with { type: 'json' }

// What only the workspace's packages depend on is not installed here, so it is bundled with them.
const installed = Object.keys(manifest.devDependencies).filter((name) => !name.startsWith('@playuniare/'))

// Built, so that no server runs under a TypeScript loader. The peers' packages are loaded as npm ships them.
export default defineConfig({
  input: {
    main: 'src/main.ts',
    probe: 'src/probe.ts',
    'relay-server': 'src/contenders/relay/server.ts',
    'colyseus-server': 'src/contenders/colyseus/server.ts',
    'boardgame-server': 'src/contenders/boardgame/server.ts',
  },
  platform: 'node',
  external: (id) => installed.some((name) => id === name || id.startsWith(`${name}/`)),
  output: {
    dir: 'dist',
    cleanDir: true,
    // boardgame.io names its entry points by folder, which Node's `import` cannot resolve.
    paths: (id) => id.replace(/^boardgame\.io\/(\w+)$/, 'boardgame.io/dist/cjs/$1.js'),
  },
})
