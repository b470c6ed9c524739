import { type AnyGame, isRoomEvent, type RoomEvent, type Typed, type UndoPolicy } from '@playuniare/core/engine'
import type { HistoryEntry } from '@playuniare/core/protocol'

/** `seen`: it was taken back, but had already shown someone something. */
export type Undoing = 'undone' | 'seen'

export function undoPoliciesOf(game: AnyGame, { events }: HistoryEntry): UndoPolicy[] {
  return events.map((event) => (isRoomEvent(event) ? 'none' : game.undoPolicy(event)))
}

export function isMove(game: AnyGame, entry: HistoryEntry): boolean {
  return undoPoliciesOf(game, entry).some((policy) => policy !== 'none')
}

export function isRewind(event: Typed): event is RoomEvent & { type: 'game-rewound' } {
  return event.type === 'game-rewound'
}

/** The moves of a log that were later taken back, by seq. */
export function findUndoneMoves(game: AnyGame, entries: readonly HistoryEntry[]): Map<number, Undoing> {
  const undone = new Map<number, Undoing>()
  const standing: HistoryEntry[] = []
  for (const entry of entries) {
    const rewind = entry.events.find(isRewind)
    if (!rewind) {
      standing.push(entry)
      continue
    }
    for (const earlier of standing.splice(standing.findLastIndex(({ seq }) => seq < rewind.fromSeq) + 1)) {
      if (isMove(game, earlier)) undone.set(earlier.seq, rewind.revealingSeqs.includes(earlier.seq) ? 'seen' : 'undone')
    }
  }
  return undone
}
