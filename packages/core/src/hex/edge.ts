import {
  type Axial,
  cubeToAxial,
  HEX_DIRECTIONS,
  type HexDirection,
  nearestTo,
  pixelToCube,
  type Point,
} from './coordinates'
import { type CornerDirection, normalizeVertex, type Vertex, vertexToPixel } from './vertex'

/** A side, by either of its two names. */
export interface AnyEdge extends Axial {
  direction: HexDirection
}

/** A side by its one standard name. */
export interface Edge extends Axial {
  direction: 'NE' | 'E' | 'SE'
}

const SIDES: Record<HexDirection, Edge> = {
  NE: { q: 0, r: 0, direction: 'NE' },
  E: { q: 0, r: 0, direction: 'E' },
  SE: { q: 0, r: 0, direction: 'SE' },
  SW: { q: -1, r: 1, direction: 'NE' },
  W: { q: -1, r: 0, direction: 'E' },
  NW: { q: 0, r: -1, direction: 'SE' },
}

const ENDS: Record<Edge['direction'], [CornerDirection, CornerDirection]> = {
  NE: ['N', 'NE'],
  E: ['NE', 'SE'],
  SE: ['SE', 'S'],
}

export function normalizeEdge({ q, r, direction }: AnyEdge): Edge {
  if (!Object.hasOwn(SIDES, direction)) throw new RangeError(`A hex has no side ${direction}`)
  const side = SIDES[direction]
  return { q: q + side.q, r: r + side.r, direction: side.direction }
}

export function edgeToString(edge: AnyEdge): string {
  const { q, r, direction } = normalizeEdge(edge)
  return `${q},${r},${direction}`
}

export function getVertices(edge: AnyEdge): [Vertex, Vertex] {
  const { q, r, direction } = normalizeEdge(edge)
  const [start, end] = ENDS[direction]
  return [normalizeVertex({ q, r, direction: start }), normalizeVertex({ q, r, direction: end })]
}

function edgesAt({ q, r, direction }: Vertex): Edge[] {
  const edges: AnyEdge[] =
    direction === 'N'
      ? [
          { q, r, direction: 'NE' },
          { q, r, direction: 'NW' },
          { q, r: r - 1, direction: 'E' },
        ]
      : [
          { q, r, direction: 'SE' },
          { q, r, direction: 'SW' },
          { q, r: r + 1, direction: 'W' },
        ]
  return edges.map(normalizeEdge)
}

export function getAdjacentEdges(edge: AnyEdge): Edge[] {
  return getVertices(edge)
    .flatMap(edgesAt)
    .filter((other) => edgeToString(other) !== edgeToString(edge))
}

/** The side's middle. */
export function edgeToPixel(edge: AnyEdge, size: number): Point {
  const [start, end] = getVertices(edge)
  const [from, to] = [vertexToPixel(start, size), vertexToPixel(end, size)]
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
}

/** The nearest side. */
export function pixelToEdge(point: Point, size: number): Edge {
  const hex = cubeToAxial(pixelToCube(point, size))
  const sides = HEX_DIRECTIONS.map((direction) => normalizeEdge({ ...hex, direction }))
  return nearestTo(point, sides, (side) => edgeToPixel(side, size))
}
