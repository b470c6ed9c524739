import { fileURLToPath } from 'node:url'
import { icons } from '@iconify-json/game-icons'
import { type Plugin, runnerImport } from 'vite'
import screenIcons from './src/games/dungeon/icons.json' with { type: 'json' }

const ID = 'virtual:dungeon-icons'
const contentPath = fileURLToPath(new URL('../../packages/core/src/dungeon/content/icons.ts', import.meta.url))

function pathsOf(name: string): string[] {
  const icon = icons.icons[name]
  if (!icon) throw new Error(`The game-icons set has no "${name}"`)
  return [...icon.body.matchAll(/ d="([^"]+)"/g)].flatMap(([, path]) => path ?? [])
}

/** A module with the outlines of just those icons, out of thousands, that the dungeon's content and screens name. */
export function dungeonIcons(): Plugin {
  return {
    name: 'dungeon-icons',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return
      const { module } = await runnerImport<{ contentIcons(): string[] }>(contentPath)
      const names = [...module.contentIcons(), ...Object.values(screenIcons)]
      return `export default ${JSON.stringify(Object.fromEntries(names.map((name) => [name, pathsOf(name)])))}`
    },
  }
}
