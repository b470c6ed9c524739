import type { IncomingMessage } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import express, { type Request, type Response, type Router } from 'express'
import { codeOf } from '../platform/operator-error'
import type { Session } from '../storage/session-store'
import type { Store } from '../storage/store'
import { unauthorized } from './errors'
import type { AddressLimit } from './rate-limits'

const USUAL_MAX_BODY_BYTES = 16 * 1024

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete'
type Handler<Caller> = (request: Request, response: Response, caller: Caller) => void | Promise<void>

interface RouteAdder<Caller> extends Record<Method, (path: string, handler: Handler<Caller>) => void> {
  /** Each request spends from this allowance, before its token is checked. */
  limitedBy(limit: AddressLimit): RouteAdder<Caller>
}

/** Where routes are added. A route answers 401 without a token, and its handler is given the caller's session. */
export interface Routes extends RouteAdder<Session> {
  /** For routes that anyone may call. */
  withoutToken: RouteAdder<undefined>
}

function tokenOf(request: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
}

/** The session whose token the request bears; undefined if it bears none, or a wrong one. */
export async function findSession(store: Store, request: IncomingMessage): Promise<Session | undefined> {
  const token = tokenOf(request)
  return token === undefined ? undefined : store.players.sessions.findByToken(token)
}

async function requireSession(store: Store, request: IncomingMessage): Promise<Session> {
  if (!tokenOf(request)) throw unauthorized('Send "Authorization: Bearer TOKEN" with a token from POST /api/players')
  const session = await findSession(store, request)
  if (!session) throw unauthorized('No player has that token, or it was signed out')
  return session
}

function routeAdder<Caller>(
  router: Router,
  identify: (request: Request) => Promise<Caller>,
  limit?: AddressLimit,
): RouteAdder<Caller> {
  const add = (method: Method) => (path: string, handler: Handler<Caller>) => {
    router[method](path, async (request, response) => {
      await limit?.spend(request)
      await handler(request, response, await identify(request))
    })
  }
  return {
    get: add('get'),
    post: add('post'),
    put: add('put'),
    patch: add('patch'),
    delete: add('delete'),
    limitedBy: (routeLimit) => routeAdder(router, identify, routeLimit),
  }
}

export function routesOn(router: Router, store: Store): Routes {
  return {
    ...routeAdder(router, (request) => requireSession(store, request)),
    withoutToken: routeAdder(router, async () => undefined),
  }
}

/** Reads the body as JSON whatever its content type says. No form can forge a request: no cookie counts as a token. */
export async function readBody(request: Request, response: Response, limit = USUAL_MAX_BODY_BYTES): Promise<unknown> {
  await promisify(express.json({ limit, type: () => true }))(request, response)
  return request.body
}

export async function readBytes(request: Request, response: Response, limit: number): Promise<Uint8Array> {
  await promisify(express.raw({ limit, type: () => true }))(request, response)
  return request.body ?? new Uint8Array()
}

/** Sends a long JSON answer no faster than the client reads it. A client that leaves ends the reading, and is no failure. */
export async function sendInParts(response: Response, parts: AsyncIterable<string>): Promise<void> {
  await pipeline(parts, response.type('json')).catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error
  })
}
