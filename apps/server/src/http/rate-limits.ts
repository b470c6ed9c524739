import type { IncomingMessage } from 'node:http'
import { COMMAND_BURST, COMMANDS_PER_SECOND } from '@playuniare/core/protocol'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { type AddressTest, clientAddress, isOneOf } from '../platform/client-address'
import type { Config } from '../platform/config'
import { HttpError } from './errors'
import { TokenBuckets } from './token-buckets'

const SECONDS_IN = { minute: 60, hour: 3600 }
const SIGNALS_PER_SECOND = 60
// Ten slips each for a club of 30. After that a newcomer waits seconds, and a guesser still gets only 120 tries an hour.
const WRONG_CODE_BURST = 300
const WRONG_CODES_PER_MINUTE = 2
export const MAX_PLAYER_SOCKETS = 64

export interface Allowance {
  count: number
  /** What is counted, in the plural, as the refusal words it. */
  of: string
  per: keyof typeof SECONDS_IN
}

/** An allowance for each network address. */
export interface AddressLimit {
  /** Throws a 429 once the allowance is used up. */
  spend(request: IncomingMessage): Promise<void>
  /** Spends only if `find` gives nothing or false. Guesses made at once are all counted, since each spends first and is refunded if it was right. */
  guess<Found>(request: IncomingMessage, find: () => Promise<Found>): Promise<Found>
}

const noLimit: AddressLimit = { spend: async () => undefined, guess: (_request, find) => find() }

function rateLimited(allowance: string, waitMs: number): HttpError {
  const headers = { 'Retry-After': String(Math.ceil(waitMs / 1000)) }
  return new HttpError(429, 'rate-limited', `At most ${allowance} from one address`, headers)
}

/** Limits by address are sized for a club of 30 behind one router. Each node counts for itself. */
export class RateLimits {
  readonly #config: Config
  readonly #isTrustedProxy: AddressTest
  readonly #wrongRoomCodes = new TokenBuckets(WRONG_CODES_PER_MINUTE / SECONDS_IN.minute, WRONG_CODE_BURST)
  readonly #commands = new TokenBuckets(COMMANDS_PER_SECOND, COMMAND_BURST)
  readonly #signals = new TokenBuckets(SIGNALS_PER_SECOND, SIGNALS_PER_SECOND)
  readonly #socketCounts = new Map<string, number>()

  constructor(config: Config) {
    this.#config = config
    this.#isTrustedProxy = isOneOf(config.trustedProxies)
  }

  /** Whose allowance a request spends. */
  addressOf(request: IncomingMessage): string {
    return clientAddress(request, this.#isTrustedProxy)
  }

  /** Counts a wrong code. While the address is out of them it throws a 429, for a right code too. */
  checkRoomCode(request: IncomingMessage, { isWrong }: { isWrong: boolean }): void {
    if (!this.#config.hasRateLimits) return
    const address = this.addressOf(request)
    const waitMs = this.#wrongRoomCodes.waitMs(address)
    if (waitMs > 0) {
      throw rateLimited(`${WRONG_CODE_BURST} wrong room codes, then ${WRONG_CODES_PER_MINUTE} per minute,`, waitMs)
    }
    if (isWrong) this.#wrongRoomCodes.take(address)
  }

  allowsCommand(playerId: string): boolean {
    return !this.#config.hasRateLimits || this.#commands.take(playerId)
  }

  allowsSignal(playerId: string): boolean {
    return !this.#config.hasRateLimits || this.#signals.take(playerId)
  }

  allowsSocket(playerId: string): boolean {
    return !this.#config.hasRateLimits || (this.#socketCounts.get(playerId) ?? 0) < MAX_PLAYER_SOCKETS
  }

  countSocket(playerId: string, change: 1 | -1): void {
    const count = (this.#socketCounts.get(playerId) ?? 0) + change
    if (count > 0) this.#socketCounts.set(playerId, count)
    else this.#socketCounts.delete(playerId)
  }

  byAddress({ count, of, per }: Allowance): AddressLimit {
    if (!this.#config.hasRateLimits) return noLimit
    const limiter = new RateLimiterMemory({ points: count, duration: SECONDS_IN[per] })
    const spend = async (address: string): Promise<void> => {
      const { consumedPoints, msBeforeNext } = await limiter.penalty(address)
      if (consumedPoints <= count) return
      await limiter.reward(address)
      throw rateLimited(`${count} ${of} per ${per}`, msBeforeNext)
    }
    return {
      spend: (request) => spend(this.addressOf(request)),
      guess: async (request, find) => {
        const address = this.addressOf(request)
        await spend(address)
        let isWrong = false
        try {
          const found = await find()
          isWrong = !found
          return found
        } finally {
          if (!isWrong) await limiter.reward(address)
        }
      },
    }
  }
}
