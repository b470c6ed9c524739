import type { TableSignal } from '@playuniare/core/cards'
import { shallowRef, type ShallowRef } from 'vue'
import { useRoomStore } from '@/stores/room'
import { useDrop } from '../actions/use-drop'
import { areaNear, type DropTarget, dropTargetAt, positionIn } from '../layout/drop-target'
import type { Place } from '../layout/places'
import type { Point } from '../layout/rect'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'

export interface Drag {
  draggedKeys: ShallowRef<string[]>
  target: ShallowRef<DropTarget | undefined>
  dragStart(place: Place, event: PointerEvent): boolean
  dragMove(event: PointerEvent): void
  dragEnd(event?: PointerEvent): void
}

const SIGNAL_INTERVAL_MS = 80

/** Drags cards. Their elements are moved directly, so a card keeps up with the pointer and nothing else is redrawn. */
export function useDrag(): Drag {
  const store = useRoomStore()
  const { places, isOwn } = useTable()
  const board = useBoard()
  const selection = useSelection()
  const drop = useDrop()
  const draggedKeys = shallowRef<string[]>([])
  const target = shallowRef<DropTarget>()
  let elements: HTMLElement[] = []
  let start: Point = { x: 0, y: 0 }
  let origin: Point = start
  let signalledAt = 0

  const dragged = (): Place[] => draggedKeys.value.flatMap((key) => places.value.get(key) ?? [])
  const pointOf = (event: PointerEvent): Point => ({ x: event.clientX - origin.x, y: event.clientY - origin.y })
  const signal = (sent: TableSignal): void => store.sendSignal(sent)
  const targetAt = (event: PointerEvent): DropTarget | undefined =>
    dropTargetAt(
      { areas: board.areas.value, sprites: board.sprites.value, bar: board.geometry.value.bar },
      dragged(),
      pointOf(event),
    )

  function tellOthers(event: PointerEvent): void {
    if (event.timeStamp - signalledAt < SIGNAL_INTERVAL_MS) return
    signalledAt = event.timeStamp
    const area = areaNear(board.areas.value, pointOf(event))
    const over = area && { seat: area.seat, zone: area.zone, position: positionIn(area, pointOf(event)) }
    if (over) signal({ type: 'dragged', instanceId: dragged()[0]?.card?.instanceId, over })
  }

  return {
    draggedKeys,
    target,
    dragStart(place, event) {
      if (!isOwn(place)) return false
      const group = selection.isSelected(place.key) ? selection.selected.value : []
      draggedKeys.value = [...new Set([place.key, ...group.map(({ key }) => key)])]
      const riders = board.sprites.value.filter(
        ({ card }) => card?.coveredBy && draggedKeys.value.includes(card.coveredBy),
      )
      elements = [...draggedKeys.value, ...riders.map(({ key }) => key)].flatMap((key) => board.elementOf(key) ?? [])
      for (const element of elements) element.dataset.dragged = ''
      start = { x: event.clientX, y: event.clientY }
      origin = board.toViewport({ x: 0, y: 0 })
      return true
    },
    dragMove(event) {
      for (const { style } of elements) style.translate = `${event.clientX - start.x}px ${event.clientY - start.y}px`
      const next = targetAt(event)
      if (JSON.stringify(next?.rect) !== JSON.stringify(target.value?.rect)) target.value = next
      tellOthers(event)
    },
    dragEnd(event) {
      const landing = event && targetAt(event)
      if (landing) drop(dragged(), landing, event.shiftKey)
      for (const element of elements) {
        delete element.dataset.dragged
        element.style.translate = ''
      }
      draggedKeys.value = []
      target.value = undefined
      signal({ type: 'drag-ended' })
    },
  }
}
