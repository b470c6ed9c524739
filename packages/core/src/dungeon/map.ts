import { type Random, shuffled } from '../engine/random'
import { pickWeighted } from './chance'
import type { ActMap, MapNode, RoomKind } from './content/schemas'
import type { ReadonlyRun } from './run'

const ROWS = 7
const COLUMNS = [0, 1, 2, 3]
const BOSS_ID = 'boss'
/** A row can be laid so that no next one fits. After so many tries the map is begun again. */
const TRIES_A_ROW = 30

const ROOM_ODDS: { type: RoomKind; fromRow: number; toRow: number; weight: number }[] = [
  { type: 'combat', fromRow: 1, toRow: ROWS, weight: 30 },
  { type: 'event', fromRow: 3, toRow: ROWS, weight: 28 },
  { type: 'rest', fromRow: 3, toRow: ROWS - 2, weight: 10 },
  { type: 'shop', fromRow: 3, toRow: ROWS, weight: 17 },
  { type: 'elite', fromRow: 4, toRow: ROWS, weight: 20 },
  { type: 'treasure', fromRow: 4, toRow: ROWS, weight: 8 },
]
const GUARANTEED: RoomKind[] = ['shop', 'elite', 'treasure', 'event']

const idOf = ({ row, col }: MapNode): string => `${row}-${col}`
const leadsTo = (from: MapNode, to: MapNode): boolean => from.next.includes(idOf(to))

/** Three or four rooms. */
function layRow(row: number, random: Random): MapNode[] {
  const gap = random.below(COLUMNS.length + 2)
  return COLUMNS.filter((col) => col !== gap).map((col) => ({ type: 'combat', row, col, next: [] }))
}

/** Each room leads straight on, and between two columns one diagonal at most is open, so that no paths cross. */
function link(rooms: MapNode[], ahead: MapNode[], random: Random): void {
  const leanings = COLUMNS.map(() => [-1, -1, 1, 1, 0][random.below(5)])
  for (const room of rooms) {
    const isOpen = ({ col }: MapNode): boolean =>
      col === room.col || col - room.col === leanings[Math.min(col, room.col)]
    room.next = ahead.filter(isOpen).map(idOf)
  }
}

/** The rows of a map where a room with one way on always leads to one with a choice; undefined if it got stuck. */
function layRows(random: Random): MapNode[][] | undefined {
  const rows = [layRow(1, random)]
  for (let tries = 0; rows.length < ROWS; tries++) {
    if (tries === TRIES_A_ROW) return undefined
    const [behind = [], rooms = []] = [rows.at(-2), rows.at(-1)]
    const ahead = layRow(rows.length + 1, random)
    link(rooms, ahead, random)
    const leastExits = (room: MapNode): number =>
      behind.some((from) => from.next.length === 1 && leadsTo(from, room)) ? 2 : 1
    const isSound =
      rooms.every((room) => room.next.length >= leastExits(room)) &&
      ahead.every((to) => rooms.some((from) => leadsTo(from, to)))
    if (!isSound) continue
    rows.push(ahead)
    tries = 0
  }
  return rows
}

/** Every room of the last row but one leads to a campfire. */
function placeCampfires(behind: MapNode[], last: MapNode[], random: Random): MapNode[] {
  const campfires: MapNode[] = []
  for (const from of [...behind].sort((left, right) => left.next.length - right.next.length)) {
    const exits = last.filter((to) => leadsTo(from, to))
    if (!exits.some((to) => campfires.includes(to))) campfires.push(...shuffled(exits, random).slice(0, 1))
  }
  return campfires
}

function furnish(rows: MapNode[][], random: Random): void {
  const rooms = rows.flat()
  const campfires = placeCampfires(rows.at(-2) ?? [], rows.at(-1) ?? [], random)
  do {
    for (const room of rooms) {
      const before = rooms.filter((from) => leadsTo(from, room)).map(({ type }) => type)
      // Its neighbour is the other side of a fork, which should be a choice between two things.
      const beside = rooms.find(({ row, col }) => row === room.row && col === room.col - 1)?.type
      const allowed = ROOM_ODDS.filter(
        ({ type, fromRow, toRow }) =>
          room.row >= fromRow &&
          room.row <= toRow &&
          (type === 'combat' || (type !== beside && !before.includes(type))),
      )
      room.type = campfires.includes(room) ? 'rest' : pickWeighted(allowed, random).type
    }
  } while (!GUARANTEED.every((type) => rooms.some((room) => room.type === type)))
}

export function generateMap(random: Random, boss: readonly string[]): ActMap {
  let rows = layRows(random)
  while (!rows) rows = layRows(random)
  furnish(rows, random)
  for (const room of rows.at(-1) ?? []) room.next = [BOSS_ID]
  const nodes = Object.fromEntries(rows.flat().map((room) => [idOf(room), room]))
  nodes[BOSS_ID] = { type: 'boss', enemy: [...boss], row: ROWS + 1, col: (COLUMNS.length - 1) / 2, next: [] }
  return { start: rows[0]?.map(idOf) ?? [], nodes }
}

/** The enemies that wait at the end of the map. */
export function bossOf({ map }: ReadonlyRun): readonly string[] {
  const enemy = Object.values(map.nodes).find(({ type }) => type === 'boss')?.enemy ?? []
  return typeof enemy === 'string' ? [enemy] : enemy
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
