import { randomUUID } from 'node:crypto'
import { sql as raw } from 'kysely'
import pg from 'pg'
import type { ClaimListener } from '../database'
import type { Sql } from '../tables'

const CHANNEL = 'playuniare_claims'
const RETRY_DELAY_MS = 500

/** Tells other nodes that a room was taken from them. It only makes them let go sooner: the epoch is the fence. */
export class ClaimChannel {
  listener: ClaimListener | undefined
  readonly #settings: pg.ClientConfig
  readonly #nodeId = randomUUID()
  #client: pg.Client | undefined
  #retryTimer: NodeJS.Timeout | undefined
  #isClosed = false

  constructor(settings: pg.ClientConfig) {
    this.#settings = settings
  }

  async announce(sql: Sql, code: string, epoch: number): Promise<void> {
    await raw`select pg_notify(${CHANNEL}, ${`${this.#nodeId} ${code} ${epoch}`})`.execute(sql)
  }

  /** Goes on trying, and comes back after every loss, until it is closed. */
  async listen(): Promise<void> {
    const client = (this.#client = new pg.Client(this.#settings))
    const retry = (): void => {
      if (this.#isClosed || this.#client !== client) return
      this.#client = undefined
      void client.end()
      this.#retryTimer = setTimeout(() => void this.listen(), RETRY_DELAY_MS)
    }
    client.on('error', retry).on('end', retry)
    client.on('notification', ({ payload = '' }) => {
      const [nodeId, code, epoch] = payload.split(' ')
      if (code && nodeId !== this.#nodeId) this.listener?.onClaim(code, Number(epoch))
    })
    try {
      await client.connect()
      await client.query(`listen ${CHANNEL}`)
      this.listener?.onGap()
    } catch {
      retry()
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true
    clearTimeout(this.#retryTimer)
    await this.#client?.end()
  }
}
