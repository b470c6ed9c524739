import { sql as raw } from 'kysely'
import type { Sql } from '../tables'

interface Claim {
  code: string
  seq: number
  seat: number
  playerId: string
}

async function findClaims(sql: Sql): Promise<Claim[]> {
  const { rows } = await raw<{ code: string; seq: number; events: string }>`
    select room_code as code, seq, events from log where events like '%"type":"seat-claimed"%' order by seq`.execute(
    sql,
  )
  return rows.flatMap(({ code, seq, events }) => {
    const parsed: { type: string; seat: number; playerId: string }[] = JSON.parse(events)
    return parsed
      .filter(({ type }) => type === 'seat-claimed')
      .map(({ seat, playerId }) => ({ code, seq, seat, playerId }))
  })
}

async function dateSnapshots(sql: Sql, { code, seq, seat }: Claim): Promise<void> {
  const later = await raw<{
    seq: number
  }>`select seq from snapshots where room_code = ${code} and seq >= ${seq}`.execute(sql)
  for (const snapshot of later.rows) {
    const isThisOne = raw`room_code = ${code} and seq = ${snapshot.seq}`
    const { rows } = await raw<{ state: string }>`select state from snapshots where ${isThisOne}`.execute(sql)
    for (const row of rows) {
      const state: { room: { seatedSeqs: number[] } } = JSON.parse(row.state)
      state.room.seatedSeqs[seat] = Math.max(state.room.seatedSeqs[seat] ?? 0, seq)
      await raw`update snapshots set state = ${JSON.stringify(state)} where ${isThisOne}`.execute(sql)
    }
  }
}

/**
 * Schema 1 did not note when a claimed seat changed hands, so its new player could read all that the seat had ever
 * held. Only the log still knows, so this copies it to the snapshots and the game records.
 */
export async function dateSeatClaims(sql: Sql): Promise<void> {
  for (const claim of await findClaims(sql)) {
    const { code, seq, seat, playerId } = claim
    await dateSnapshots(sql, claim)
    await raw`update game_players set seated_seq = ${seq}
      where room_code = ${code} and seat = ${seat} and player_id = ${playerId} and game_number in (
        select game_number from games
        where room_code = ${code} and start_seq < ${seq} and (end_seq is null or end_seq > ${seq})
      )`.execute(sql)
  }
}
