import { opponentOf } from '@playuniare/core/cards'
import { computed, type ComputedRef, nextTick } from 'vue'
import { useUndo } from '@/room/use-undo'
import { useRoomStore } from '@/stores/room'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import { type Action, action, offered } from './action'
import { useTurnActions } from './use-turn-actions'
import { useZoneActions } from './use-zone-actions'

/** Everything that needs no card to be chosen first. */
export function useTableActions(): ComputedRef<Action[]> {
  const store = useRoomStore()
  const { nearSeat, ownSide, send } = useTable()
  const { sheet, isGuideOpen } = useOverlays()
  const { undo } = useUndo()
  const turnActions = useTurnActions()
  const zoneActions = useZoneActions()

  async function focusChat(): Promise<void> {
    const findField = (): HTMLElement | null => document.querySelector('[data-chat-input]')
    if (!findField()) sheet.value = { kind: 'log' }
    await nextTick()
    requestAnimationFrame(() => findField()?.focus())
  }

  return computed(() => {
    const isPlaying = ownSide.value !== undefined
    return [
      ...turnActions.value,
      ...(['deck', 'actionPoints'] as const).flatMap((zone) => zoneActions(zone).flat()),
      ...offered(
        isPlaying && action('undo', undo),
        isPlaying && action('flipCoin', () => send({ type: 'coin-flipped' })),
        isPlaying && action('rollDie', () => send({ type: 'die-rolled' })),
        store.mode === 'online' && action('chat', focusChat),
        store.heldSeats.length > 1 && action('switchSeat', () => store.switchSeat(opponentOf(nearSeat.value))),
        store.mode === 'solo' && action('restart', store.restart),
        action('keys', () => (sheet.value = { kind: 'keys' })),
        isPlaying && action('guide', () => (isGuideOpen.value = true)),
      ),
    ]
  })
}
