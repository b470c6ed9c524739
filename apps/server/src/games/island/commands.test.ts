import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BOT_LEVELS, MAX_SEATS, topologyOf } from '@playuniare/core/island'
import { expect, it } from 'vitest'
import { useBuiltCli } from '../../testing/built-cli'
import { temporaryFolder } from '../../testing/test-server'

const cli = useBuiltCli()
const position = {
  tiles: topologyOf({ board: null })
    .tiles.map(({ hex, key }) => ({
      ...hex,
      ...(key === '0,0' ? { terrain: 'hills', number: 5 } : { terrain: 'desert' }),
    }))
    .reverse(),
  harbors: [{ edge: '0,0,NW', resource: 'ore' }],
  robber: '2,0',
  buildings: [{ vertex: '0,0,N', seat: 0, kind: 'city' }],
  roads: [{ edge: '0,0,NE', seat: 0 }],
}

function inspect(...lines: string[]) {
  const file = join(temporaryFolder(), 'positions.jsonl')
  writeFileSync(file, `\ufeff${lines.join('\r\n')}`, 'utf16le')
  return cli.run(['island', 'inspect', file], {})
}

it('prints a position’s facts, from a file as Windows saves it', async () => {
  expect(JSON.parse((await inspect(JSON.stringify(position), '')).stdout)).toMatchObject({
    longestRoadLength: [1],
    settlementSites: [[]],
    roadSites: [['0,-1,E', '0,-1,SE', '0,0,E', '1,-1,SE']],
    production: { 5: [{ brick: 2 }], 6: [{}] },
    tradeRates: [{ ore: 2, wool: 4 }],
  })
})

it('names the line and the cause of a bad position', async () => {
  const { stderr, exitCode } = await inspect(
    JSON.stringify(position),
    '',
    JSON.stringify({ ...position, robber: '9,9' }),
  )
  expect([stderr, exitCode]).toEqual(['error: Line 3: robber: The island has no hex "9,9"\n', 1])
})

it('simulates the same games for the same seed, and names an unknown bot', async () => {
  const simulate = (bots) =>
    cli.run(['simulate', 'island', '--games', '6', '--seed', '3', '--bots', bots, '--json'], {})
  const [first, second] = [
    JSON.parse((await simulate('random,hard')).stdout),
    JSON.parse((await simulate('random,hard')).stdout),
  ]
  expect(first).toEqual({
    games: 6,
    finished: 6,
    wins: [0, 6],
    meanTurns: second.meanTurns,
    meanTrades: second.meanTrades,
    gamesPerSecond: expect.any(Number),
  })
  expect((await simulate('hard,genius')).stderr).toContain('There is no bot "genius"')
})

it('names every bot, and how many may play, in its help', async () => {
  const { stdout } = await cli.run(['simulate', 'island', '--help'], {})
  const levels = `${BOT_LEVELS.slice(0, -1).join(', ')} and ${BOT_LEVELS.at(-1)}`
  expect(stdout.replace(/\s+/g, ' ')).toContain(`2 to ${MAX_SEATS} of ${levels}`)
})
