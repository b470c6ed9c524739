import { median } from 'simple-statistics'
import type { Contender } from '../contenders/contender'
import type { OwnDuel } from '../contenders/playuniare'
import { checkAndClose, direct, openRooms, type PlayedRoom, playFlatOut } from '../crowd'
import { ServerProcess } from '../server-process'
import { cpuEach } from './cost'
import type { Scale } from './scale'

const YOUNG_COMMANDS = 100
// The server's snapshot interval, so that young and old rooms write as many, and stay as far from their last.
const MEASURED_ACTIONS = 500
const RECONNECTS = 10

type Rooms = PlayedRoom<OwnDuel>[]

export interface ByAge<Value = number> {
  young: Value
  old: Value
}

/** The server's CPU microseconds. */
export interface Aging {
  action: ByAge
  reconnect: ByAge
  /** The first after a restart, which loads the room from the store. */
  coldReconnect: ByAge
}

function medians(samples: ByAge[]): ByAge {
  return { young: median(samples.map(({ young }) => young)), old: median(samples.map(({ old }) => old)) }
}

/** Whichever goes first pays for what came before, so the ages take turns at that. */
async function byAge(turn: number, rooms: ByAge<Rooms>, costOf: (rooms: Rooms) => Promise<number>): Promise<ByAge> {
  return turn % 2 === 0
    ? { young: await costOf(rooms.young), old: await costOf(rooms.old) }
    : { old: await costOf(rooms.old), young: await costOf(rooms.young) }
}

function reconnectCost(server: ServerProcess, rooms: Rooms, times: number): Promise<number> {
  return cpuEach(server, async () => {
    for (let time = 0; time < times; time++) await Promise.all(rooms.map(({ duel }) => duel.rejoin(server.url)))
    return times * rooms.length
  })
}

/** Compares rooms of 100 commands with long-played ones, in turns, on one server and one database. */
export async function measureAging(contender: Contender<OwnDuel>, scale: Scale): Promise<Aging> {
  const actions: ByAge[] = []
  const reconnects: ByAge[] = []
  const { old, youngGroups } = await ServerProcess.during(contender, async (server) => {
    async function openAged(commands: number): Promise<Rooms> {
      const rooms = await openRooms(contender, scale.agedRooms, () => direct(server.url))
      await playFlatOut(rooms, (played) => played < commands)
      return rooms
    }
    const actionCost = (rooms: Rooms): Promise<number> =>
      cpuEach(server, () => playFlatOut(rooms, (played) => played < MEASURED_ACTIONS))
    const old = await openAged(YOUNG_COMMANDS + scale.agedCommands)
    const youngGroups: Rooms[] = []
    await reconnectCost(server, old, RECONNECTS)
    for (let turn = 0; turn < 2 * scale.rounds; turn++) {
      const young = await openAged(YOUNG_COMMANDS)
      youngGroups.push(young)
      reconnects.push(await byAge(turn, { young, old }, (rooms) => reconnectCost(server, rooms, RECONNECTS)))
      actions.push(await byAge(turn, { young, old }, actionCost))
    }
    await checkAndClose([...old, ...youngGroups.flat()])
    return { old, youngGroups }
  })

  const coldReconnects: ByAge[] = []
  for (const [turn, young] of youngGroups.entries()) {
    await ServerProcess.during(contender, async (server) => {
      // The other young rooms warm the new process up.
      await reconnectCost(server, youngGroups.filter((group) => group !== young).flat(), 1)
      coldReconnects.push(await byAge(turn, { young, old }, (rooms) => reconnectCost(server, rooms, 1)))
    })
  }
  return { action: medians(actions), reconnect: medians(reconnects), coldReconnect: medians(coldReconnects) }
}
