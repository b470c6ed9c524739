import { COOKIE_ROUTE, type Credentials, type SessionSummary } from '@playuniare/core/protocol'
import Bowser from 'bowser'
import type { Request } from 'express'
import { z } from 'zod'
import { HttpError, parseInput, unauthorized } from '../http/errors'
import { grantPictures } from '../http/picture-cookie'
import type { Routes } from '../http/routes'
import type { Services } from '../http/services'
import { BannedError } from '../storage/session-store'
import { clearCookie, originOf, readCookies, writeCookie } from './cookies'

const pathSchema = z.object({ sessionId: z.string().regex(/^[\w-]+$/, 'Must be the id of a session') })

function describeUserAgent(userAgent: string): Pick<SessionSummary, 'browser' | 'system'> {
  if (!userAgent) return { browser: null, system: null }
  const { browser, os } = Bowser.parse(userAgent)
  // KakaoTalk's browser has storage of its own, yet Bowser takes it for the phone's.
  return { browser: /KAKAOTALK/i.test(userAgent) ? 'KakaoTalk' : browser.name || null, system: os.name || null }
}

function requireOrigin(request: Request): string {
  const origin = originOf(request)
  if (!origin) throw new HttpError(403, 'not-allowed', 'The cookie is for pages, whose requests have an Origin header')
  return origin
}

/** The cookie that brings a player back, and the list of a player's browsers. */
export function addSessionRoutes(routes: Routes, services: Services): void {
  const { store, limits } = services
  const { sessions } = store.players
  const restoreLimit = limits.byAddress({ count: 300, of: 'players restored by cookie', per: 'minute' })

  routes.forStrangers.post(COOKIE_ROUTE, async (request, response) => {
    const origin = requireOrigin(request)
    const cookies = readCookies(request, origin)
    const players: Credentials[] = []
    let ban: BannedError | undefined
    for (const { secret } of cookies) {
      // One player's ban must not keep out the others who use this browser.
      const session = await sessions.findByCookie(secret, origin).catch((error: unknown) => {
        if (!(error instanceof BannedError)) throw error
        ban = error
      })
      if (!session) continue
      await restoreLimit.spend(request)
      const { playerId, name } = session.player
      if (players.length === 0) {
        writeCookie(response, origin, playerId, secret)
        await grantPictures(services, request, response, session)
      }
      players.push({ playerId, name, token: await sessions.addToken(session) })
    }
    // An unknown cookie is left in place: it works again if the operator only started with the wrong data folder.
    if (cookies.length > 0 && players.length === 0) throw ban ?? unauthorized('This browser was signed out')
    response.json({ players })
  })

  routes.put(COOKIE_ROUTE, async (request, response, session) => {
    const origin = requireOrigin(request)
    const held = readCookies(request, origin).find(({ playerId }) => playerId === session.playerId)
    const isRenewal = held && (await sessions.findByCookie(held.secret, origin))?.sessionId === session.sessionId
    const secret = isRenewal ? held.secret : await sessions.addCookie(session, origin, request.headers['user-agent'])
    writeCookie(response, origin, session.playerId, secret)
    await grantPictures(services, request, response, session)
    response.json(session.player)
  })

  routes.get('/api/me/sessions', async (_request, response, session) => {
    const summaries = (await sessions.list(session)).map(
      ({ id, userAgent, createdAt, seenAt, rescuedAt }): SessionSummary => ({
        sessionId: id,
        ...describeUserAgent(userAgent),
        createdAt,
        seenAt,
        isCurrent: id === session.sessionId,
        isByRescueCode: rescuedAt !== null,
      }),
    )
    response.json({ sessions: summaries })
  })

  routes.delete('/api/me/sessions', async (_request, response, session) => {
    await sessions.signOutOthers(session)
    response.status(204).end()
  })

  routes.delete('/api/me/sessions/:sessionId', async (request, response, session) => {
    const { sessionId } = parseInput(pathSchema, request.params)
    if (!(await sessions.signOut(session, sessionId))) throw new HttpError(404, 'not-found', 'You have no such session')
    const origin = originOf(request)
    if (origin && sessionId === session.sessionId) clearCookie(response, origin, session.playerId)
    response.status(204).end()
  })
}
