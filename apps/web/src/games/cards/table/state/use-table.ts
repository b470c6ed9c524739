import {
  cardsGame,
  isTable,
  predict,
  type ReadonlySide,
  type ReadonlyTable,
  type TableCommandInput,
} from '@playuniare/core/cards'
import { computed, type ComputedRef, watch } from 'vue'
import { defineContext } from '@/platform/context'
import { useGameView, useRoomStore } from '@/room/store'
import { everyPlace, type Place } from '../layout/places'
import { useCardsText } from '../locales/cards'

export interface TableState {
  /** The confirmed view with this player's unanswered moves on top. */
  table: ComputedRef<ReadonlyTable>
  /** The seat at the bottom of the screen. */
  nearSeat: ComputedRef<number>
  /** The side that this player may move; undefined when watching. */
  ownSide: ComputedRef<ReadonlySide | undefined>
  places: ComputedRef<Map<string, Place>>
  isOwn(place: { seat: number }): boolean
  seatName(seat: number): string
  /** Resolves to whether it was accepted. The room store reports a refusal. */
  send(command: TableCommandInput): Promise<boolean>
}

export const [provideTable, useTable] = defineContext('card table', (): TableState => {
  const store = useRoomStore()
  const { t } = useCardsText()
  const nearSeat = computed(() => store.seat ?? 0)
  const view = useGameView(isTable)
  const table = computed(() => {
    const commands = store.pending.map(({ command }) => command)
    return commands.length > 0 ? predict(view.value, nearSeat.value, commands) : view.value
  })
  const ownSide = computed(() => (store.canAct ? table.value.seats[nearSeat.value] : undefined))
  return {
    table,
    nearSeat,
    ownSide,
    places: computed(() => new Map(everyPlace(table.value).map((place) => [place.key, place]))),
    isOwn: ({ seat }) => ownSide.value !== undefined && seat === nearSeat.value,
    seatName: (seat) => (store.room?.seats[seat] ? store.nameOf(seat) : t('opponent')),
    send: async (command) => (await store.send(command)).ok,
  }
})

/** For one person playing both seats: turns the table round when the turn, or the next opening choice, is the other's. */
export function useSeatFollowing(): void {
  const store = useRoomStore()
  const { table, nearSeat } = useTable()
  const dueSeats = computed(() => (table.value.turn ? [table.value.turn.seat] : cardsGame.status(table.value).awaited))
  watch(
    [() => dueSeats.value[0], () => dueSeats.value.length],
    ([seat]) => {
      if (seat !== undefined && seat !== nearSeat.value && store.heldSeats.includes(seat)) store.switchSeat(seat)
    },
    { immediate: true },
  )
}
