import { type Axial, HEX_DIRECTIONS } from '../hex/coordinates'
import { type Edge, edgeToString, getVertices, normalizeEdge } from '../hex/edge'
import { CORNER_DIRECTIONS, normalizeVertex, type Vertex, vertexToString } from '../hex/vertex'

// How an island's places join. States, commands and events name a place by its index in these lists, so their order is
// part of the stored format.

export interface TilePlace {
  index: number
  key: string
  hex: Axial
  corners: Corner[]
}

export interface Corner {
  index: number
  key: string
  vertex: Vertex
  tiles: TilePlace[]
  /** Each side that leaves it, and where that leads. */
  exits: { side: Side; corner: Corner }[]
}

export interface Side {
  index: number
  key: string
  edge: Edge
  ends: [Corner, Corner]
  isCoast: boolean
}

export interface Topology {
  tiles: TilePlace[]
  corners: Corner[]
  sides: Side[]
}

/** The middle row is `width` hexes long, and each of the `reach` rows above and below it is one shorter than the last. */
function buildTopology(width: number, reach: number): Topology {
  const tiles: TilePlace[] = []
  const corners = new Map<string, Corner>()
  const sides = new Map<string, Side>()

  function cornerAt(vertex: Vertex): Corner {
    const key = vertexToString(vertex)
    const corner = corners.get(key) ?? { index: corners.size, key, vertex, tiles: [], exits: [] }
    corners.set(key, corner)
    return corner
  }

  function addSide(edge: Edge): void {
    const key = edgeToString(edge)
    const known = sides.get(key)
    if (known) return void (known.isCoast = false)
    const [from, to] = getVertices(edge)
    const [start, end] = [cornerAt(from), cornerAt(to)]
    const side: Side = { index: sides.size, key, edge, ends: [start, end], isCoast: true }
    start.exits.push({ side, corner: end })
    end.exits.push({ side, corner: start })
    sides.set(key, side)
  }

  for (let r = -reach; r <= reach; r++) {
    const first = Math.max(-reach, -reach - r)
    for (let q = first; q < first + width - Math.abs(r); q++) {
      const around = CORNER_DIRECTIONS.map((direction) => cornerAt(normalizeVertex({ q, r, direction })))
      const tile = { index: tiles.length, key: `${q},${r}`, hex: { q, r }, corners: around }
      tiles.push(tile)
      for (const corner of around) corner.tiles.push(tile)
      for (const direction of HEX_DIRECTIONS) addSide(normalizeEdge({ q, r, direction }))
    }
  }
  return { tiles, corners: [...corners.values()], sides: [...sides.values()] }
}

export const SMALL_ISLAND = buildTopology(5, 2)
export const LARGE_ISLAND = buildTopology(6, 3)

/** A lobby, which has no board yet, counts as the small island. */
export function topologyOf({ board }: { board: { tiles: readonly unknown[] } | null }): Topology {
  return board?.tiles.length === LARGE_ISLAND.tiles.length ? LARGE_ISLAND : SMALL_ISLAND
}

export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`Nothing has the index ${index}`)
  return item
}
