import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as hex from '.'

const SIZE = 10
const CORNERS = ['N', 'NE', 'SE', 'S', 'SW', 'NW']
const SIDES = ['NE', 'E', 'SE', 'SW', 'W', 'NW']
const span = [-3, -2, -1, 0, 1, 2, 3]
const hexes = span.flatMap((q) => span.map((r) => ({ q, r })))
const points = fc.record({
  x: fc.double({ min: -25, max: 25, noNaN: true }),
  y: fc.double({ min: -20, max: 20, noNaN: true }),
})

// Pixels by trigonometry, apart from the tables under test.
const centerOf = (place) => hex.cubeToPixel(hex.axialToCube(place), SIZE)
function around(place, degrees, radius) {
  const { x, y } = centerOf(place)
  return { x: x + radius * Math.sin((degrees * Math.PI) / 180), y: y - radius * Math.cos((degrees * Math.PI) / 180) }
}
const cornerPixel = (vertex) => around(vertex, 60 * CORNERS.indexOf(vertex.direction), SIZE)
const sidePixel = (edge) => around(edge, 30 + 60 * SIDES.indexOf(edge.direction), (SIZE * Math.sqrt(3)) / 2)
const distance = (from, to) => Math.hypot(from.x - to.x, from.y - to.y)
const named = (directions) => hexes.flatMap((place) => directions.map((direction) => ({ ...place, direction })))

describe('hexes', () => {
  it('convert between axial, cube and pixels, with no -0', () => {
    expect(hex.axialToCube({ q: 1, r: -1 })).toEqual({ x: 1, y: 0, z: -1 })
    expect(hex.axialToCube({ q: -0, r: -0 })).toEqual({ x: 0, y: 0, z: 0 })
    expect(hex.cubeToAxial({ x: -0, y: 0, z: -0 })).toEqual({ q: 0, r: 0 })
    expect(hex.cubeRound({ x: -0.1, y: 0.2, z: -0.1 })).toEqual({ x: 0, y: 0, z: 0 })
    expect(hex.cubeToPixel({ x: -0, y: 0, z: -0 }, 2)).toEqual({ x: 0, y: 0 })
    expect(hex.cubeToPixel({ x: 0, y: -2, z: 2 }, 1)).toEqual({ x: Math.sqrt(3), y: 3 })
    expect(hex.hexToString({ q: 1, r: -1 })).toBe('(1,-1)')
  })

  it('have neighbours anticlockwise from east, by name or number', () => {
    const origin = { q: 0, r: 0 }
    expect(hex.getNeighbors(origin).map(hex.hexToString)).toEqual([
      '(1,0)',
      '(1,-1)',
      '(0,-1)',
      '(-1,0)',
      '(-1,1)',
      '(0,1)',
    ])
    expect([1, 2, 3, 4, 5, 6].map((direction) => hex.getNeighbor(origin, direction))).toEqual(hex.getNeighbors(origin))
  })

  it('list their directions by name, each with its step', () => {
    expect(hex.HEX_DIRECTIONS).toEqual(['E', 'NE', 'NW', 'W', 'SW', 'SE'])
    expect(hex.HEX_DIRECTIONS.map((name) => hex.HEX_STEPS[name])).toEqual(hex.getNeighbors({ q: 0, r: 0 }))
    expect(hex.CORNER_DIRECTIONS).toEqual(CORNERS)
  })

  it.each([hex.cubeToAxial, hex.cubeRound, hex.cubeToPixel])('refuse a cube that does not sum to zero: %o', (read) => {
    expect(() => read({ x: 1, y: 1, z: 1 }, SIZE)).toThrow('must sum to zero, and (1, 1, 1) do not')
    expect(() => read({ x: 1, z: -1 }, SIZE)).toThrow(RangeError)
    expect(() => read({ x: 0.1, y: 0.2, z: -0.3 }, SIZE)).not.toThrow()
  })

  it('refuse a direction that does not exist', () => {
    expect(() => hex.getNeighbor({ q: 0, r: 0 }, 0)).toThrow('no direction 0')
    expect(() => hex.normalizeVertex({ q: 0, r: 0, direction: 'E' })).toThrow('no corner E')
    expect(() => hex.normalizeEdge({ q: 0, r: 0, direction: 'N' })).toThrow('no side N')
  })
})

// Counting a board's corners and sides would prove nothing, since wrong names can give the right count.
it.each([
  ['corners', CORNERS, hex.vertexToString, cornerPixel, hex.vertexToPixel],
  ['sides', SIDES, hex.edgeToString, sidePixel, hex.edgeToPixel],
])('names two %s alike exactly when their pixels are', (_, directions, nameOf, pixelOf, ownPixelOf) => {
  const all = named(directions).map((place) => ({
    name: nameOf(place),
    pixel: pixelOf(place),
    own: ownPixelOf(place, SIZE),
  }))
  expect(
    all.filter((one) => all.some((other) => (one.name === other.name) !== distance(one.pixel, other.pixel) < 0.01)),
  ).toEqual([])
  expect(all.filter(({ pixel, own }) => distance(pixel, own) > 1e-9)).toEqual([])
})

it.each([
  ['hexes at a corner', CORNERS, hex.getAdjacentHexes, cornerPixel, centerOf, 3, SIZE],
  ['corners next to a corner', CORNERS, hex.getAdjacentVertices, cornerPixel, cornerPixel, 3, SIZE],
  ['ends of a side', SIDES, hex.getVertices, sidePixel, cornerPixel, 2, SIZE / 2],
  ['sides next to a side', SIDES, hex.getAdjacentEdges, sidePixel, sidePixel, 4, (SIZE * Math.sqrt(3)) / 2],
])('finds the %s', (_, directions, find, pixelOf, foundPixelOf, count, gap) => {
  for (const place of named(directions)) {
    const found = find(place)
    expect(new Set(found.map((item) => JSON.stringify(item))).size).toBe(count)
    for (const item of found) expect(distance(pixelOf(place), foundPixelOf(item))).toBeCloseTo(gap)
  }
})

it.each([
  ['hex', hexes, (point) => hex.cubeToAxial(hex.pixelToCube(point, SIZE)), centerOf],
  ['corner', named(CORNERS), (point) => hex.pixelToVertex(point, SIZE), cornerPixel],
  ['side', named(SIDES), (point) => hex.pixelToEdge(point, SIZE), sidePixel],
])('finds the nearest %s to any point', (_, candidates, find, pixelOf) => {
  const isNearest = (point) =>
    distance(point, pixelOf(find(point))) <
    Math.min(...candidates.map((other) => distance(point, pixelOf(other)))) + 1e-9
  fc.assert(fc.property(points, isNearest), { seed: 1, numRuns: 500 })
})
