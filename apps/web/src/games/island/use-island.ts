import {
  type Amounts,
  amounts,
  handOf,
  type IslandCommand,
  isIsland,
  type ReadonlyAmounts,
  type ReadonlyIsland,
  type Terms,
} from '@playuniare/core/island'
import { computed, type ComputedRef, ref, type Ref } from 'vue'
import { defineContext } from '@/platform/context'
import { useGameView, useRoomStore } from '@/room/store'

export type Sheet = 'trade' | 'cards' | 'plenty' | 'monopoly' | 'rules' | 'players'

export interface Draft extends Terms {
  give: Amounts
  get: Amounts
}

export interface IslandState {
  island: ComputedRef<ReadonlyIsland>
  /** The seat that this player may move; undefined when watching. */
  ownSeat: ComputedRef<number | undefined>
  /** Of the seat at the bottom of the screen. */
  hand: ComputedRef<ReadonlyAmounts>
  sheet: Ref<Sheet | undefined>
  /** What is picked in the trade sheet. */
  draft: Ref<Draft>
  /** The discard is put aside for a look at the board. */
  isDiscardAside: Ref<boolean>
  /** Ignored while an earlier move is unanswered, so a double click is one move. */
  send(command: IslandCommand): Promise<boolean>
}

export const [provideIsland, useIsland] = defineContext('island', (): IslandState => {
  const store = useRoomStore()
  const island = useGameView(isIsland)
  return {
    island,
    ownSeat: computed(() =>
      store.canAct && store.seat !== null && !store.room?.seats[store.seat]?.bot ? store.seat : undefined,
    ),
    hand: computed(() => (store.seat === null ? amounts() : handOf(island.value, store.seat))),
    sheet: ref(),
    draft: ref({ give: amounts(), get: amounts() }),
    isDiscardAside: ref(false),
    send: async (command) =>
      store.pending.every((sent) => sent.command.type === 'chat-sent') && (await store.send(command)).ok,
  }
})
