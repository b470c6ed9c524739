import { expect, it } from 'vitest'
import { useBuiltCli } from '../../testing/built-cli'

const cli = useBuiltCli()
const simulate = (flags: string) => cli.run(['simulate', 'dungeon', ...flags.split(' ')], {})

it('reports runs of one class as JSON', async () => {
  const { stdout, exitCode } = await simulate('--runs 3 --seed 4 --class mage --ascension 2 --json')
  const report = JSON.parse(stdout)
  expect(report).toMatchObject({ runs: 3, wins: expect.any(Number), byAscension: { 2: { runs: 3 } }, faults: [] })
  expect([exitCode, Object.keys(report.byClass)]).toEqual([0, ['mage']])
  expect(Math.min(report.fights, report.fightsPerSecond)).toBeGreaterThan(3)
})

it('reports in words, for all classes in turn', async () => {
  const { stdout } = await simulate('--runs 8 --random')
  expect(stdout).toMatch(/^0 of 8 runs won/)
  expect(stdout).toMatch(
    /Warrior +0.0% {2}0 of 2\n {2}Rogue.+\n {2}Mage.+\n {2}Archer[^]+Where most runs die.+\n {2}Act \d: [A-Z]/,
  )
  expect(stdout).toMatch(/each card is picked.+\n {2}[A-Z].+% {2}of \d+ offers; won 0.0% of \d+ runs/)
})

it.for([
  ['--class bard', /no class "bard"/],
  ['--ascension 11', /--ascension.+0 to 10/],
])('names the mistake in %s', async ([flags, message]) => {
  const { stderr, exitCode } = await simulate(flags)
  expect([exitCode, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]])
})
