import { deepStrictEqual } from 'node:assert'
import { setTimeout } from 'node:timers/promises'
import { seededRandom } from '@playuniare/core/engine'
import pMap from 'p-map'
import type { Addresses, Contender, Duel } from './contenders/contender'
import { Workload } from './workload'

/** How often a room acts at a human pace, on average. */
export const HUMAN_INTERVAL_MS = 2000
const OPENING_AT_ONCE = 50

export interface PlayedRoom<Opened extends Duel = Duel> {
  duel: Opened
  workload: Workload
}

export const direct = (url: string): Addresses => ({ actor: url, opponent: url })

const random = seededRandom(1)
let lastSeed = 0

export function openRooms<Opened extends Duel>(
  contender: Contender<Opened>,
  count: number,
  addressesOf: (index: number) => Addresses,
): Promise<PlayedRoom<Opened>[]> {
  return pMap(
    Array.from({ length: count }),
    async (_, index) => {
      const duel = await contender.open(addressesOf(index))
      return { duel, workload: new Workload(++lastSeed, duel.sight?.().table) }
    },
    { concurrency: OPENING_AT_ONCE },
  )
}

/** A server that dropped or leaked something has not done the work, so its figures must not be reported. */
export async function checkAndClose(rooms: PlayedRoom[]): Promise<void> {
  try {
    for (const { duel, workload } of rooms) if (duel.sight) deepStrictEqual(duel.sight(), workload.expected)
  } finally {
    await Promise.all(rooms.map(({ duel }) => duel.close()))
  }
}

/** Every room acts as soon as the opponent has the action before, for as long as `goesOn`. Returns the count. */
export async function playFlatOut(rooms: PlayedRoom[], goesOn: (played: number) => boolean): Promise<number> {
  let total = 0
  await Promise.all(
    rooms.map(async ({ duel, workload }) => {
      for (let played = 0; goesOn(played); played++, total++) await duel.act(workload.next())
    }),
  )
  return total
}

export function forMs(durationMs: number): () => boolean {
  const end = performance.now() + durationMs
  return () => performance.now() < end
}

/**
 * Every room acts once in each interval, at a random moment. Returns how many milliseconds each action took to reach
 * the opponent. One that was held up by the action before it counts from when it was due.
 */
export async function playAtHumanPace(rooms: PlayedRoom[], durationMs: number): Promise<number[]> {
  const start = performance.now()
  const latencies: number[] = []
  await Promise.all(
    rooms.map(async ({ duel, workload }) => {
      for (let interval = 0; interval < durationMs; interval += HUMAN_INTERVAL_MS) {
        const due = start + interval + random.below(HUMAN_INTERVAL_MS * 1000) / 1000
        const waitMs = due - performance.now()
        if (waitMs > 0) await setTimeout(waitMs)
        const sentAt = waitMs > 0 ? performance.now() : due
        await duel.act(workload.next())
        latencies.push(performance.now() - sentAt)
      }
    }),
  )
  return latencies
}
