import type { Position, ReadonlyCard } from './card'
import { cardsIn, type ReadonlySide } from './table'

export const LINE_SLOTS = 4

export interface PlacedStack {
  /** `LINE_SLOTS` and up are for cards past the limit. */
  slot: number
  top: ReadonlyCard
  /** Bottom first. */
  beneath: ReadonlyCard[]
}

export function slotPosition(slot: number): Position {
  return { x: Math.min((slot + 0.5) / LINE_SLOTS, 1), y: 0.5 }
}

export function slotAt({ x }: Position): number {
  return Math.min(Math.floor(x * LINE_SLOTS), LINE_SLOTS - 1)
}

/** Bottom first. */
export function cardsBeneath(side: ReadonlySide, top: ReadonlyCard): ReadonlyCard[] {
  return cardsIn(side.zones[top.zone])
    .filter(({ coveredBy }) => coveredBy === top.instanceId)
    .sort((lower, upper) => lower.stackOrder - upper.stackOrder)
}

function nearestFreeSlot(taken: ReadonlySet<number>, wanted: number): number {
  const free = Array.from({ length: LINE_SLOTS }, (_, slot) => slot).filter((slot) => !taken.has(slot))
  return free.sort((left, right) => Math.abs(left - wanted) - Math.abs(right - wanted))[0] ?? taken.size
}

/** Snaps a line's stacks to slots. The first to ask for a slot has it; the others take the nearest free one. */
export function layoutLine(side: ReadonlySide, line: ReadonlyCard['zone']): PlacedStack[] {
  const taken = new Set<number>()
  const placed: PlacedStack[] = []
  const place = (top: ReadonlyCard, slot: number): void => {
    taken.add(slot)
    placed.push({ slot, top, beneath: cardsBeneath(side, top) })
  }
  const displaced: ReadonlyCard[] = []
  for (const top of cardsIn(side.zones[line]).filter(({ coveredBy }) => coveredBy === undefined)) {
    if (taken.has(slotAt(top.position))) displaced.push(top)
    else place(top, slotAt(top.position))
  }
  for (const top of displaced) place(top, nearestFreeSlot(taken, slotAt(top.position)))
  return placed.sort((left, right) => left.slot - right.slot)
}

/** It depends on nothing but what is already on the line, so it says nothing about a face-down card. */
export function nextFreePosition(side: ReadonlySide, line: ReadonlyCard['zone']): Position {
  return slotPosition(nearestFreeSlot(new Set(layoutLine(side, line).map(({ slot }) => slot)), 0))
}
