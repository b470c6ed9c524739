import { loadGame } from '@playuniare/core/games'
import { createdRoomSchema, type Credentials, credentialsSchema, roomSummarySchema } from '@playuniare/core/protocol'
import { callApi } from './http'
import { RoomClient } from './room-client'
import { socketLink, type SocketLinkOptions } from './socket-link'

/** A members-only server wants its club password. */
export function createPlayer(url: string, name: string, clubPassword?: string): Promise<Credentials> {
  return callApi(new URL('/api/players', url).href, credentialsSchema, { body: { name, clubPassword } })
}

/** Returns the new room's code. */
export async function createRoom(url: string, token: string, game: string, options?: object): Promise<string> {
  const { code } = await callApi(new URL('/api/rooms', url).href, createdRoomSchema, { token, body: { game, options } })
  return code
}

/** Resolves once the first snapshot is in; rejects with an error whose `code` says why not. */
export async function joinRoom(options: SocketLinkOptions): Promise<RoomClient> {
  const { url, token, code } = options
  const summary = await callApi(new URL(`/api/rooms/${encodeURIComponent(code)}`, url).href, roomSummarySchema, {
    token,
  })
  const game = await loadGame(summary.game)
  if (!game) throw new Error(`This client does not know the game "${summary.game}"`)
  const client = new RoomClient(game, socketLink({ ...options, code: summary.code }))
  await client.until()
  return client
}
