import { codeOf, messageOf } from '../platform/operator-error'

/** Another node has loaded the room, or the room is gone. */
export class SupersededError extends Error {
  constructor(code: string) {
    super(`Room ${code} is no longer held here`)
  }
}

export class DamagedRoomError extends Error {
  constructor(code: string, cause: string) {
    super(`Room ${code} is damaged: ${cause}`)
  }
}

// SQLite's codes, the network's, and PostgreSQL's classes for connection, rollback, resource, operator and I/O faults.
const outageCode =
  /^(SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|NOMEM)|E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_)|(08|25|40|53|55|57|58)\w{3}$)/
// The `pg` driver gives these no code.
const outageMessage = /^(Connection terminated|timeout exceeded|Query read timeout|Client has encountered)/

/** Whether the store could not be reached or written, as opposed to being asked something wrong. */
export function isOutage(error: unknown): boolean {
  return outageCode.test(codeOf(error) ?? '') || outageMessage.test(messageOf(error))
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === 'SQLITE_CONSTRAINT_UNIQUE' || codeOf(error) === '23505'
}

export function isNullViolation(error: unknown): boolean {
  return codeOf(error) === 'SQLITE_CONSTRAINT_NOTNULL' || codeOf(error) === '23502'
}
