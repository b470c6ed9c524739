import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { AddressLimit, RateLimits } from '../http/rate-limits'
import { FairQueue } from '../platform/fair-queue'
import { COST } from './password-cost'

const MAX_MEMORY_BYTES = 64 * 1024 ** 2
const SALT_BYTES = 16
const KEY_BYTES = 32
/** Node has four threads for such work, and SQLite's commits and file reads need theirs. */
const MAX_HASHES_AT_ONCE = 2

/** A stored hash names its cost, so that a later release can raise it. */
function formatHash(salt: Buffer, key: Buffer): string {
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64url'), key.toString('base64url')].join('$')
}

/** Stands in for the hash of a login that nobody has, so that the answer takes as long. */
const decoyHash = formatHash(randomBytes(SALT_BYTES), randomBytes(KEY_BYTES))

function deriveKey(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: MAX_MEMORY_BYTES }
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) => (error ? reject(error) : resolve(key)))
  })
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES)
  return formatHash(salt, await deriveKey(password, salt, COST))
}

export async function isPasswordOf(hash: string, password: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$')
  const cost = { N: Number(N), r: Number(r), p: Number(p) }
  return timingSafeEqual(await deriveKey(password, Buffer.from(salt, 'base64url'), cost), Buffer.from(key, 'base64url'))
}

/** The form in which logins are compared: any case, width or composition, without what cannot be seen. */
export function foldLogin(login: string): string {
  return (
    login
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      // Down, up and down again joins ẞ, ß and ss. Turkish İ leaves a dot of its own behind.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('i\u0307', 'i')
      .normalize('NFKC')
      .replace(/\s+/g, ' ')
      .trim()
  )
}

/** Hashes and checks passwords off the event loop. Every limit is by address, so nobody can lock a player out. */
export class Passwords {
  readonly #limits: RateLimits
  readonly #hashLimit: AddressLimit
  readonly #wrongLimit: AddressLimit
  readonly #hashing = new FairQueue(MAX_HASHES_AT_ONCE)

  constructor(limits: RateLimits) {
    this.#limits = limits
    this.#hashLimit = limits.byAddress({ count: 60, of: 'password checks', per: 'minute' })
    this.#wrongLimit = limits.byAddress({ count: 150, of: 'wrong passwords', per: 'hour' })
  }

  hash(request: IncomingMessage, password: string): Promise<string> {
    return this.#inTurn(request, () => hashPassword(password))
  }

  /** With no hash it does the same work, and says no. */
  async check(request: IncomingMessage, password: string, hash = decoyHash): Promise<boolean> {
    return this.#wrongLimit.guess(request, () => this.#inTurn(request, () => isPasswordOf(hash, password)))
  }

  async #inTurn<Result>(request: IncomingMessage, work: () => Promise<Result>): Promise<Result> {
    await this.#hashLimit.spend(request)
    return this.#hashing.run(this.#limits.addressOf(request), work)
  }
}
