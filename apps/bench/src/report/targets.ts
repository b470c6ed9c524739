import { median } from 'simple-statistics'
import type { ByAge } from '../measures/aging'
import type { Comparison, contenders } from '../measures/comparison'
import type { Figures } from '../measures/figures'

export interface Target {
  measure: string
  /** Ours over theirs; lower is better. */
  ratio: number
  must: number
  aim: number
  verdict: 'aim met' | 'must met' | 'missed'
}

function target(measure: string, ratio: number, must: number, aim: number): Target {
  return { measure, ratio, must, aim, verdict: ratio <= aim ? 'aim met' : ratio <= must ? 'must met' : 'missed' }
}

export function judge({ standings, aging }: Comparison): Target[] {
  const roundsOf = (id: keyof typeof contenders): Figures[] =>
    standings.find((standing) => standing.id === id)?.rounds ?? []
  // Within each round, since the machine's speed differs between them.
  const against = (id: keyof typeof contenders, name: keyof Figures): number =>
    median(roundsOf('playuniare').map((ours, round) => ours[name] / (roundsOf(id)[round]?.[name] ?? NaN)))
  const growth = ({ young, old }: ByAge): number => old / young
  return [
    target(
      'CPU flat out, against boardgame.io with deltaState',
      against('boardgameDelta', 'cpuMicroseconds'),
      1 / 5,
      1 / 8,
    ),
    target('CPU flat out, against Colyseus patching at once', against('colyseusAtOnce', 'cpuMicroseconds'), 1.8, 1.2),
    target('Latency, against default Colyseus', against('colyseusDefault', 'medianLatencyMs'), 1 / 5, 1 / 15),
    target('Bytes, against boardgame.io with deltaState', against('boardgameDelta', 'opponentBytes'), 1 / 3, 1 / 5),
    target('Heap, against Colyseus', against('colyseusAtOnce', 'heapKilobytes'), 1 / 5, 1 / 8),
    target('An action, in an old room against a young one', growth(aging.action), 1.5, 1.1),
    target('A reconnect, in an old room against a young one', growth(aging.reconnect), 1.5, 1.1),
    target('The same after a restart', growth(aging.coldReconnect), 1.5, 1.1),
  ]
}
