import { readRoomCode } from '@playuniare/core/protocol'
import { convertHangulToQwerty } from 'es-hangul'

/** The page of the room that a typed code or a pasted link names. A code typed with the Korean keyboard on counts. */
export function pathOfInvite(text: string): string | undefined {
  const [, linked, watching] = /\/rooms\/(\w+)(\?watch)?/i.exec(text) ?? []
  const code = readRoomCode(linked ?? convertHangulToQwerty(text))
  return code && `/rooms/${code}${watching ? '?watch' : ''}`
}
