// Part of the build: broken content stops it, with the name of the entry.
import { createRequire } from 'node:module'
import { checkContent } from '../packages/core/src/dungeon/content/check-content'

const { icons } = createRequire(new URL('../apps/web/package.json', import.meta.url))(
  '@iconify-json/game-icons/icons.json',
)

const problems = await import('../packages/core/src/dungeon/content/content').then(
  ({ content }) => checkContent(content, (name) => name in icons),
  (error: Error) => [error.message],
)
for (const problem of problems) console.error(problem)
process.exitCode = problems.length > 0 ? 1 : 0
