import type pg from 'pg'
import { LOG_COLUMNS, type LogRow } from '../log-row'

// Beside a transaction for each entry, this saves about 60% of the CPU of a move (docs/performance.md).
// A room that another transaction has locked is left out, so that it cannot keep the other rooms waiting.
const INSERT_ENTRIES = `with held as (
    select * from unnest(
      $1::text[], $2::int[], $3::int[], $4::bigint[], $5::int[], $6::text[], $7::text[], $8::int[], $9::text[], $10::int[]
    ) with ordinality as entry (room_code, epoch, seq, at, format, player_id, command_id, seat, events, room_format, place),
    lateral (select from rooms where code = entry.room_code and epoch = entry.epoch for share skip locked) as room
  ), inserted as (insert into log (${LOG_COLUMNS}) select ${LOG_COLUMNS} from held)
  select place from held`

/** Every room waits behind this statement, so a connection that has gone silent is given up. */
const TIMEOUT_MS = 5000

/** Inserts entries of many rooms in one statement, and tells which of them went in. */
export async function insertEntries(pool: pg.Pool, rows: LogRow[]): Promise<boolean[]> {
  const columns = rows[0]?.map((_, column) => rows.map((row) => row[column]))
  const query = { text: INSERT_ENTRIES, values: columns, query_timeout: TIMEOUT_MS }
  const inserted = await pool.query<{ place: number }>(query)
  const places = new Set(inserted.rows.map(({ place }) => place))
  return rows.map((_, index) => places.has(index + 1))
}
