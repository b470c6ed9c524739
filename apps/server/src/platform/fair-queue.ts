import pLimit, { type LimitFunction } from 'p-limit'

/**
 * Runs slow work a few at a time. An asker, such as an address or a player, has one place in the queue, so a flood from
 * one delays another by one job.
 */
export class FairQueue {
  readonly #shared: LimitFunction
  readonly #byAsker = new Map<string, LimitFunction>()

  constructor(concurrency: number) {
    this.#shared = pLimit(concurrency)
  }

  /** How many askers have work running or waiting. */
  get askerCount(): number {
    return this.#byAsker.size
  }

  /** How many jobs of this asker are running or waiting. */
  countOf(asker: string): number {
    const queue = this.#byAsker.get(asker)
    return queue ? queue.activeCount + queue.pendingCount : 0
  }

  run<Result>(asker: string, work: () => Promise<Result>): Promise<Result> {
    const queue = this.#byAsker.get(asker) ?? pLimit(1)
    this.#byAsker.set(asker, queue)
    return queue(() =>
      this.#shared(work).finally(() => {
        if (queue.pendingCount === 0) this.#byAsker.delete(asker)
      }),
    )
  }
}
