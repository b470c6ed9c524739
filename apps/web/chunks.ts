import { gzipSync } from 'node:zlib'
import type { Plugin, Rolldown } from 'vite'

/** The script that every page waits for, gzipped. With the pictures of its tiles, the home page then stays under 170 KB. */
const FIRST_SCRIPT_BUDGET_BYTES = 160_000
/** A game's rules and content load with its first room. */
const NOT_IN_FIRST_SCRIPT = /packages\/core\/src\/(cards|island|dungeon)\/|virtual:dungeon-icons/
/** Its model alone is 800 KB. */
const SERVER_ONLY = /node_modules\/jschardet\//

const anyOf = (...paths: string[]): RegExp => new RegExp(paths.join('|'))

/**
 * Left alone, the bundler makes a file of whatever two pages share, and a dealt hand takes over a hundred requests, six at a
 * time. These gather the steps of a first visit. Each takes what it names, and all that this imports and no earlier one took.
 */
export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  // Reka's toasts import the code that places pop-ups, and never run it.
  {
    name: 'start',
    tags: ['$initial'],
    test: (id) => !/Popper|floating-ui/.test(id),
    includeDependenciesRecursively: false,
  },
  { name: 'home-pictures', test: anyOf('TilePicture') },
  {
    name: 'controls',
    test: anyOf(
      'web/src/components/',
      'web/src/platform/',
      'NameDialog',
      'core/src/protocol/',
      'engine/random',
      '/reka-ui/',
      '/@lucide/',
      '/es-toolkit/',
      'export-helper',
    ),
  },
  // Without the socket, which solo play does not need.
  { name: 'room', test: anyOf('web/src/room/(?!online/)', 'client/src/room-client') },
  { name: 'decks', test: anyOf('views/ImportView') },
  { name: 'card-table', test: anyOf('games/cards/screens', 'core/src/cards/game') },
  { name: 'solo', test: anyOf('views/SoloView') },
]

/** Fails the build if the first script has grown too large, or if a script holds what it must not. */
export function checkChunks(): Plugin {
  return {
    name: 'check-chunks',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      const first = new Set(chunks.filter(({ isEntry }) => isEntry))
      // The loop also visits the chunks that it adds.
      for (const { imports } of first)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk)

      const findModule = (among: Rolldown.OutputChunk[], pattern: RegExp): string | undefined =>
        among.flatMap(({ moduleIds }) => moduleIds).find((id) => pattern.test(id))
      const serverOnly = findModule(chunks, SERVER_ONLY)
      if (serverOnly) this.error(`${serverOnly} belongs on the server only`)
      const early = findModule([...first], NOT_IN_FIRST_SCRIPT)
      if (early) this.error(`${early} is in the first script, and must be loaded with its game`)

      const bytes = [...first].reduce((sum, { code }) => sum + gzipSync(code).length, 0)
      const size = `The first script is ${bytes} bytes gzipped, and may be ${FIRST_SCRIPT_BUDGET_BYTES}`
      if (bytes > FIRST_SCRIPT_BUDGET_BYTES) this.error(size)
      this.info(size)
    },
  }
}
