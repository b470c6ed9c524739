/** A pointy-top hex, as it is stored. */
export interface Axial {
  q: number
  r: number
}

/** The same hex, as it is computed with: x = q, z = r, and the three add up to 0. */
export interface Cube {
  x: number
  y: number
  z: number
}

export interface Point {
  x: number
  y: number
}

export type HexDirection = 'E' | 'NE' | 'NW' | 'W' | 'SW' | 'SE'

/** The directions' names. Direction 1 is the first, and they run anticlockwise. */
export const HEX_DIRECTIONS: readonly HexDirection[] = ['E', 'NE', 'NW', 'W', 'SW', 'SE']

/** What a step in each direction adds to a hex. */
export const HEX_STEPS: Readonly<Record<HexDirection, Readonly<Axial>>> = {
  E: { q: 1, r: 0 },
  NE: { q: 1, r: -1 },
  NW: { q: 0, r: -1 },
  W: { q: -1, r: 0 },
  SW: { q: -1, r: 1 },
  SE: { q: 0, r: 1 },
}

/** A fractional cube misses zero by rounding errors, which grow with its coordinates. */
const RELATIVE_TOLERANCE = 1e-9

function checkCube({ x, y, z }: Cube): void {
  const isOnGrid = Math.abs(x + y + z) <= RELATIVE_TOLERANCE * Math.max(1, Math.hypot(x, y, z))
  if (!isOnGrid) throw new RangeError(`A cube's coordinates must sum to zero, and (${x}, ${y}, ${z}) do not`)
}

// Throughout, adding 0 turns -0 into 0, which would otherwise fail a deep comparison.

export function axialToCube({ q, r }: Axial): Cube {
  return { x: q + 0, y: 0 - q - r, z: r + 0 }
}

export function cubeToAxial(cube: Cube): Axial {
  checkCube(cube)
  return { q: cube.x + 0, r: cube.z + 0 }
}

/** The hex that holds a fractional position. */
export function cubeRound(cube: Cube): Cube {
  checkCube(cube)
  const [x, y, z] = [Math.round(cube.x), Math.round(cube.y), Math.round(cube.z)]
  const [xError, yError, zError] = [Math.abs(x - cube.x), Math.abs(y - cube.y), Math.abs(z - cube.z)]
  if (xError > yError && xError > zError) return axialToCube({ q: -y - z, r: z })
  return axialToCube({ q: x, r: yError > zError ? z : -x - y })
}

/** The hex's centre. `size` is from centre to corner, and y runs down. */
export function cubeToPixel(cube: Cube, size: number): Point {
  const { q, r } = cubeToAxial(cube)
  return { x: size * Math.sqrt(3) * (q + r / 2) + 0, y: 1.5 * size * r + 0 }
}

export function pixelToCube({ x, y }: Point, size: number): Cube {
  return cubeRound(axialToCube({ q: (x / Math.sqrt(3) - y / 3) / size, r: (2 * y) / 3 / size }))
}

/** Directions are named, or numbered 1 to 6 anticlockwise from east. */
export function getNeighbor({ q, r }: Axial, direction: HexDirection | 1 | 2 | 3 | 4 | 5 | 6): Axial {
  const name = HEX_DIRECTIONS.find((candidate, index) => direction === candidate || direction === index + 1)
  if (!name) throw new RangeError(`A hex has no direction ${direction}`)
  return { q: q + HEX_STEPS[name].q, r: r + HEX_STEPS[name].r }
}

export function getNeighbors(hex: Axial): Axial[] {
  return HEX_DIRECTIONS.map((direction) => getNeighbor(hex, direction))
}

export function hexToString({ q, r }: Axial): string {
  return `(${q},${r})`
}

export function nearestTo<Item>(point: Point, items: Item[], pixelOf: (item: Item) => Point): Item {
  const distance = (item: Item): number => Math.hypot(pixelOf(item).x - point.x, pixelOf(item).y - point.y)
  return items.reduce((nearest, item) => (distance(item) < distance(nearest) ? item : nearest))
}
