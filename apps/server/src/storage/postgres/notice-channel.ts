import { randomUUID } from 'node:crypto'
import { sql as raw } from 'kysely'
import pg from 'pg'
import type { Notice, NoticeListener } from '../database'
import type { Sql } from '../tables'

const CHANNEL = 'playuniare_notices'
const RETRY_DELAY_MS = 500

/** Carries notices between nodes. One may be lost, so a node that reconnects reads the tables for what it missed. */
export class NoticeChannel {
  readonly listeners: NoticeListener[] = []
  readonly #settings: pg.ClientConfig
  readonly #nodeId = randomUUID()
  #client: pg.Client | undefined
  #retryTimer: NodeJS.Timeout | undefined
  #isClosed = false

  constructor(settings: pg.ClientConfig) {
    this.#settings = settings
  }

  async announce(sql: Sql, notice: Notice): Promise<void> {
    await raw`select pg_notify(${CHANNEL}, ${JSON.stringify({ nodeId: this.#nodeId, notice })})`.execute(sql)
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
    client.on('notification', ({ payload }) => {
      if (!payload) return
      const { nodeId, notice }: { nodeId: string; notice: Notice } = JSON.parse(payload)
      if (nodeId !== this.#nodeId) for (const listener of this.listeners) listener.onNotice(notice)
    })
    try {
      await client.connect()
      await client.query(`listen ${CHANNEL}`)
      for (const listener of this.listeners) listener.onGap()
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
