// Checks the built `playuniare island inspect` against a JSON Lines file whose positions carry their `expected` facts.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'

const [, , file] = process.argv
const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url))
const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const sorted = (lists) => lists.map((keys) => keys.toSorted())
const inOrder = (facts) => ({
  ...facts,
  settlementSites: sorted(facts.settlementSites),
  roadSites: sorted(facts.roadSites),
})

const positions = parseLines(readFileSync(file, 'utf8'))
const answers = parseLines(
  execFileSync(process.execPath, [cli, 'island', 'inspect', file], { encoding: 'utf8', maxBuffer: 1e9 }),
)
const wrong = positions.flatMap(({ expected }, index) =>
  answers[index] && isDeepStrictEqual(inOrder(answers[index]), inOrder(expected)) ? [] : index + 1,
)
console.log(`${positions.length - wrong.length} of ${positions.length} island positions match`)
if (wrong.length > 0) {
  console.error(`Wrong on lines ${wrong.join(', ')}`)
  process.exitCode = 1
}
