import type { Entry, RoomLog, StoredRoom } from '@playuniare/core/engine'
import { DamagedRoomError } from './store-errors'
import type { Sql } from './tables'

const MAX_SEQ = 2 ** 31 - 1

/** Reads one room's log. Any node may, at any time. */
export class StoredLog implements RoomLog {
  readonly #sql: Sql
  readonly #code: string

  constructor(sql: Sql, code: string) {
    this.#sql = sql
    this.#code = code
  }

  async load(atSeq = MAX_SEQ): Promise<StoredRoom> {
    const row = await this.#sql
      .selectFrom('snapshots')
      .select(['seq', 'state'])
      .where('roomCode', '=', this.#code)
      .where('seq', '<=', atSeq)
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst()
    if (!row) throw new DamagedRoomError(this.#code, 'it has no snapshot')
    return {
      snapshot: this.#parse(row.state, `snapshot ${row.seq}`),
      entries: await this.readEntries(row.seq + 1, atSeq),
    }
  }

  async readEntries(fromSeq: number, toSeq: number): Promise<Entry[]> {
    const rows = await this.#sql
      .selectFrom('log')
      .select(['seq', 'at', 'format', 'playerId', 'commandId', 'seat', 'events'])
      .where('roomCode', '=', this.#code)
      .where('seq', '>=', fromSeq)
      .where('seq', '<=', toSeq)
      .orderBy('seq')
      .execute()
    return rows.map((row) => ({ ...row, events: this.#parse(row.events, `entry ${row.seq}`) }))
  }

  async lastSeq(): Promise<number> {
    const row = await this.#sql
      .selectFrom('log')
      .select('seq')
      .where('roomCode', '=', this.#code)
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst()
    return row?.seq ?? 0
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
