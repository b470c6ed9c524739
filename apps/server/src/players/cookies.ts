import { COOKIE_ROUTE, type Credentials } from '@playuniare/core/protocol'
import { parse } from 'cookie'
import type { CookieOptions, Request, Response } from 'express'
import { COOKIE_LIFETIME_MS, grantPictures } from '../http/picture-cookie'
import type { Services } from '../http/services'
import { hashOf } from '../storage/hash'
import type { Newcomer, NewSession } from '../storage/session-store'

const MAX_READ_COOKIES = 10

/** A browser has one for each player who signed in there. */
export interface PlayerCookie {
  playerId: string
  secret: string
  usedAt: number
}

/** The origin of the page that sent the request, as its browser vouches for it. A program sends none. */
export function originOf({ headers: { origin } }: Request): string | undefined {
  return origin && /^https?:\/\/[^\s/]+$/.test(origin) ? origin : undefined
}

export function newcomerOf(request: Request): Newcomer {
  return { userAgent: request.headers['user-agent'], origin: originOf(request) }
}

/** Cookies ignore ports, so the name tells apart two servers on one host. */
const prefixFor = (origin: string): string => `playuniare.${hashOf(origin).slice(0, 10)}.`

function optionsFor(origin: string): CookieOptions {
  return { httpOnly: true, sameSite: 'strict', path: COOKIE_ROUTE, secure: origin.startsWith('https:') }
}

/** The cookies that were made for this origin, the last one used first. */
export function readCookies(request: Request, origin: string): PlayerCookie[] {
  const prefix = prefixFor(origin)
  return Object.entries(parse(request.headers.cookie ?? ''))
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, value = '']) => {
      const [usedAt, secret = ''] = value.split('.')
      return { playerId: name.slice(prefix.length), secret, usedAt: Number(usedAt) || 0 }
    })
    .sort((left, right) => right.usedAt - left.usedAt)
    .slice(0, MAX_READ_COOKIES)
}

/** Sets or renews a cookie, and marks its player as the one whom this browser used last. */
export function writeCookie(response: Response, origin: string, playerId: string, secret: string): void {
  const options = { ...optionsFor(origin), maxAge: COOKIE_LIFETIME_MS }
  response.cookie(prefixFor(origin) + playerId, `${Date.now()}.${secret}`, options)
}

export function clearCookie(response: Response, origin: string, playerId: string): void {
  response.clearCookie(prefixFor(origin) + playerId, optionsFor(origin))
}

/** Answers a sign-in of any kind: the token in the body and, for a page, the cookies beside it. */
export async function welcome(
  services: Services,
  request: Request,
  response: Response,
  session: NewSession,
): Promise<void> {
  const { playerId, token, name, cookie } = session
  await grantPictures(services, request, response, session)
  const origin = originOf(request)
  if (origin && cookie) writeCookie(response, origin, playerId, cookie)
  response.status(201).json({ playerId, token, name } satisfies Credentials)
}
