import { median } from 'simple-statistics'
import type { ByAge } from '../measures/aging'
import type { Comparison, contenders } from '../measures/comparison'
import type { Figures } from '../measures/figures'

export interface Ratio {
  measure: string
  /** Ours over theirs; lower is better. */
  ratio: number
}

export function listRatios({ standings, aging }: Comparison): Ratio[] {
  const roundsOf = (id: keyof typeof contenders): Figures[] =>
    standings.find((standing) => standing.id === id)?.rounds ?? []
  // Within each round, since the machine's speed differs between them.
  const against = (id: keyof typeof contenders, name: keyof Figures): number =>
    median(roundsOf('playuniare').map((ours, round) => ours[name] / (roundsOf(id)[round]?.[name] ?? NaN)))
  const growth = ({ young, old }: ByAge): number => old / young
  return [
    {
      measure: 'CPU flat out, against boardgame.io with deltaState',
      ratio: against('boardgameDelta', 'cpuMicroseconds'),
    },
    { measure: 'CPU flat out, against Colyseus patching at once', ratio: against('colyseusAtOnce', 'cpuMicroseconds') },
    { measure: 'Latency, against default Colyseus', ratio: against('colyseusDefault', 'medianLatencyMs') },
    { measure: 'Bytes, against boardgame.io with deltaState', ratio: against('boardgameDelta', 'opponentBytes') },
    { measure: 'Heap, against Colyseus', ratio: against('colyseusAtOnce', 'heapKilobytes') },
    { measure: 'An action, in an old room against a young one', ratio: growth(aging.action) },
    { measure: 'A reconnect, in an old room against a young one', ratio: growth(aging.reconnect) },
    { measure: 'The same after a restart', ratio: growth(aging.coldReconnect) },
  ]
}
