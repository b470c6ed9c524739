/** No 0, O, 1, I or L: a code is read aloud and typed on phones. */
export const ROOM_CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'
export const ROOM_CODE_LENGTH = 6

const roomCodePattern = new RegExp(`^[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}$`)

/** Reads a code in any case or width, with spaces or hyphens; undefined if it cannot be one. */
export function readRoomCode(text: string): string | undefined {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase()
  return roomCodePattern.test(code) ? code : undefined
}
