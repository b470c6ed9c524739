import { type Random, shuffled } from '../engine/random'
import { pickWeighted } from './chance'
import type { ActMap, MapNode, RoomKind } from './content/schemas'
import type { ReadonlyRun } from './run'

const ROWS = 7
const COLUMNS = 4
const WALKS = 4
const BOSS_ID = 'boss'

const ROOM_ODDS: { type: RoomKind; fromRow: number; weight: number }[] = [
  { type: 'combat', fromRow: 1, weight: 28 },
  { type: 'event', fromRow: 3, weight: 22 },
  { type: 'rest', fromRow: 3, weight: 18 },
  { type: 'shop', fromRow: 3, weight: 11 },
  { type: 'elite', fromRow: 4, weight: 18 },
  { type: 'treasure', fromRow: 4, weight: 8 },
]
const GUARANTEED: RoomKind[] = ['shop', 'rest', 'elite', 'treasure']

type Nodes = Record<string, MapNode>

const idAt = (row: number, col: number): string => `${row}-${col}`

/** A diagonal step crosses only the opposite diagonal between the same two columns. */
function wouldCross(nodes: Nodes, row: number, from: number, to: number): boolean {
  return from !== to && (nodes[idAt(row, to)]?.next.includes(idAt(row + 1, from)) ?? false)
}

function walk(nodes: Nodes, startColumn: number, random: Random): void {
  for (let row = 1, col = startColumn; row <= ROWS; row++) {
    const node = (nodes[idAt(row, col)] ??= { type: 'combat', row, col, next: [] })
    const steps = [col - 1, col, col + 1].filter((to) => to >= 0 && to < COLUMNS && !wouldCross(nodes, row, col, to))
    col = steps[random.below(steps.length)] ?? col
    const nextId = row === ROWS ? BOSS_ID : idAt(row + 1, col)
    if (!node.next.includes(nextId)) node.next = [...node.next, nextId].sort()
  }
}

function furnish(nodes: Nodes, random: Random): void {
  const rooms = Object.entries(nodes).sort(([, left], [, right]) => left.row - right.row)
  do {
    for (const [id, node] of rooms) {
      const before = rooms.filter(([, other]) => other.next.includes(id)).map(([, other]) => other.type)
      const allowed = ROOM_ODDS.filter(
        ({ type, fromRow }) => node.row >= fromRow && (type === 'combat' || !before.includes(type)),
      )
      node.type = pickWeighted(allowed, random).type
    }
  } while (!GUARANTEED.every((type) => rooms.some(([, node]) => node.type === type)))
}

export function generateMap(random: Random): ActMap {
  const nodes: Nodes = {}
  const distinct = shuffled([...Array(COLUMNS).keys()], random).slice(0, 2)
  for (let index = 0; index < WALKS; index++) walk(nodes, distinct[index] ?? random.below(COLUMNS), random)
  furnish(nodes, random)
  const start = Object.keys(nodes)
    .filter((id) => nodes[id]?.row === 1)
    .sort()
  nodes[BOSS_ID] = { type: 'boss', row: ROWS + 1, col: (COLUMNS - 1) / 2, next: [] }
  return { start, nodes }
}

/** Where the party can go next. */
export function reachableNodes({ map, path }: ReadonlyRun): readonly string[] {
  const here = path.at(-1)
  return here === undefined ? map.start : (map.nodes[here]?.next ?? [])
}

export type NodeState = 'current' | 'visited' | 'reachable' | 'locked'

export function nodeState(run: ReadonlyRun, nodeId: string): NodeState {
  if (run.path.includes(nodeId)) return run.path.at(-1) === nodeId ? 'current' : 'visited'
  return reachableNodes(run).includes(nodeId) ? 'reachable' : 'locked'
}
