import { expect, it } from 'vitest'
import { seededRandom } from '../engine/random'
import { generateMap } from './map'

const generate = (seed) => generateMap(seededRandom(seed), ['the-cellarer'])
const maps = Array.from({ length: 1000 }, (_, seed) => generate(seed))
const roomsOf = ({ nodes }) => Object.values(nodes)
const edgesOf = (map) => roomsOf(map).flatMap((from) => from.next.map((id) => [from, map.nodes[id]]))
const reachedFrom = (map, ids) =>
  ids.length === 0 ? [] : [...ids, ...reachedFrom(map, [...new Set(ids.flatMap((id) => map.nodes[id].next))])]
const FIRST_ROWS = { combat: 1, shop: 3, rest: 3, event: 3, elite: 4, treasure: 4, boss: 8 }

it('gives the same map for a seed, and others for others', () => {
  expect(generate(7)).toEqual(maps[7])
  expect(new Set(maps.map((map) => JSON.stringify(map))).size).toBe(maps.length)
})

it.for(
  Object.entries({
    'is 7 rows of 4 columns, and one boss': (map) =>
      roomsOf(map).every(({ row, col, type }) =>
        type === 'boss' ? row === 8 : row <= 7 && [0, 1, 2, 3].includes(col),
      ) && roomsOf(map).filter(({ row }) => row === 8).length === 1,
    'has at least two starts, in row 1': (map) =>
      map.start.length >= 2 && map.start.every((id) => map.nodes[id].row === 1),
    'lets every node be reached': (map) => reachedFrom(map, map.start).length === roomsOf(map).length,
    'lets every node reach the boss': (map) =>
      Object.keys(map.nodes).every((id) => reachedFrom(map, [id]).includes('boss')),
    'steps one row on, and at most one column aside': (map) =>
      edgesOf(map).every(
        ([from, to]) => to.row === from.row + 1 && (to.type === 'boss' || Math.abs(to.col - from.col) <= 1),
      ),
    'keeps each kind of room out of the early rows': (map) =>
      roomsOf(map).every(({ type, row }) => row >= FIRST_ROWS[type]),
    'has no special room follow its own kind': (map) =>
      edgesOf(map).every(([from, to]) => from.type !== to.type || to.type === 'combat'),
    'has no crossing edges': (map) =>
      edgesOf(map).every(
        ([from, to], _, edges) =>
          !edges.some(([left, right]) => left.row === from.row && left.col < from.col && right.col > to.col),
      ),
    'has a campfire just before the boss, within reach of every room': (map) =>
      Object.entries(map.nodes).every(
        ([id, { row }]) =>
          row > 6 || reachedFrom(map, [id]).some((to) => map.nodes[to].row === 7 && map.nodes[to].type === 'rest'),
      ),
    'never forces two steps running': (map) =>
      edgesOf(map).every(([from, to]) => to.row >= 7 || from.next.length > 1 || to.next.length > 1),
    'has a shop, a rest, an elite and a treasure': (map) =>
      ['shop', 'rest', 'elite', 'treasure'].every((kind) => roomsOf(map).some(({ type }) => type === kind)),
  }),
)('every map %s', ([, holds]) => {
  expect(maps.find((map) => !holds(map))).toBeUndefined()
})
