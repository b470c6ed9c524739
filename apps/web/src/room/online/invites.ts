import { readRoomCode, readTournamentId } from '@playuniare/core/protocol'
import { convertHangulToQwerty } from 'es-hangul'

/** The page of the room or tournament that a typed code or a pasted link names. A code typed with the Korean keyboard on counts. */
export function pathOfInvite(text: string): string | undefined {
  const [, linked, watching] = /\/rooms\/(\w+)(\?watch)?/i.exec(text) ?? []
  const typed = convertHangulToQwerty(text)
  const tournamentId = readTournamentId(/\/tournaments\/(\w+)/i.exec(text)?.[1] ?? typed)
  if (tournamentId) return `/tournaments/${tournamentId}`
  const code = readRoomCode(linked ?? typed)
  return code && `/rooms/${code}${watching ? '?watch' : ''}`
}

const PRIVATE_IPV4 =
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2,3}$/

/** Who can open a link: only this computer, only this network, or anyone. */
export function reachOf(link: string): 'computer' | 'network' | 'anyone' {
  const { hostname } = new URL(link)
  if (/^(127(\.\d+){3}|\[::1\])$|(^|\.)localhost$/.test(hostname)) return 'computer'
  if (hostname.startsWith('[')) return /^\[(f[cd]..|fe[89ab].):/.test(hostname) ? 'network' : 'anyone'
  const isLocalName = !hostname.includes('.') || /\.(local|lan|home|test|internal|home\.arpa)$/.test(hostname)
  return isLocalName || PRIVATE_IPV4.test(hostname) ? 'network' : 'anyone'
}
