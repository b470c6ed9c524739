// Follows docs/new-game.md, block by block, in a copy of the repository. Its last block builds the game and plays it.
import { execFileSync, execSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const copy = mkdtempSync(join(tmpdir(), 'playuniare-new-game-'))
const run = (command) => execSync(command, { cwd: copy, stdio: 'inherit' })

/** The first line of a block names its file, in a comment. */
function split(block) {
  const [comment, ...lines] = block.split('\n')
  return { path: join(copy, comment.split(' ')[1]), lines }
}

function writeFile({ path, lines }) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, lines.join('\n'))
}

function addLine({ path, lines }) {
  const [before, added] = lines.map((line) => `${line.slice(1)}\n`)
  const text = readFileSync(path, 'utf8')
  if (!text.includes(before)) throw new Error(`${path} has no line ${before}`)
  writeFileSync(path, text.replace(before, before + added))
}

try {
  const files = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard'], { encoding: 'utf8' })
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, join(copy, file))
  run("pnpm install --frozen-lockfile --prefer-offline --filter '!@playuniare/bench'")
  for (const [, language, block] of readFileSync('docs/new-game.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)) {
    if (language === 'sh') run(`set -e\n${block}`)
    else if (language === 'diff') addLine(split(block))
    else writeFile(split(block))
  }
} finally {
  rmSync(copy, { recursive: true, force: true })
}
