import Table from 'cli-table3'
import { type Capacity, P99_LIMIT_MS } from '../measures/capacity'
import type { Comparison } from '../measures/comparison'
import type { Figures } from '../measures/figures'
import type { IdleServer } from '../measures/idle'
import type { SoakSample } from '../measures/soak'
import type { Stalls } from '../stalls/measure-stalls'
import type { PairedRound } from '../stalls/tournaments'
import type { Ratio } from './ratios'

export const figureTitles: [keyof Figures, string][] = [
  ['cpuMicroseconds', 'CPU µs an action, flat out'],
  ['humanPaceCpuMicroseconds', 'CPU µs an action, human pace'],
  ['medianLatencyMs', 'Median ms to the opponent'],
  ['opponentBytes', 'Bytes to the opponent'],
  ['heapKilobytes', 'Heap KB a room'],
  ['rssKilobytes', 'RSS KB a room'],
]

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })
export const formatFigure = (value: number): string => threeDigits.format(value)

function formatRatio(ratio: number): string {
  return ratio < 0.5 ? `1/${formatFigure(1 / ratio)}` : `${formatFigure(ratio)}×`
}

function tabulate(head: string[], rows: (string | number)[][]): string {
  const table = new Table({ head, style: { head: [], border: [], compact: true } })
  table.push(...rows.map((row) => row.map((cell) => (typeof cell === 'number' ? formatFigure(cell) : cell))))
  return table.toString()
}

export function comparisonTables({ syncMs, standings }: Comparison, ratios: Ratio[]): string {
  return [
    `Play Uniare stores every action; a sync of this disk takes ${formatFigure(syncMs)} ms. The others store nothing.`,
    tabulate(
      ['Server', ...figureTitles.map(([, title]) => title.replace(/(.{6,16}) /, '$1\n'))],
      standings.map(({ name, figures }) => [name, ...figureTitles.map(([figure]) => figures[figure])]),
    ),
    tabulate(
      ['Measure', 'Ratio'],
      ratios.map(({ measure, ratio }) => [measure, formatRatio(ratio)]),
    ),
  ].join('\n')
}

export function cpuTable(servers: { name: string; cpuMicroseconds: number; relayRatio: number }[]): string {
  return tabulate(
    ['Server', 'CPU µs an action, flat out', 'Against the relay'],
    servers.map(({ name, cpuMicroseconds, relayRatio }) => [name, cpuMicroseconds, formatRatio(relayRatio)]),
  )
}

export function capacityTable({ rooms, steps }: Capacity): string {
  const table = tabulate(
    ['Rooms', 'Median ms', 'p99 ms', 'CPU %', 'RSS MB', 'Generator p99 ms'],
    steps.map((step) => [
      step.rooms,
      step.medianMs,
      step.p99Ms,
      step.cpuPercent,
      step.rssMegabytes,
      step.generatorP99Ms,
    ]),
  )
  return `${table}\nHeld with p99 under ${P99_LIMIT_MS} ms: ${rooms} rooms`
}

export function soakTable(samples: SoakSample[]): string {
  return tabulate(
    ['Minute', 'Actions', 'Games', 'Heap MB', 'RSS MB'],
    samples.map((sample) => [sample.minute, sample.actions, sample.games, sample.heapMegabytes, sample.rssMegabytes]),
  )
}

export function idleTable(servers: IdleServer[]): string {
  return tabulate(
    ['Server', 'RSS MB'],
    servers.map(({ name, rssMegabytes }) => [name, rssMegabytes]),
  )
}

export function pairingTable(rounds: PairedRound[]): string {
  return tabulate(
    ['Round', 'Players', 'Paired, ms', 'Longest wait in another room, ms'],
    rounds.map(({ round, playerCount, pairingMs, otherRoomMs }) => [
      round,
      playerCount,
      Math.round(pairingMs),
      Math.round(otherRoomMs),
    ]),
  )
}

export function stallTable({ stalls, refusedCommands }: Stalls): string {
  const table = tabulate(
    ['Asked for', 'Longest stall, CPU ms'],
    stalls.map(({ name, stallMs }) => [name, Math.round(stallMs)]),
  )
  return `${table}\nMeasured only as far as their refusal: ${refusedCommands.join(', ') || 'none'}`
}
