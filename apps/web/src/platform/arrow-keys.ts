import type { Position } from '@vueuse/core'

export const ARROW_DIRECTIONS = new Map<string, Position>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
])

interface Leaning {
  /** What a step aside costs, where a step ahead costs 1. */
  asideCost: number
  /** Anything less far ahead is beside the start, and is passed over. */
  leastAhead: number
}

/** Where an arrow key leads: the nearest place in its direction. */
export function nearestToward<Place extends Position>(
  places: readonly Place[],
  from: Position,
  direction: Position,
  { asideCost, leastAhead }: Leaning = { asideCost: 2, leastAhead: 1 },
): Place | undefined {
  const ahead = ({ x, y }: Position): number => (x - from.x) * direction.x + (y - from.y) * direction.y
  const aside = ({ x, y }: Position): number => Math.abs((x - from.x) * direction.y + (y - from.y) * direction.x)
  const cost = (place: Position): number => ahead(place) + aside(place) * asideCost
  return places.filter((place) => ahead(place) > leastAhead).sort((left, right) => cost(left) - cost(right))[0]
}
