// An <img> cannot send a token, so on a members-only server a cookie admits it. The cookie opens nothing but pictures.
import { parse } from 'cookie'
import type { Request, Response } from 'express'
import type { Config } from '../platform/config'
import { hashOf } from '../storage/hash'
import type { SessionKey } from '../storage/session-store'
import type { Services } from './services'

const PREFIX = 'playuniare-pictures.'
const MAX_READ_COOKIES = 5

/** The longest that browsers allow. Each visit starts it again. */
export const COOKIE_LIFETIME_MS = 400 * 86_400_000

/** Where nginx asks whether to serve a file of the picture folder. */
export const PICTURE_ACCESS_ROUTE = '/api/picture-access'

/** For `Cache-Control`. A cache that is shared would hand a member's picture to anyone. */
export const pictureAudience = ({ clubPassword }: Config): string => (clubPassword ? 'private' : 'public')

/** Cookies ignore ports, so there may be those of other servers on this host too. */
export function readPictureCookies(request: Request): string[] {
  return Object.entries(parse(request.headers.cookie ?? ''))
    .flatMap(([name, secret]) => (name.startsWith(PREFIX) && secret ? secret : []))
    .slice(0, MAX_READ_COOKIES)
}

/** Sets or renews the cookie, if pictures need one. It ends with the session. */
export async function grantPictures(
  { config, store }: Services,
  request: Request,
  response: Response,
  session: SessionKey,
): Promise<void> {
  if (!config.clubPassword) return
  const { sessions } = store.players
  const name = PREFIX + hashOf(request.headers.host ?? '').slice(0, 10)
  const held = parse(request.headers.cookie ?? '')[name]
  const isRenewal = held !== undefined && (await sessions.findByPictureCookies([held])) === session.sessionId
  response.cookie(name, isRenewal ? held : await sessions.addPictureCookie(session), {
    httpOnly: true,
    sameSite: 'strict',
    secure: request.secure || request.headers.origin?.startsWith('https:'),
    maxAge: COOKIE_LIFETIME_MS,
  })
}
