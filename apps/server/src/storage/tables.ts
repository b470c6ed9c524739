import type { RoomStatus } from '@playuniare/core/engine'
import type { OwnerAccess, OwnerDeed } from '@playuniare/core/protocol'
import type { Kysely } from 'kysely'

/** Times are milliseconds since 1970. JSON is text, and a flag is 0 or 1, so that both engines agree. */
export interface Tables {
  migrations: { version: number; appliedAt: number }
  players: {
    id: string
    name: string
    recoveryHash: string | null
    /** As it was typed. It is set together with the two hashes below. */
    login: string | null
    /** Of the login in the one form that all its spellings share. */
    loginHash: string | null
    passwordHash: string | null
    /** An erased player is banned too. */
    bannedAt: number | null
    erasedAt: number | null
    /** The term in which they entered the owner password. They are an owner while it lasts. */
    ownerTerm: string | null
    createdAt: number
    seenAt: number
  }
  /** One signed-in browser or program. */
  sessions: {
    id: string
    playerId: string
    userAgent: string
    isByShortCode: number
    /** When it came in by a rescue code. 0 once a password is set, and null if it came in another way. */
    rescuedAt: number | null
    /** The code that this session offers to another browser. */
    shortCodeHash: string | null
    shortCodeExpiresAt: number | null
    createdAt: number
    seenAt: number
  }
  tokens: { hash: string; sessionId: string; createdAt: number }
  cookies: { hash: string; sessionId: string; createdAt: number }
  pictureCookies: { hash: string; sessionId: string; createdAt: number }
  rescueCodes: { playerId: string; hash: string; ownerId: string; expiresAt: number }
  ownerAccesses: { playerId: string; kind: OwnerAccess['kind']; ownerId: string; at: number }
  ownerDeeds: {
    id: string
    at: number
    ownerId: string
    type: OwnerDeed['type']
    playerId: string | null
    roomCode: string | null
  }
  clubFacts: { name: 'notice' | 'owner-password-hash'; value: string }
  ledger: { playerId: string; game: string; key: string; amount: number; detail: string | null; at: number }
  tournaments: {
    id: string
    organiserId: string
    /** Its `TournamentRecord`. */
    record: string
    revision: number
    /** Set some time after it has finished, so that searches can pass it over. */
    isOver: number
    createdAt: number
    updatedAt: number
  }
  enteredLists: { tournamentId: string; playerId: string; name: string; setUp: string }
  rooms: {
    code: string
    game: string
    epoch: number
    /** Whether the node that claimed it last still holds it. */
    isLoaded: number
    status: RoomStatus
    hostId: string
    seatCount: number
    isListed: number
    /** The room's `Door`. Null in one that has not been written since rooms got doors, whose door is open. */
    door: string | null
    /** The room's `Match`, if it has one. */
    matchState: string | null
    tournamentId: string | null
    createdAt: number
    updatedAt: number
  }
  members: { roomCode: string; seat: number; playerId: string; name: string }
  /** Who is connected to a listed room through one node. */
  attendance: { roomCode: string; nodeId: string; visitors: string; expiresAt: number }
  log: {
    roomCode: string
    seq: number
    at: number
    format: number
    roomFormat: number
    playerId: string
    commandId: string | null
    seat: number | null
    events: string
  }
  snapshots: { roomCode: string; seq: number; state: string }
  games: {
    roomCode: string
    gameNumber: number
    startSeq: number
    endSeq: number | null
    startedAt: number
    endedAt: number | null
    result: string | null
    /** What its link is known by, while all its players agree to one. */
    shareId: string | null
  }
  gamePlayers: {
    roomCode: string
    gameNumber: number
    seat: number
    playerId: string
    name: string
    hasConsented: number
    /** Whether the player agrees to a link to the game. */
    isSharing: number
    /** The seq at which the player claimed this seat in mid-game, or 0. */
    seatedSeq: number
    /** What the game adds to this player's record, or null until it is first asked for. */
    facts: string | null
    /** The last entry that was read for the facts, or 0. */
    factsSeq: number
  }
}

export type Sql = Kysely<Tables>
