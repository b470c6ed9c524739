import { type Entry, isBotId, isRoomEvent, type Room, type RoomEvent, type RoomState } from '@playuniare/core/engine'
import type { Sql, Tables } from './tables'

// Rooms, members and game records repeat what the log says, so that HTTP routes need not load a room.

const projectedTypes = new Set<string>([
  'seat-taken',
  'seat-claimed',
  'seat-left',
  'host-changed',
  'player-renamed',
  'game-started',
  'game-ended',
  'lobby-reopened',
  'host-left',
  'door-changed',
  'player-blocked',
  'player-unblocked',
  'room-closed',
  'match-set',
  'clock-set',
  'time-called',
  'match-ended',
] satisfies RoomEvent['type'][])

export function isProjected({ events }: Entry): boolean {
  return events.some(({ type }) => projectedTypes.has(type))
}

export function rowOfSnapshot(state: RoomState): Tables['snapshots'] {
  return { roomCode: state.room.code, seq: state.seq, state: JSON.stringify(state) }
}

export async function writeSnapshot(sql: Sql, state: RoomState): Promise<void> {
  await sql.insertInto('snapshots').values(rowOfSnapshot(state)).execute()
}

type RoomColumns = Pick<Tables['rooms'], 'status' | 'hostId' | 'isListed' | 'door' | 'matchState'>

export function columnsOfRoom({ status, hostId, hasHostLeft, door, match, tournament }: Room): RoomColumns {
  // Nothing more will be played there, even if it was in its lobby.
  const isOver = door.isClosed || Boolean(tournament && match?.result)
  return {
    status: isOver ? 'finished' : status,
    hostId: hasHostLeft || tournament ? '' : hostId,
    isListed: Number(door.isListed),
    door: JSON.stringify(door),
    matchState: match && JSON.stringify(match),
  }
}

export async function touchRoom(sql: Sql, room: Room, updatedAt: number): Promise<void> {
  await sql
    .updateTable('rooms')
    .set({ ...columnsOfRoom(room), updatedAt })
    .where('code', '=', room.code)
    .execute()
}

export function rowsOfMembers({ code, seats }: Room): Tables['members'][] {
  return bySeat(seats).map((member) => ({ roomCode: code, ...member }))
}

export async function projectMembers(sql: Sql, room: Room): Promise<void> {
  await sql.deleteFrom('members').where('roomCode', '=', room.code).execute()
  const members = rowsOfMembers(room)
  if (members.length > 0) await sql.insertInto('members').values(members).execute()
}

export async function projectGames(sql: Sql, roomCode: string, { seq, at, events }: Entry): Promise<void> {
  for (const event of events.filter(isRoomEvent)) {
    if (event.type === 'game-started') {
      const game = { roomCode, gameNumber: event.gameNumber }
      // A bot has no secrets to keep once the game is over.
      const players = bySeat(event.players).map((player) => ({
        ...game,
        ...player,
        hasConsented: Number(isBotId(player.playerId)),
        isSharing: 0,
        seatedSeq: 0,
        factsSeq: 0,
      }))
      await sql
        .insertInto('games')
        .values({ ...game, startSeq: seq, startedAt: at })
        .execute()
      await sql.insertInto('gamePlayers').values(players).execute()
    } else if (event.type === 'game-ended') {
      await sql
        .updateTable('games')
        .set({ endSeq: seq, endedAt: at, result: JSON.stringify(event.result) })
        .where((row) => row.and({ roomCode, gameNumber: event.gameNumber }))
        .execute()
    } else if (event.type === 'seat-claimed') {
      await handOverRunningGame(sql, roomCode, seq, event)
    }
  }
}

/** Whoever takes over from a bot gets the record of the running game, but not of the finished ones. */
async function handOverRunningGame(
  sql: Sql,
  roomCode: string,
  seatedSeq: number,
  { gameNumber, seat, playerId, name }: Extract<RoomEvent, { type: 'seat-claimed' }>,
): Promise<void> {
  const running = sql
    .selectFrom('games')
    .select('gameNumber')
    .where('roomCode', '=', roomCode)
    .where('endSeq', 'is', null)
  await sql
    .updateTable('gamePlayers')
    .set({ playerId, name, seatedSeq, hasConsented: 0, facts: null, factsSeq: 0 })
    .where((row) => row.and({ roomCode, gameNumber, seat }))
    .where('gameNumber', 'in', running)
    .execute()
}

interface Holder {
  playerId: string
  name: string
}

function bySeat(holders: (Holder | null)[]): (Holder & { seat: number })[] {
  return holders.flatMap((holder, seat) => (holder ? [{ seat, playerId: holder.playerId, name: holder.name }] : []))
}
