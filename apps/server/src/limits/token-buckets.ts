/** A steady rate with bursts, by key. It answers at once, so it never reorders the messages that it guards. */
export class TokenBuckets {
  readonly #intervalMs: number
  readonly #refillMs: number
  /** By key: when its bucket will be full again. */
  readonly #fullAt = new Map<string, number>()
  #sweptAt = 0

  constructor(perSecond: number, burst: number) {
    this.#intervalMs = 1000 / perSecond
    this.#refillMs = burst * this.#intervalMs
  }

  take(key: string, now = performance.now()): boolean {
    if (now - this.#sweptAt > this.#refillMs) this.#forgetFull(now)
    const fullAt = Math.max(now, this.#fullAt.get(key) ?? now) + this.#intervalMs
    // The half interval absorbs rounding.
    if (fullAt - now > this.#refillMs + this.#intervalMs / 2) return false
    this.#fullAt.set(key, fullAt)
    return true
  }

  #forgetFull(now: number): void {
    this.#sweptAt = now
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key)
  }
}
