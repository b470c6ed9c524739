import type { AnyGame, ResourceName } from '../game'
import type { Random } from '../random'
import type { RoomStorage } from './storage'

/** All that a host needs from the platform around it. */
export interface HostParts {
  game: AnyGame
  storage: RoomStorage
  random: Random
  now(): number
  /** Returns a function that cancels the timer. Without timers, no bot moves and no time runs out. */
  setTimer?(delayMs: number, run: () => void): () => void
  /** Resolves once the event loop has run other work. A burst of commands waits on it between one and the next. */
  giveWay?(): Promise<void>
  /** Fetches what a command needs; undefined if there is no such thing. */
  resolve(name: ResourceName, playerId: string): Promise<unknown>
  /** Hears of every throw and failed write. The host recovers by itself, unless this closes it. */
  onFault(error: unknown): void
}
