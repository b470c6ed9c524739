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
    if (this.waitMs(key, now) > 0) return false
    this.#fullAt.set(key, Math.max(now, this.#fullAt.get(key) ?? now) + this.#intervalMs)
    return true
  }

  /** How long until `take` would succeed; 0 if it would now. */
  waitMs(key: string, now = performance.now()): number {
    const fullAt = Math.max(now, this.#fullAt.get(key) ?? now)
    // Whole milliseconds, so that rounding never costs a token.
    return Math.max(0, Math.round(fullAt + this.#intervalMs - now - this.#refillMs))
  }

  #forgetFull(now: number): void {
    this.#sweptAt = now
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key)
  }
}
