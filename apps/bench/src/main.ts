import { writeFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { pathToFileURL } from 'node:url'
import { InvalidArgumentError, program } from 'commander'
import { colyseus } from './contenders/colyseus'
import { playuniare } from './contenders/playuniare'
import { relay } from './contenders/relay'
import { measureCapacity } from './measures/capacity'
import { compare } from './measures/comparison'
import { measureCpu } from './measures/figures'
import { IDLE_LIMIT_MB, measureIdle } from './measures/idle'
import { FULL, TRIAL } from './measures/scale'
import { RSS_RISE_LIMIT_PERCENT, rssRisePercent, soak, WARM_UP_MINUTES } from './measures/soak'
import { drawChart } from './report/chart'
import { listRatios } from './report/ratios'
import {
  capacityTable,
  comparisonTables,
  cpuTable,
  idleTable,
  pairingTable,
  soakTable,
  stallTable,
} from './report/tables'
import { slowSyncSettings } from './slow-sync'
import { HEAP_MB, measureStalls, STALL_LIMIT_MS } from './stalls/measure-stalls'
import { measurePairing, PAIRING_LIMIT_MS } from './stalls/tournaments'

const OLDEST_NODE_FOR_COLYSEUS = 22
const machine = { node: process.versions.node, cores: availableParallelism(), processor: cpus()[0]?.model }

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.')
  return Number(text)
}

function risingCounts(text: string): number[] {
  return [...new Set(text.split(',').map(count))].sort((left, right) => left - right)
}

// Progress goes to standard error, so that `--json` can be piped.
const showProgress = (step: string): void => console.error(step)

function print(result: object, table: string): void {
  const heading = `Node ${machine.node} on ${machine.cores} cores of ${machine.processor}`
  console.log(program.opts().json ? JSON.stringify({ machine, ...result }, null, 2) : `${heading}\n${table}`)
}

program
  .name('npm run bench --')
  .option('--json', 'print JSON instead of tables')
  .configureHelp({ showGlobalOptions: true })

program
  .command('compare', { isDefault: true })
  .description('Play Uniare beside Colyseus, boardgame.io and a bare Socket.IO relay')
  .option('--chart <file>', 'also write the chart, as SVG')
  .option('--trial', 'only show that everything runs')
  .action(async ({ chart, trial }: { chart?: string; trial?: true }) => {
    if (!trial && parseInt(machine.node) < OLDEST_NODE_FOR_COLYSEUS) {
      program.error(`Colyseus needs Node ${OLDEST_NODE_FOR_COLYSEUS} or later, and this is ${machine.node}`)
    }
    const comparison = await compare(trial ? TRIAL : FULL, showProgress)
    const ratios = listRatios(comparison)
    print({ ...comparison, ratios }, comparisonTables(comparison, ratios))
    if (chart) writeFileSync(chart, drawChart(comparison.standings))
  })

program
  .command('cpu')
  .description('the CPU of an action, flat out, against the bare relay and, from Node 22, Colyseus')
  .argument('[builds...]', 'the dist/cli.js of other builds, to measure in the same run')
  .option('--postgres <url>', 'use this database, which keeps the rooms, instead of SQLite')
  .action(async (builds: string[], { postgres }: { postgres?: string }) => {
    const settings: Record<string, string> = postgres ? { PLAYUNIARE_DATABASE_URL: postgres } : {}
    const others = builds.map((name) => ({ ...playuniare(settings), name, script: pathToFileURL(name) }))
    const peers = parseInt(machine.node) < OLDEST_NODE_FOR_COLYSEUS ? [] : [colyseus(true)]
    const contenders = [relay, ...peers, playuniare(settings), ...others]
    const costs = await measureCpu(
      contenders.map((contender) => () => contender),
      FULL,
    )
    const servers = contenders.map(({ name }, place) => {
      const cpuMicroseconds = costs[place] ?? NaN
      return { name, cpuMicroseconds, relayRatio: cpuMicroseconds / (costs[0] ?? NaN) }
    })
    print({ servers }, cpuTable(servers))
  })

program
  .command('capacity')
  .description('how many rooms Play Uniare holds at a human pace')
  .option('--rooms <counts>', 'the steps', risingCounts, [1000, 2000, 3000, 4000, 5000, 6000, 7000, 8000])
  .option('--sync-ms <ms>', 'slow every sync of the SQLite disk by this much', count)
  .option('--postgres <url>', 'use this database, which keeps the rooms, instead of SQLite')
  .option('--nodes <count>', 'servers that share the PostgreSQL database', count, 1)
  .action(async (options: { rooms: number[]; syncMs?: number; postgres?: string; nodes: number }) => {
    const { rooms: roomCounts, syncMs, postgres, nodes: nodeCount } = options
    if (nodeCount > 1 && !postgres) program.error('Several nodes need --postgres')
    if (syncMs && postgres) program.error('--sync-ms slows SQLite alone')
    const contender = playuniare({
      ...(syncMs && slowSyncSettings(syncMs)),
      ...(postgres && { PLAYUNIARE_DATABASE_URL: postgres }),
    })
    const capacity = await measureCapacity(contender, { nodeCount, roomCounts }, showProgress)
    print(capacity, capacityTable(capacity))
  })

program
  .command('soak')
  .description('the memory of Play Uniare while games come and go')
  .option('--minutes <count>', 'how long', count, 60)
  .option('--rooms <count>', 'how many at once', count, 500)
  .action(async ({ minutes, rooms: roomCount }: { minutes: number; rooms: number }) => {
    const samples = await soak(playuniare(), { minutes, roomCount }, showProgress)
    const risePercent = rssRisePercent(samples)
    print({ samples, risePercent }, soakTable(samples))
    if (risePercent === undefined) return
    const verdict = `After minute ${WARM_UP_MINUTES}, RSS rose by at most ${risePercent.toFixed(1)}%`
    if (risePercent > RSS_RISE_LIMIT_PERCENT) program.error(verdict)
    showProgress(verdict)
  })

program
  .command('idle')
  .description('the memory of Play Uniare with nobody playing')
  .action(async () => {
    const servers = await measureIdle()
    print({ servers }, idleTable(servers))
    if (servers.some(({ rssMegabytes }) => rssMegabytes > IDLE_LIMIT_MB)) program.error(`Over ${IDLE_LIMIT_MB} MB`)
  })

program
  .command('stalls')
  .description(`the longest that any request holds the event loop, with a heap of ${HEAP_MB} MB (Linux)`)
  .action(async () => {
    const result = await measureStalls(showProgress)
    print(result, stallTable(result))
    const faults = [
      ...result.missedRoutes.map((route) => `Not measured: ${route}`),
      ...result.stalls.flatMap(({ name, stallMs }) =>
        stallMs > STALL_LIMIT_MS ? `Over ${STALL_LIMIT_MS} ms: ${name}` : [],
      ),
    ]
    if (faults.length > 0) program.error(faults.join('\n'))
  })

program
  .command('pairing')
  .description('how long each round of the largest Swiss tournament takes to pair, and what other rooms notice (Linux)')
  .option('--largest-decks', 'enter decks of 200 different cards, in place of a usual deck', false)
  .action(async (decks: { largestDecks: boolean }) => {
    const { rounds, stalls } = await measurePairing(decks)
    print(
      { rounds, stalls },
      `${pairingTable(rounds)}\n${stallTable({ stalls, missedRoutes: [], refusedCommands: [] })}`,
    )
    if (rounds.some(({ pairingMs }) => pairingMs > PAIRING_LIMIT_MS))
      program.error(`A round took over ${PAIRING_LIMIT_MS} ms`)
    if (stalls.some(({ stallMs }) => stallMs > STALL_LIMIT_MS)) program.error(`A stall passed ${STALL_LIMIT_MS} ms`)
  })

// Exiting, unlike dying of the signal, removes the data folders.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1))
await program
  .parseAsync()
  .catch((error: unknown) => program.error(error instanceof Error ? error.message : String(error)))
// The peers' clients leave timers running.
process.stdout.write('', () => process.exit(0))
