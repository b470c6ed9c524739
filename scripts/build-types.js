// Writes the declarations of `playuniare/core` and `playuniare/client` to dist/types.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const types = join(root, 'dist/types')
const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc')

rmSync(types, { recursive: true, force: true })
execFileSync(process.execPath, [compiler, '--project', 'apps/server/tsconfig.library.json'], {
  cwd: root,
  stdio: 'inherit',
})

/** The declaration file that an import names, without its extension; undefined for a published package. */
function locate(specifier, folder) {
  if (specifier.startsWith('.')) {
    const path = resolve(folder, specifier)
    return existsSync(`${path}.d.ts`) ? path : join(path, 'index')
  }
  const [, name, subpath] = /^@playuniare\/(\w+)(.*)$/.exec(specifier) ?? []
  if (!name) return undefined
  const { exports } = JSON.parse(readFileSync(join(root, 'packages', name, 'package.json'), 'utf8'))
  return join(types, 'packages', name, exports[`.${subpath}`].replace(/\.ts$/, ''))
}

// The workspace's packages are not published, and Node's resolution wants every extension spelled out.
for (const name of readdirSync(types, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const file = join(types, name)
  const text = readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])[^'"]+/g, (specifier) => {
    const target = locate(specifier, dirname(file))
    return target ? `./${relative(dirname(file), target).replaceAll('\\', '/')}.js` : specifier
  })
  writeFileSync(file, text)
}
