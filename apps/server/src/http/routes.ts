import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import express, { type Request, type Response, type Router } from 'express'
import { codeOf } from '../platform/operator-error'
import type { Session } from '../storage/session-store'
import { requireMember, requireOwner, requirePictureViewer, requirePlayer } from './callers'
import type { AddressLimit } from './rate-limits'
import type { Services } from './services'

const USUAL_MAX_BODY_BYTES = 16 * 1024

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete'
type Handler<Caller> = (request: Request, response: Response, caller: Caller) => void | Promise<void>

interface RouteAdder<Caller> extends Record<Method, (path: string, handler: Handler<Caller>) => void> {
  /** Each request spends from this allowance, before its token is checked. */
  limitedBy(limit: AddressLimit): RouteAdder<Caller>
}

/**
 * Where routes are added. A route answers 401 without a token, and its handler is given the caller's session. One under
 * `/api/owner/` answers 403 to all but an owner, however it is added.
 */
export interface Routes extends RouteAdder<Session> {
  /** For routes that need no player. On a members-only server they want a member's token all the same. */
  withoutToken: RouteAdder<undefined>
  /** The same, but the picture cookie will do too. */
  forPictures: RouteAdder<undefined>
  /** For the few routes that even a members-only server opens to anyone. */
  forStrangers: RouteAdder<undefined>
}

function routeAdder<Caller>(
  router: Router,
  services: Services,
  identify: (services: Services, request: Request) => Promise<Caller>,
  limit?: AddressLimit,
): RouteAdder<Caller> {
  const add = (method: Method) => (path: string, handler: Handler<Caller>) => {
    router[method](path, async (request, response) => {
      await limit?.spend(request)
      if (path.startsWith('/api/owner/')) await requireOwner(services, request)
      await handler(request, response, await identify(services, request))
    })
  }
  return {
    get: add('get'),
    post: add('post'),
    put: add('put'),
    patch: add('patch'),
    delete: add('delete'),
    limitedBy: (routeLimit) => routeAdder(router, services, identify, routeLimit),
  }
}

export function routesOn(router: Router, services: Services): Routes {
  return {
    ...routeAdder(router, services, requirePlayer),
    withoutToken: routeAdder(router, services, requireMember),
    forPictures: routeAdder(router, services, requirePictureViewer),
    forStrangers: routeAdder(router, services, async () => undefined),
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

/** Sends a long answer no faster than the client reads it. A client that leaves ends the reading, and is no failure. */
export async function sendStream(response: Response, parts: AsyncIterable<string | Uint8Array>): Promise<void> {
  await pipeline(parts, response).catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error
  })
}

export function sendInParts(response: Response, jsonParts: AsyncIterable<string>): Promise<void> {
  return sendStream(response.type('json'), jsonParts)
}
