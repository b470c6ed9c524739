import { cardsGame } from '@playuniare/core/cards'
import { watch } from 'vue'
import { useRoomStore } from '@/room/store'
import { useTable } from './use-table'

/** For one person playing both seats: turns the table round when the turn, or the next opening choice, is the other's. */
export function useSeatFollowing(): void {
  const store = useRoomStore()
  const { table, nearSeat } = useTable()
  watch(
    () => table.value.turn?.seat ?? cardsGame.status(table.value).awaited[0],
    (seat) => {
      if (seat !== undefined && seat !== nearSeat.value && store.heldSeats.includes(seat)) store.switchSeat(seat)
    },
    { immediate: true },
  )
}
