import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import cliBundle from '../../rolldown.config'
import { freePort } from './programs'
import { environmentWith, ServerProcess, type Settings } from './server-process'

const serverFolder = fileURLToPath(new URL('../..', import.meta.url))

/** Bundles the command line as the release does, once for a test file, so that no test runs a stale build. */
export function useBuiltCli() {
  let folder: string
  beforeAll(async () => {
    // Under node_modules, where the bundle finds the SQLite driver.
    folder = mkdtempSync(join(serverFolder, 'node_modules', '.test-build-'))
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}')
    await build({ ...cliBundle, cwd: serverFolder, plugins: [], output: { dir: folder } })
  })
  afterAll(() => rmSync(folder, { recursive: true, force: true }))

  return {
    async run(cliArguments: string[], settings: Settings) {
      const child = spawn(process.execPath, [join(folder, 'cli.js'), ...cliArguments], {
        env: environmentWith(settings),
        cwd: tmpdir(),
      })
      onTestFinished(() => void child.kill('SIGKILL'))
      const [stdout, stderr, [exitCode]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'exit'),
      ])
      return { stdout, stderr, exitCode }
    },
    /** It is killed when the test ends. */
    async serve(settings: Settings) {
      const server = new ServerProcess(join(folder, 'cli.js'), await freePort(), settings)
      onTestFinished(() => server.stop())
      return server.start()
    },
  }
}
export type BuiltCli = ReturnType<typeof useBuiltCli>
