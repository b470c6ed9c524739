/** No 0, O, 1, I or L: a code is read aloud and typed on phones. */
export const ROOM_CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'
export const ROOM_CODE_LENGTH = 6
/** A tournament's id is typed in the same box as a room's code, and told from one by its length. */
export const TOURNAMENT_ID_LENGTH = 8

const codePattern = new RegExp(`^[${ROOM_CODE_ALPHABET}]+$`)

/** Reads a code in any case or width, with spaces or hyphens; undefined if it cannot be one. */
function readCode(text: string, length: number): string | undefined {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase()
  return code.length === length && codePattern.test(code) ? code : undefined
}

export function readRoomCode(text: string): string | undefined {
  return readCode(text, ROOM_CODE_LENGTH)
}

export function readTournamentId(text: string): string | undefined {
  return readCode(text, TOURNAMENT_ID_LENGTH)
}
