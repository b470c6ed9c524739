import type { HistoryEntry } from '@playuniare/core/protocol'
import { computed, type ComputedRef } from 'vue'
import { isMove, undoPoliciesOf } from '../log/history'
import { useRoomStore } from '../store'

interface Undo {
  canUndo: ComputedRef<boolean>
  /** Takes back this seat's last move, or asks to. */
  undo(): void
}

export function useUndo(): Undo {
  const store = useRoomStore()
  const isWaiting = computed(
    () => store.room?.requests.some(({ kind, seat }) => kind === 'undo' && seat === store.seat) ?? false,
  )

  // The log does not say who made a move, so anyone's counts unless the game can tell. The server has the last word.
  const hasStandingMove = computed(() => {
    const { source, room, history, undoneMoves, seat } = store
    if (!source || !room || seat === null) return false
    const isFinal = (entry: HistoryEntry): boolean =>
      entry.seq <= room.statusSeq || undoPoliciesOf(source.game, entry).includes('never')
    const isOwnMove = (entry: HistoryEntry): boolean =>
      !undoneMoves.has(entry.seq) && isMove(source.game, entry) && (source.screens.mayBeMoveOf?.(entry, seat) ?? true)
    const last = history.findLast((entry) => isFinal(entry) || isOwnMove(entry))
    return last !== undefined && !isFinal(last)
  })
  const canUndo = computed(
    () => store.canAct && !isWaiting.value && (hasStandingMove.value || store.pending.length > 0),
  )

  function undo(): void {
    if (canUndo.value) void store.send({ type: 'undo-requested' })
  }
  return { canUndo, undo }
}
