import { setTimeout } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { useBuiltCli } from '../built-cli'
import { startTwoNodes } from '../failover'
import { usePostgres } from '../shared-postgres'

const GAME_COUNT = 20
const ROUND_COUNT = 10
/** Longer than nginx shuns a failed node. */
const REST_MS = 4000
const cli = useBuiltCli()
const postgres = usePostgres()

function expectWithin(limitSeconds: number, times: number[]) {
  const sorted = times.toSorted((left, right) => left - right)
  process.stdout.write(`Seconds: ${sorted.map((seconds) => seconds.toFixed(1)).join(' ')}\n`)
  expect(sorted.at(-1)).toBeLessThan(limitSeconds)
}

it('has every player moving again within 5 seconds of a node’s death', async () => {
  const site = await startTwoNodes(cli, await postgres(), GAME_COUNT)
  const times = []
  for (let round = 1; round <= ROUND_COUNT; round++) {
    const { node, seconds } = await site.killOne()
    times.push(seconds)
    await node.start()
    await setTimeout(REST_MS)
    await site.expectDraws(round)
  }
  expectWithin(5, times)
})

it('has every player moving again within 15 seconds of a node’s hanging', async () => {
  const site = await startTwoNodes(cli, await postgres(), GAME_COUNT)
  const times = []
  for (let round = 1; round <= ROUND_COUNT; round++) {
    const { node, seconds } = await site.hangOne()
    times.push(seconds)
    node.child.kill('SIGCONT')
    await setTimeout(REST_MS)
    await site.drawEverywhere()
    await site.expectDraws(2 * round)
  }
  expectWithin(15, times)
})
