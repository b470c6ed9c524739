import { type Axial, axialToCube, cubeToAxial, cubeToPixel, nearestTo, pixelToCube, type Point } from './coordinates'

export type CornerDirection = 'N' | 'NE' | 'SE' | 'S' | 'SW' | 'NW'

/** A corner, by any of its three names. */
export interface AnyVertex extends Axial {
  direction: CornerDirection
}

/** A corner by its one standard name: it is either some hex's N or some hex's S, never both. */
export interface Vertex extends Axial {
  direction: 'N' | 'S'
}

export const CORNER_DIRECTIONS: readonly CornerDirection[] = ['N', 'NE', 'SE', 'S', 'SW', 'NW']

const CORNERS: Record<CornerDirection, Vertex> = {
  N: { q: 0, r: 0, direction: 'N' },
  NE: { q: 1, r: -1, direction: 'S' },
  SE: { q: 0, r: 1, direction: 'N' },
  S: { q: 0, r: 0, direction: 'S' },
  SW: { q: -1, r: 1, direction: 'N' },
  NW: { q: 0, r: -1, direction: 'S' },
}

export function normalizeVertex({ q, r, direction }: AnyVertex): Vertex {
  if (!Object.hasOwn(CORNERS, direction)) throw new RangeError(`A hex has no corner ${direction}`)
  const corner = CORNERS[direction]
  return { q: q + corner.q, r: r + corner.r, direction: corner.direction }
}

export function vertexToString(vertex: AnyVertex): string {
  const { q, r, direction } = normalizeVertex(vertex)
  return `${q},${r},${direction}`
}

export function getAdjacentHexes(vertex: AnyVertex): Axial[] {
  const { q, r, direction } = normalizeVertex(vertex)
  const down = direction === 'N' ? -1 : 1
  return [
    { q, r },
    { q, r: r + down },
    { q: q - down, r: r + down },
  ]
}

export function getAdjacentVertices(vertex: AnyVertex): Vertex[] {
  const { q, r, direction: own } = normalizeVertex(vertex)
  const down = own === 'N' ? -1 : 1
  const direction = own === 'N' ? 'S' : 'N'
  return [
    { q, r: r + down, direction },
    { q: q - down, r: r + down, direction },
    { q: q - down, r: r + 2 * down, direction },
  ]
}

export function vertexToPixel(vertex: AnyVertex, size: number): Point {
  const { direction, ...hex } = normalizeVertex(vertex)
  const { x, y } = cubeToPixel(axialToCube(hex), size)
  return { x, y: direction === 'N' ? y - size : y + size }
}

/** The nearest corner. */
export function pixelToVertex(point: Point, size: number): Vertex {
  const hex = cubeToAxial(pixelToCube(point, size))
  const corners = CORNER_DIRECTIONS.map((direction) => normalizeVertex({ ...hex, direction }))
  return nearestTo(point, corners, (corner) => vertexToPixel(corner, size))
}
