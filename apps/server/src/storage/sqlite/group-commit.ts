import { setImmediate } from 'node:timers/promises'
import type { Write } from '../database'
import type { Sql } from '../tables'

interface Job {
  /** Writes, and returns what to call once the write is durable. */
  run(sql: Sql): Promise<() => void>
  reject(error: unknown): void
}

/** Lets the writes of one turn of the event loop share a transaction, and so one sync of the disk. */
export class GroupCommit {
  readonly #sql: Sql
  #waiting: Job[] = []
  #lastFlush: Promise<void> = Promise.resolve()

  constructor(sql: Sql) {
    this.#sql = sql
  }

  commit<Result>(write: Write<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = async (sql: Sql): Promise<() => void> => {
        const result = await write(sql)
        return () => resolve(result)
      }
      if (this.#waiting.push({ run, reject }) === 1) this.#lastFlush = this.#flushSoon()
    })
  }

  settled(): Promise<void> {
    return this.#lastFlush
  }

  async #flushSoon(): Promise<void> {
    await setImmediate()
    await this.#runTogether(this.#waiting.splice(0))
  }

  async #runTogether(jobs: Job[]): Promise<void> {
    const answers: (() => void)[] = []
    try {
      await this.#sql.transaction().execute(async (sql) => {
        for (const job of jobs) answers.push(await job.run(sql))
      })
    } catch (error) {
      // Nothing was kept, so each can try alone, and only the one at fault fails.
      if (jobs.length > 1) for (const job of jobs) await this.#runTogether([job])
      else jobs[0]?.reject(error)
      return
    }
    for (const answer of answers) answer()
  }
}
