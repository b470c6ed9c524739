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

  // The log does not say who made a move, so this counts anyone's. The server refuses if the seat has none.
  const hasStandingMove = computed(() => {
    const { source, room, history, undoneMoves } = store
    if (!source || !room) return false
    const last = history.findLast((entry) => !undoneMoves.has(entry.seq) && isMove(source.game, entry))
    return last !== undefined && last.seq > room.statusSeq && !undoPoliciesOf(source.game, last).includes('never')
  })
  const canUndo = computed(
    () => store.canAct && !isWaiting.value && (hasStandingMove.value || store.pending.length > 0),
  )

  function undo(): void {
    if (canUndo.value) void store.send({ type: 'undo-requested' })
  }
  return { canUndo, undo }
}
