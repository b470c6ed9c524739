import type { Credentials } from '@playuniare/core/protocol'
import { expect } from 'vitest'
import type { Api } from './api'

export const CLUB_PASSWORD = '금요일 club night'
export const OWNER_PASSWORD = 'keys of the shop'
export const clubSettings = { PLAYUNIARE_CLUB_PASSWORD: CLUB_PASSWORD, PLAYUNIARE_OWNER_PASSWORD: OWNER_PASSWORD }

/** Makes an owner, of a new player unless one is given. */
export async function makeOwner(api: Api, player?: Credentials) {
  const credentials = player ?? (await api.createPlayer('Owner'))
  const { token } = credentials
  expect((await api.call('POST', '/api/me/owner', { token, body: { password: OWNER_PASSWORD } })).status).toBe(204)
  const ask = (method: string, path: string, body?: unknown) => api.call(method, `/api/owner/${path}`, { token, body })
  return {
    ...credentials,
    ask,
    ban: ({ playerId }: Credentials, isBanned = true) => ask('PUT', `players/${playerId}/ban`, { isBanned }),
    erase: ({ playerId }: Credentials) => ask('DELETE', `players/${playerId}`),
    rescue: ({ playerId }: Credentials, password = OWNER_PASSWORD) =>
      ask('POST', `players/${playerId}/rescue-code`, { password }),
  }
}

/** What a browser would send back, of the cookies that an answer sets. */
export function cookiesOf({ headers }: { headers: Headers }) {
  return headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ')
}
