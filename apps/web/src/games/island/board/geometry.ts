import { axialToCube, cubeToPixel, edgeToPixel, type Point, vertexToPixel } from '@playuniare/core/hex'
import { at, type Board, type Corner, type Side, type TilePlace, topologyOf } from '@playuniare/core/island'

/** From a hex's centre to its corner, in the drawing's units. */
export const HEX_SIZE = 100
export const HARBOR_RADIUS = 33
/** The robber stands beside a tile's number. */
export const ROBBER_OFFSET = -56
/** Room for a building on the coast. */
const SHORE = 24

export const tilePoint = ({ hex }: TilePlace): Point => cubeToPixel(axialToCube(hex), HEX_SIZE)
export const cornerPoint = ({ vertex }: Corner): Point => vertexToPixel(vertex, HEX_SIZE)
export const sidePoint = ({ edge }: Side): Point => edgeToPixel(edge, HEX_SIZE)

export function translateTo({ x, y }: Point): string {
  return `translate(${x} ${y})`
}

/** Lays something drawn along the x axis onto a side. */
export function alongSide(side: Side): string {
  const angle = { NE: 30, E: 90, SE: -30 }[side.edge.direction]
  return `${translateTo(sidePoint(side))} rotate(${angle})`
}

export function hexagonPoints(size: number): string {
  return Array.from(
    { length: 6 },
    (_, corner) => `${size * Math.sin((corner * Math.PI) / 3)},${size * Math.cos((corner * Math.PI) / 3)}`,
  ).join(' ')
}

/** Out at sea, square off a side of the coast. */
export function offshore(side: Side): Point {
  const [start, end] = side.ends
  const shore = sidePoint(side)
  const tile = start.tiles.find((touched) => end.tiles.includes(touched))
  const land = tile ? tilePoint(tile) : shore
  return { x: shore.x + (shore.x - land.x) * 0.64, y: shore.y + (shore.y - land.y) * 0.64 }
}

export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

/** The smallest box that holds the land and its harbours. */
export function boundsOf(board: Board): Bounds {
  const { corners, sides } = topologyOf({ board })
  const discs = [
    ...corners.map((corner) => ({ ...cornerPoint(corner), radius: SHORE })),
    ...board.harbors.map(({ side }) => ({ ...offshore(at(sides, side)), radius: HARBOR_RADIUS + 5 })),
  ]
  return {
    left: Math.min(...discs.map(({ x, radius }) => x - radius)),
    top: Math.min(...discs.map(({ y, radius }) => y - radius)),
    right: Math.max(...discs.map(({ x, radius }) => x + radius)),
    bottom: Math.max(...discs.map(({ y, radius }) => y + radius)),
  }
}
