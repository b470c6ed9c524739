// Runs a workspace script on a machine that has only Node and npm: fetches the pinned pnpm, installs, then runs it.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'

const root = new URL('..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
const { values, positionals: scripts } = parseArgs({
  options: { 'with-bench': { type: 'boolean' } },
  allowPositionals: true,
})
const isWithBench = values['with-bench']
const isPreparing = process.env.npm_lifecycle_event === 'prepare'

// `prepare` builds the package for `npm pack` and for an install from git. But every `pnpm install` runs it too,
// the one below included, and those want no build.
const isUnderPnpm = process.env.PLAYUNIARE_BOOTSTRAP || process.env.npm_config_user_agent?.startsWith('pnpm')
if (isPreparing && isUnderPnpm) process.exit(0)

function runPnpm(...pnpmArguments) {
  const { status, error } = spawnSync(
    'npm',
    ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm', ...pnpmArguments],
    {
      cwd: root,
      // `npm pack --dry-run` would pass its flag down to the npm that fetches pnpm.
      env: { ...process.env, PLAYUNIARE_BOOTSTRAP: '1', npm_config_dry_run: 'false' },
      // The output of `npm pack` is the name of its file, and nothing else; the benchmark's is its figures.
      stdio: ['inherit', isPreparing || isWithBench ? process.stderr : 'inherit', 'inherit'],
      // On Windows npm is a batch file, which only a shell can start.
      shell: process.platform === 'win32',
    },
  )
  if (error) console.error(`Could not run npm: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

// The benchmark's peers are large, and nothing else needs them.
runPnpm('install', '--frozen-lockfile', ...(isWithBench ? [] : ['--filter', '!@playuniare/bench']))
for (const script of scripts) runPnpm('run', script)
