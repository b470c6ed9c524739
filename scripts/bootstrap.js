// Runs a workspace script on a machine that has only Node and npm: fetches the pinned pnpm, installs, then runs it.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))

function runPnpm(...pnpmArguments) {
  const { status, error } = spawnSync(
    'npm',
    ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm', ...pnpmArguments],
    // On Windows npm is a batch file, which only a shell can start.
    { cwd: root, stdio: 'inherit', shell: process.platform === 'win32' },
  )
  if (error) console.error(`Could not run npm: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

runPnpm('install', '--frozen-lockfile')
for (const script of process.argv.slice(2)) runPnpm('run', script)
