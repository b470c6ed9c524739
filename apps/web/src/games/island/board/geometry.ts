import { axialToCube, cubeToPixel, edgeToPixel, type Point, vertexToPixel } from '@playuniare/core/hex'
import { at, CORNERS, SIDES, TILES } from '@playuniare/core/island'

/** From a hex's centre to its corner, in the drawing's units. */
export const HEX_SIZE = 100
export const VIEW_BOX = '-520 -490 1040 980'

export const tilePoint = (tile: number): Point => cubeToPixel(axialToCube(at(TILES, tile).hex), HEX_SIZE)
export const cornerPoint = (corner: number): Point => vertexToPixel(at(CORNERS, corner).vertex, HEX_SIZE)
export const sidePoint = (side: number): Point => edgeToPixel(at(SIDES, side).edge, HEX_SIZE)

export function translateTo({ x, y }: Point): string {
  return `translate(${x} ${y})`
}

/** Lays something drawn along the x axis onto a side. */
export function alongSide(side: number): string {
  const angle = { NE: 30, E: 90, SE: -30 }[at(SIDES, side).edge.direction]
  return `${translateTo(sidePoint(side))} rotate(${angle})`
}

export function hexagonPoints(size: number): string {
  return Array.from(
    { length: 6 },
    (_, corner) => `${size * Math.sin((corner * Math.PI) / 3)},${size * Math.cos((corner * Math.PI) / 3)}`,
  ).join(' ')
}

/** Out at sea, square off a side of the coast. */
export function offshore(side: number): Point {
  const [start, end] = at(SIDES, side).ends
  const land = tilePoint(start.tiles.find((tile) => end.tiles.includes(tile))?.index ?? 0)
  const shore = sidePoint(side)
  return { x: shore.x + (shore.x - land.x) * 0.64, y: shore.y + (shore.y - land.y) * 0.64 }
}
