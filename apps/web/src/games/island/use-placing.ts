import {
  at,
  checkPurchase,
  type IslandCommand,
  robberTiles,
  sitesFor,
  topologyOf,
  victimsAt,
} from '@playuniare/core/island'
import { computed, type ComputedRef, ref, type Ref, watch } from 'vue'
import { defineContext } from '@/platform/context'
import { useRoomStore } from '@/room/store'
import { useIsland } from './use-island'

export type Piece = 'road' | 'settlement' | 'city'

export interface Placing {
  /** What the player is placing: asked for by the game, or chosen to buy. */
  piece: ComputedRef<Piece | 'robber' | undefined>
  wished: Ref<Piece | undefined>
  /** The indexes of the sides, corners or tiles where it may go. */
  spots: ComputedRef<number[]>
  /** The spot that a first tap has tried out. */
  previewed: Ref<number | undefined>
  /** Whom the robber could rob on the previewed tile, when there is a choice. */
  victims: ComputedRef<number[]>
  place(spot: number, victim?: number): void
  cancel(): void
}

const ASKED_FOR = {
  'first-settlement': 'settlement',
  'first-road': 'road',
  'free-roads': 'road',
  robber: 'robber',
  roll: undefined,
  discard: undefined,
  main: undefined,
  building: undefined,
} as const

export const [providePlacing, usePlacing] = defineContext('placing', (): Placing => {
  const store = useRoomStore()
  const { island, ownSeat, send } = useIsland()
  const wished = ref<Piece>()
  const previewed = ref<number>()

  const piece = computed(() => {
    const { turn } = island.value
    if (turn.seat !== ownSeat.value) return undefined
    return (
      ASKED_FOR[turn.phase] ??
      (wished.value && !checkPurchase(island.value, turn.seat, wished.value) ? wished.value : undefined)
    )
  })
  const spots = computed(() => {
    const { seat } = island.value.turn
    if (piece.value === 'robber') return robberTiles(island.value, seat).map(({ index }) => index)
    return piece.value ? sitesFor(island.value, seat, piece.value) : []
  })
  const victimsOn = (tile: number): number[] =>
    victimsAt(island.value, island.value.turn.seat, at(topologyOf(island.value).tiles, tile))

  function cancel(): void {
    wished.value = previewed.value = undefined
  }

  function commandFor(spot: number, victim: number | undefined): IslandCommand | undefined {
    if (piece.value === 'robber')
      return { type: 'robber-moved', tile: spot, victim: victim ?? victimsOn(spot)[0] ?? null }
    if (piece.value === 'road') return { type: 'road-built', side: spot }
    return piece.value && { type: `${piece.value}-built`, corner: spot }
  }

  /** The preview stays until the answer, or on a slow line the player would seem to be asked again. */
  function place(spot: number, victim?: number): void {
    const command = commandFor(spot, victim)
    if (piece.value === 'robber' && victim === undefined && victimsOn(spot).length > 1) previewed.value = spot
    else if (command) void send(command).then(cancel)
  }

  watch(piece, () => (previewed.value = undefined))
  watch([() => island.value.turn.number, () => island.value.turn.seat, () => store.seat], cancel)
  const victims = computed(() =>
    piece.value === 'robber' && previewed.value !== undefined ? victimsOn(previewed.value) : [],
  )
  return { piece, wished, spots, previewed, victims, place, cancel }
})
