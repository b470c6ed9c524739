// Who may call a route. `routes.ts` runs one of these checks before every handler.
import type { IncomingMessage } from 'node:http'
import type { Request } from 'express'
import type { Session } from '../storage/session-store'
import type { Store } from '../storage/store'
import { HttpError, unauthorized } from './errors'
import { readPictureCookies } from './picture-cookie'
import type { Services } from './services'

function tokenOf(request: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
}

/** The session whose token the request bears; undefined if it bears none, or a wrong one. It throws for a banned player. */
export async function findSession(store: Store, request: IncomingMessage): Promise<Session | undefined> {
  const token = tokenOf(request)
  return token === undefined ? undefined : store.players.sessions.findByToken(token)
}

export async function requirePlayer({ store }: Services, request: Request): Promise<Session> {
  if (!tokenOf(request)) throw unauthorized('Send "Authorization: Bearer TOKEN" with a token from POST /api/players')
  const session = await findSession(store, request)
  if (!session) throw unauthorized('No player has that token, or it was signed out')
  return session
}

export async function requireOwner({ store, ownerTerm }: Services, request: Request): Promise<Session> {
  const session = await findSession(store, request)
  if (session && (await store.club.isOwner(session.playerId, ownerTerm))) return session
  throw new HttpError(403, 'owner-only', 'Only an owner may do that')
}

/** On an open server, everyone is a member. */
export async function requireMember(services: Services, request: Request): Promise<undefined> {
  if (!services.config.clubPassword) return
  if (!tokenOf(request)) throw new HttpError(403, 'members-only', 'This server is for members; send your token')
  await requirePlayer(services, request)
}

export async function requirePictureViewer(services: Services, request: Request): Promise<undefined> {
  const { config, store } = services
  if (config.clubPassword && !(await store.players.sessions.findByPictureCookies(readPictureCookies(request))))
    await requireMember(services, request)
}
