import { expect, it } from 'vitest'
import { useBuiltCli } from '../built-cli'
import { startTwoNodes } from '../failover'
import { usePostgres } from '../shared-postgres'

const cli = useBuiltCli()
const postgres = usePostgres()

it('has every player moving again within 5 seconds of a node’s death', async () => {
  const site = await startTwoNodes(cli, await postgres(), 20)
  const times = []
  for (let round = 0; round < 10; round++) {
    const { node, seconds } = await site.killOne()
    times.push(Number(seconds.toFixed(2)))
    await node.start()
    // Longer than nginx shuns a failed node.
    await new Promise((resolve) => setTimeout(resolve, 4000))
  }
  process.stdout.write(`Seconds: ${times.sort().join(' ')}\n`)
  expect(Math.max(...times)).toBeLessThan(5)
})
