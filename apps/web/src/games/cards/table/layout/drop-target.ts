import { isLine, isOnField, type Position } from '@playuniare/core/cards'
import { clamp } from 'es-toolkit'
import type { Place } from './places'
import { distanceTo, type Point, type Rect } from './rect'
import { type Area, slotRect, type Sprite } from './sprites'

export type DropTarget = { rect: Rect } & (
  | { kind: 'zone'; area: Area; slot: number; handIndex: number }
  | { kind: 'stack'; area: Area; slot: number; occupant: Place }
  | { kind: 'attack'; target?: Place }
)

export interface Board {
  areas: Area[]
  sprites: Sprite[]
  bar: Rect
}

/** A drop just outside a zone still counts. */
const SNAP_DISTANCE = 24

export function areaNear(areas: Area[], point: Point): Area | undefined {
  const [nearest] = areas.toSorted((left, right) => distanceTo(left.rect, point) - distanceTo(right.rect, point))
  return nearest && distanceTo(nearest.rect, point) <= SNAP_DISTANCE ? nearest : undefined
}

/** In 0..1 as the zone's owner sees it. */
export function positionIn({ rect, isFar }: Area, point: Point): Position {
  const share = (offset: number, length: number): number => {
    const clamped = clamp(offset / length, 0, 1)
    return Math.round((isFar ? 1 - clamped : clamped) * 100) / 100
  }
  return { x: share(point.x - rect.x, rect.width), y: share(point.y - rect.y, rect.height) }
}

export function pointIn({ rect, isFar }: Area, { x, y }: Position): Point {
  return { x: rect.x + (isFar ? 1 - x : x) * rect.width, y: rect.y + (isFar ? 1 - y : y) * rect.height }
}

export function slotNear(area: Area, point: Point): number {
  return Math.min(Math.floor(positionIn(area, point).x * area.slotCount), area.slotCount - 1)
}

function occupantAt(sprites: Sprite[], area: Area, point: Point): Sprite | undefined {
  if (!isLine(area.zone)) return undefined
  const rect = slotRect(area, slotNear(area, point))
  return sprites.find(
    (sprite) =>
      sprite.seat === area.seat && sprite.zone === area.zone && !sprite.isBuried && distanceTo(rect, sprite) === 0,
  )
}

/** What letting go of these cards at this point would do; undefined if nothing. */
export function dropTargetAt({ areas, sprites, bar }: Board, dragged: Place[], point: Point): DropTarget | undefined {
  const [first] = dragged
  const area = areaNear(areas, point)
  if (point.y < bar.y + bar.height * 0.75) {
    if (dragged.length > 1 || first?.zone !== 'frontLine' || !first.card || !isOnField(first.card)) return undefined
    // Only a drop on the card itself aims at it, so that a hasty throw attacks the player.
    const target =
      area?.zone === 'frontLine' && area.isFar && distanceTo(area.rect, point) === 0
        ? occupantAt(sprites, area, point)
        : undefined
    return { kind: 'attack', target, rect: area && target ? slotRect(area, slotNear(area, point)) : bar }
  }
  if (!area || area.isFar) return undefined
  const isDragged = ({ key }: Place): boolean => dragged.some((place) => place.key === key)
  if (!isLine(area.zone)) {
    if (area.zone !== 'hand' && dragged.every(({ zone }) => zone === area.zone)) return undefined
    const toTheLeft = sprites.filter(
      (sprite) => sprite.seat === area.seat && sprite.zone === 'hand' && !isDragged(sprite) && sprite.x < point.x,
    )
    return { kind: 'zone', area, slot: 0, handIndex: toTheLeft.length, rect: area.rect }
  }
  const slot = slotNear(area, point)
  const rect = slotRect(area, slot)
  const occupant = occupantAt(sprites, area, point)
  if (!occupant) return { kind: 'zone', area, slot, handIndex: 0, rect }
  return isDragged(occupant) ? undefined : { kind: 'stack', area, slot, occupant, rect }
}
