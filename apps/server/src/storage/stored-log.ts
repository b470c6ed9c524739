import type { Entry, RoomLog, RoomState } from '@playuniare/core/engine'
import { MAX_HISTORY_PAGE } from '@playuniare/core/protocol'
import { type SelectQueryBuilder, sql as raw } from 'kysely'
import { giveWay } from '../platform/give-way'
import { DamagedRoomError } from './store-errors'
import type { Sql, Tables } from './tables'

const MAX_SEQ = 2 ** 31 - 1
/** A page ends with the entry that takes it past this. Entries differ in size a thousandfold, so no count would do. */
const PAGE_BYTES = 512 * 1024

/** Reads one room's log. Any node may, at any time. */
export class StoredLog implements RoomLog {
  readonly #sql: Sql
  readonly #code: string

  constructor(sql: Sql, code: string) {
    this.#sql = sql
    this.#code = code
  }

  async readSnapshot(atSeq = MAX_SEQ): Promise<RoomState> {
    const row = await this.#sql
      .selectFrom('snapshots')
      .select(['seq', 'state'])
      .where('roomCode', '=', this.#code)
      .where('seq', '<=', atSeq)
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst()
    if (!row) throw new DamagedRoomError(this.#code, 'it has no snapshot')
    return this.#parse(row.state, `snapshot ${row.seq}`)
  }

  async readEntries(fromSeq: number, toSeq: number, keep: 'oldest' | 'newest' = 'oldest'): Promise<Entry[]> {
    await giveWay()
    const seqs = await this.#planPage(fromSeq, Math.min(toSeq, MAX_SEQ), keep)
    if (seqs.length === 0) return []
    const rows = await this.#between(Math.min(...seqs), Math.max(...seqs))
      .select(['seq', 'at', 'format', 'roomFormat', 'playerId', 'commandId', 'seat', 'events'])
      .orderBy('seq')
      .execute()
    return rows.map((row) => ({ ...row, events: this.#parse(row.events, `entry ${row.seq}`) }))
  }

  async lastSeq(): Promise<number> {
    const row = await this.#between(0, MAX_SEQ).select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst()
    return row?.seq ?? 0
  }

  /** The seqs that fit a page. Both engines know an entry's size without reading it. */
  async #planPage(fromSeq: number, toSeq: number, keep: 'oldest' | 'newest'): Promise<number[]> {
    const sizes = await this.#between(fromSeq, toSeq)
      .select(['seq', raw<number>`octet_length(events)`.as('bytes')])
      .orderBy('seq', keep === 'oldest' ? 'asc' : 'desc')
      .limit(MAX_HISTORY_PAGE)
      .execute()
    const seqs: number[] = []
    let total = 0
    for (const { seq, bytes } of sizes) {
      seqs.push(seq)
      if ((total += bytes) > PAGE_BYTES) break
    }
    return seqs
  }

  #between(fromSeq: number, toSeq: number): SelectQueryBuilder<Tables, 'log', object> {
    return this.#sql
      .selectFrom('log')
      .where('roomCode', '=', this.#code)
      .where('seq', '>=', fromSeq)
      .where('seq', '<=', toSeq)
  }

  #parse<Value>(json: string, place: string): Value {
    try {
      return JSON.parse(json)
    } catch {
      // The parser's own message quotes the text, and would put hidden cards in the server's log.
      throw new DamagedRoomError(this.#code, `${place} is not JSON`)
    }
  }
}
