import type { Entry, RoomState } from '../room-state'
import type { HostParts } from './host-parts'
import { loadRoomState } from './storage'

const DEFAULT_SNAPSHOT_INTERVAL = 100
/** A commit is written in one go, so it must stay small even when every entry is of the largest kind. */
const MAX_TASKS_PER_COMMIT = 8

export interface Task {
  run(state: RoomState): void | Promise<void>
  /** Called instead of anything that `run` held back, when the lane breaks before its commit. */
  fail(): void
}

/**
 * Runs a room's tasks one at a time. Tasks that arrive together share a commit, and whatever they want to say waits,
 * in order, until that commit is durable.
 */
export class Lane {
  readonly #parts: HostParts
  readonly #onFault: (error: unknown, wasLoaded: boolean) => void
  #state: RoomState | undefined
  #waiting: Task[] = []
  #uncommitted: Task[] = []
  #entries: Entry[] = []
  /** What each task has to say; the last list is the running task's. */
  #outputs: (() => void)[][] = [[]]
  #draining: Promise<void> | undefined

  constructor(parts: HostParts, onFault: (error: unknown, wasLoaded: boolean) => void) {
    this.#parts = parts
    this.#onFault = onFault
  }

  /** Includes changes that are not on disk yet and may still fail, so use it only for what is never stored. */
  get liveState(): RoomState | undefined {
    return this.#state
  }

  get isBusy(): boolean {
    return this.#draining !== undefined
  }

  enqueue(task: Task): void {
    this.#waiting.push(task)
    this.#draining ??= Promise.resolve().then(() => this.#drain())
  }

  async settled(): Promise<void> {
    while (this.#draining) await this.#draining
  }

  record(entry: Entry): void {
    this.#entries.push(entry)
  }

  afterCommit(output: () => void): void {
    this.#outputs.at(-1)?.push(output)
  }

  async findSeq(playerId: string, commandId: string): Promise<number | undefined> {
    const fresh = this.#entries.find((entry) => entry.playerId === playerId && entry.commandId === commandId)
    return fresh?.seq ?? this.#parts.storage.findSeq(playerId, commandId)
  }

  /** A task that reads the log calls this first, so that the log holds all that came before it. */
  async commit(): Promise<void> {
    const { storage, giveWay } = this.#parts
    const entries = this.#entries
    const state = this.#state
    if (state && entries.length > 0) {
      const interval = storage.snapshotInterval ?? DEFAULT_SNAPSHOT_INTERVAL
      const isSnapshotDue = entries.some(({ seq }) => seq % interval === 0)
      await storage.append({ entries, state, isSnapshotDue })
    }
    const outputs = this.#outputs
    this.#forgetBatch()
    for (const [index, ofOneTask] of outputs.entries()) {
      if (index > 0) await giveWay?.()
      for (const output of ofOneTask) output()
    }
  }

  #forgetBatch(): void {
    this.#entries = []
    this.#outputs = [[]]
    this.#uncommitted = []
  }

  async #drain(): Promise<void> {
    const { game, storage, giveWay } = this.#parts
    while (this.#waiting.length > 0) {
      const tasks = this.#waiting.splice(0, MAX_TASKS_PER_COMMIT)
      let finishedCount = 0
      try {
        const state = (this.#state ??= await loadRoomState(game, storage))
        for (const task of tasks) {
          if (finishedCount > 0) {
            await giveWay?.()
            this.#outputs.push([])
          }
          const running = task.run(state)
          if (running) await running
          this.#uncommitted.push(task)
          finishedCount++
        }
        await this.commit()
      } catch (error) {
        // Later tasks fail too, so that a resent command is never overtaken by one sent after it.
        this.#breakDown(error, [...this.#uncommitted, ...tasks.slice(finishedCount), ...this.#waiting.splice(0)])
      }
    }
    this.#draining = undefined
  }

  /** The state may now differ from the log, so it is dropped; the next task reloads it. */
  #breakDown(error: unknown, open: Task[]): void {
    const wasLoaded = this.#state !== undefined
    this.#state = undefined
    this.#forgetBatch()
    for (const task of open) task.fail()
    this.#onFault(error, wasLoaded)
  }
}
