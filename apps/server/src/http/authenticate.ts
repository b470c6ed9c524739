import type { IncomingMessage } from 'node:http'
import type { Player } from '@playuniare/core/protocol'
import type { Store } from '../storage/store'
import { HttpError } from './http-error'

/** The player whose token the request bears; undefined if it bears none, or a wrong one. */
export async function identify(store: Store, request: IncomingMessage): Promise<Player | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
  return token === undefined ? undefined : store.players.authenticate(token)
}

/** The same, but it throws a 401 for a stranger. */
export async function authenticate(store: Store, request: IncomingMessage): Promise<Player> {
  const player = await identify(store, request)
  if (player) return player
  const message = 'Send "Authorization: Bearer TOKEN" with a token from POST /api/players'
  throw new HttpError(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' })
}
