import { defineConfig } from 'rolldown'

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
  // boardgame.io names its entry points by folder, which Node's `import` cannot resolve.
  external: (id) => /^[\w@]/.test(id) && !/^(@playuniare\/|src\/)/.test(id),
  output: {
    dir: 'dist',
    cleanDir: true,
    paths: (id) => id.replace(/^boardgame\.io\/(\w+)$/, 'boardgame.io/dist/cjs/$1.js'),
  },
})
