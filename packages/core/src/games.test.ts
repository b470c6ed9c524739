import { readdirSync, readFileSync } from 'node:fs'
import typescript from 'typescript'
import { expect, it } from 'vitest'
import { gameIds, isGameId, loadGame } from './games'

const ROOT = new URL('../../../', import.meta.url)

/** The games that a source names in a string. Comments and identifiers do not count. */
function gamesNamedIn(source: string) {
  const named = []
  const visit = (node) => {
    if (typescript.isStringLiteralLike(node) && isGameId(node.text)) named.push(node.text)
    typescript.forEachChild(node, visit)
  }
  visit(typescript.createSourceFile('source.ts', source, typescript.ScriptTarget.Latest))
  return named
}

it.each(gameIds)('%s is listed under its own id, and is found in any kind of quotes', async (id) => {
  expect((await loadGame(id))?.id).toBe(id)
  expect(gamesNamedIn(`if (game === '${id}') run("${id}", \`${id}\`, ${id}) // '${id}'`)).toEqual([id, id, id])
})

it.each([
  'packages/core/src/engine/',
  'packages/core/src/protocol/',
  'packages/core/src/tournament/',
  'packages/client/src/',
  'apps/server/src/club/tournaments/',
  'apps/server/src/rooms/',
  'apps/server/src/realtime/',
  'apps/server/src/storage/',
])('%s names no game', (path) => {
  const folder = new URL(path, ROOT)
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => file.endsWith('.ts') && !/\.test\.ts$|\btesting\b/.test(file),
  )
  expect(files).not.toEqual([])
  const mentions = files.flatMap((file) =>
    gamesNamedIn(readFileSync(new URL(file, folder), 'utf8')).map((id) => `${file}: ${id}`),
  )
  expect(mentions).toEqual([])
})
