import type { Zone } from '@playuniare/core/cards'
import { useElementSize } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef, type ShallowRef } from 'vue'
import { z } from 'zod'
import { defineContext } from '@/platform/context'
import { useStored } from '@/platform/stored'
import { type Geometry, layoutTable } from '../layout/geometry'
import type { Point } from '../layout/rect'
import { type Area, listAreas, listSprites, type Sprite } from '../layout/sprites'
import { useSelection } from './use-selection'
import { useTable } from './use-table'

export interface BoardState {
  element: ShallowRef<HTMLElement | undefined>
  size: ComputedRef<{ width: number; height: number }>
  isMeasured: ComputedRef<boolean>
  geometry: ComputedRef<Geometry>
  areas: ComputedRef<Area[]>
  sprites: ComputedRef<Sprite[]>
  /** Sorting only changes how this browser shows the hand. It is not a move, so there is nothing to undo. */
  isHandSorted: Ref<boolean>
  areaOf(seat: number, zone: Zone): Area | undefined
  spriteOf(key: string | null | undefined): Sprite | undefined
  elementOf(key: string): HTMLElement | undefined
  toViewport(point: Point): Point
}

/** The same object while an area stays as it is, so that its zone is not redrawn. */
function keepArea(last: Area | undefined, next: Area): Area {
  return last?.rect === next.rect && last.seat === next.seat && last.slotCount === next.slotCount ? last : next
}

/** Where everything is on screen, in the board's own pixels. */
export const [provideBoard, useBoard] = defineContext('board', (): BoardState => {
  const { table, nearSeat } = useTable()
  const { selected } = useSelection()
  const element = shallowRef<HTMLElement>()
  const { width, height } = useElementSize(element)
  const isHandSorted = useStored('cards-hand-sorted', z.boolean(), false)
  const hasOpponent = computed(() => table.value.seats.length > 1)
  const geometry = computed(() => layoutTable(width.value, height.value, hasOpponent.value))
  const raisedKey = computed(() => selected.value.findLast(({ zone }) => zone === 'hand')?.key)
  const arrangement = computed(() => ({
    table: table.value,
    geometry: geometry.value,
    nearSeat: nearSeat.value,
    isHandSorted: isHandSorted.value,
    raisedKey: raisedKey.value,
  }))
  const areas = computed<Area[]>((last) =>
    listAreas(arrangement.value).map((area, index) => keepArea(last?.[index], area)),
  )
  const sprites = computed(() => listSprites(arrangement.value, areas.value))
  return {
    element,
    size: computed(() => ({ width: width.value, height: height.value })),
    isMeasured: computed(() => width.value > 0 && height.value > 0),
    geometry,
    areas,
    sprites,
    isHandSorted,
    areaOf: (seat, zone) => areas.value.find((area) => area.seat === seat && area.zone === zone),
    spriteOf: (key) => sprites.value.find((sprite) => sprite.key === key),
    elementOf: (key) => element.value?.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`) ?? undefined,
    toViewport({ x, y }) {
      const origin = element.value?.getBoundingClientRect()
      return { x: x + (origin?.x ?? 0), y: y + (origin?.y ?? 0) }
    },
  }
})
