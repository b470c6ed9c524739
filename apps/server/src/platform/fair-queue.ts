import pLimit, { type LimitFunction } from 'p-limit'

/** Runs slow work a few at a time. An address has one place in the queue, so a flood from it delays another by one job. */
export class FairQueue {
  readonly #shared: LimitFunction
  readonly #byAddress = new Map<string, LimitFunction>()

  constructor(concurrency: number) {
    this.#shared = pLimit(concurrency)
  }

  /** How many addresses have work running or waiting. */
  get addressCount(): number {
    return this.#byAddress.size
  }

  /** How many jobs of this address are running or waiting. */
  countOf(address: string): number {
    const queue = this.#byAddress.get(address)
    return queue ? queue.activeCount + queue.pendingCount : 0
  }

  run<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
    const queue = this.#byAddress.get(address) ?? pLimit(1)
    this.#byAddress.set(address, queue)
    return queue(() =>
      this.#shared(work).finally(() => {
        if (queue.pendingCount === 0) this.#byAddress.delete(address)
      }),
    )
  }
}
