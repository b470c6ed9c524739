import { opponentOf } from '@playuniare/core/cards'
import { computed, type ComputedRef } from 'vue'
import { useRoomStore } from '@/room/store'
import { useTable } from '../state/use-table'
import { type Action, action, offered } from './action'
import { useTurnActions } from './use-turn-actions'
import { useZoneActions } from './use-zone-actions'

/** Everything that needs no card to be chosen first. */
export function useTableActions(): ComputedRef<Action[]> {
  const store = useRoomStore()
  const { nearSeat, ownSide, send } = useTable()
  const turnActions = useTurnActions()
  const zoneActions = useZoneActions()

  return computed(() => {
    const isPlaying = ownSide.value !== undefined
    return [
      ...turnActions.value,
      ...(['deck', 'actionPoints'] as const).flatMap((zone) => zoneActions(zone).flat()),
      ...offered(
        isPlaying && action('flipCoin', () => send({ type: 'coin-flipped' })),
        isPlaying && action('rollDie', () => send({ type: 'die-rolled' })),
        store.heldSeats.length > 1 && action('switchSeat', () => store.switchSeat(opponentOf(nearSeat.value))),
        store.mode === 'solo' && action('restart', store.restart),
      ),
    ]
  })
}
