import type { TableSignal } from '@playuniare/core/cards'
import { isEqual } from 'es-toolkit'
import { shallowRef, type ShallowRef } from 'vue'
import { useRoomStore } from '@/room/store'
import { areaNear, type DropTarget, dropTargetAt, positionIn } from '../layout/drop-target'
import type { Place } from '../layout/places'
import type { Point } from '../layout/rect'
import { type Sprite, transformOf } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { useDrop } from './use-drop'

export interface Drag {
  draggedKeys: ShallowRef<string[]>
  target: ShallowRef<DropTarget | undefined>
  /** A redraw puts every card back in its place. This brings the dragged ones to the pointer again. */
  carry(): void
  dragStart(place: Place, event: PointerEvent): boolean
  dragMove(event: PointerEvent): void
  dragEnd(event?: PointerEvent): void
}

const SIGNAL_INTERVAL_MS = 80

/**
 * Chromium regroups all of a page's layers each time that one moves, unless that one has a transform animation. This
 * gives it one that never starts, which keeps a drag's frames short.
 */
export function announceMotion(element: Element | null | undefined): Animation | undefined {
  return element?.animate({ transform: ['none', 'translateX(1px)'] }, { delay: 1e9, duration: 1 })
}

/** Drags cards. Their elements are moved directly, so a card keeps up with the pointer and nothing else is redrawn. */
export function useDrag(): Drag {
  const store = useRoomStore()
  const { places, isOwn } = useTable()
  const board = useBoard()
  const selection = useSelection()
  const drop = useDrop()
  const draggedKeys = shallowRef<string[]>([])
  const target = shallowRef<DropTarget>()
  let carried: { sprite: Sprite; element: HTMLElement | undefined }[] = []
  let announcements: (Animation | undefined)[] = []
  let start: Point = { x: 0, y: 0 }
  let origin: Point = start
  let shift: Point = start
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

  function carry(): void {
    for (const { sprite, element } of carried) element?.style.setProperty('transform', transformOf(sprite, shift))
  }

  return {
    draggedKeys,
    target,
    carry,
    dragStart(place, event) {
      if (!isOwn(place)) return false
      const group = selection.isSelected(place.key) ? selection.selected.value : []
      draggedKeys.value = [...new Set([place.key, ...group.map(({ key }) => key)])]
      const isCarried = ({ key, card }: Sprite): boolean =>
        draggedKeys.value.includes(key) || draggedKeys.value.includes(card?.coveredBy ?? '')
      carried = board.sprites.value
        .filter(isCarried)
        .map((sprite) => ({ sprite, element: board.elementOf(sprite.key) }))
      announcements = carried.map(({ element }) => announceMotion(element))
      start = { x: event.clientX, y: event.clientY }
      shift = { x: 0, y: 0 }
      origin = board.toViewport({ x: 0, y: 0 })
      return true
    },
    dragMove(event) {
      shift = { x: event.clientX - start.x, y: event.clientY - start.y }
      carry()
      const next = targetAt(event)
      if (!isEqual(next?.rect, target.value?.rect)) target.value = next
      tellOthers(event)
    },
    dragEnd(event) {
      for (const announcement of announcements) announcement?.cancel()
      carried = []
      const landing = event && targetAt(event)
      if (landing) drop(dragged(), landing, event.shiftKey)
      draggedKeys.value = []
      target.value = undefined
      signal({ type: 'drag-ended' })
    },
  }
}
