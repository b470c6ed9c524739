import { setImmediate, setTimeout } from 'node:timers/promises'
import { isOutage } from './store-errors'

/** A commit costs as much as ten entries, so while writes keep arriving together, commits are this far apart. */
const BUSY_INTERVAL_MS = 4

interface Job<Write, Result> {
  write: Write
  resolve(result: Result): void
  reject(error: unknown): void
}

/** Lets the writes that arrive together share a commit, and so one sync of the disk. A lone write never waits. */
export class GroupCommit<Write, Result> {
  readonly #commitAll: (writes: Write[]) => Promise<Result[]>
  #waiting: Job<Write, Result>[] = []
  #draining: Promise<void> | undefined
  #nextCommitAt = 0

  /** `commitAll` gives each write's result in order, or keeps nothing and rejects. */
  constructor(commitAll: (writes: Write[]) => Promise<Result[]>) {
    this.#commitAll = commitAll
  }

  commit(write: Write): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject })
      this.#draining ??= this.#drain()
    })
  }

  async settled(): Promise<void> {
    await this.#draining
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const waitMs = this.#nextCommitAt - performance.now()
      await (waitMs > 0 ? setTimeout(waitMs) : setImmediate())
      const jobs = this.#waiting
      this.#waiting = []
      if (jobs.length > 1) this.#nextCommitAt = performance.now() + BUSY_INTERVAL_MS
      await this.#runTogether(jobs)
    }
    this.#draining = undefined
  }

  async #runTogether(jobs: Job<Write, Result>[]): Promise<void> {
    try {
      const results = await this.#commitAll(jobs.map(({ write }) => write))
      results.forEach((result, index) => jobs[index]?.resolve(result))
    } catch (error) {
      if (jobs.length === 1 || isOutage(error)) {
        for (const job of jobs) job.reject(error)
        return
      }
      // Each half is committed again by itself, until the one write that fails is found and the others are kept.
      await this.#runTogether(jobs.slice(0, jobs.length / 2))
      await this.#runTogether(jobs.slice(jobs.length / 2))
    }
  }
}
