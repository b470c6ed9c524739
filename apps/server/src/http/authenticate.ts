import type { IncomingMessage } from 'node:http'
import type { Player } from '@playuniare/core/protocol'
import type { Session } from '../storage/session-store'
import type { Store } from '../storage/store'
import { HttpError } from './http-error'

export function unauthorized(message: string): HttpError {
  return new HttpError(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' })
}

function tokenOf(request: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
}

/** The player whose token the request bears; undefined if it bears none, or a wrong one. */
export async function identify(store: Store, request: IncomingMessage): Promise<Player | undefined> {
  const token = tokenOf(request)
  return token === undefined ? undefined : store.players.authenticate(token)
}

/** The session whose token the request bears. It throws a 401 for a stranger. */
export async function authenticateSession(store: Store, request: IncomingMessage): Promise<Session> {
  const token = tokenOf(request)
  if (!token) throw unauthorized('Send "Authorization: Bearer TOKEN" with a token from POST /api/players')
  const session = await store.players.sessions.findByToken(token)
  if (!session) throw unauthorized('No player has that token, or it was signed out')
  return session
}

/** The same, for a route that needs only the player. */
export async function authenticate(store: Store, request: IncomingMessage): Promise<Player> {
  return (await authenticateSession(store, request)).player
}
