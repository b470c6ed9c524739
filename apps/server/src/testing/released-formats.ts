import { fileURLToPath } from 'node:url'
import { ReplayPlayer } from '@playuniare/client'
import { cardsGame, type Table, ZONES } from '@playuniare/core/cards'
import { readReplay } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import type { Credentials } from '@playuniare/core/protocol'
import { migrations } from '../storage/migrations'
import type { Api } from './api'

export const fixtureFolder = fileURLToPath(new URL('../storage/fixtures', import.meta.url))
export const currentFormat = `schema-${migrations.length}-cards-${cardsGame.format.version}`

export interface FixtureKeys {
  players: readonly Credentials[]
  code: string
}

/** A table in words that do not depend on its format. */
function describeTable(view: unknown) {
  return (view as Table).seats.map(({ zones }) =>
    ZONES.map(
      (zone) =>
        `${zone}: ${zones[zone].map((card) => (card?.cardNumber?.slice(-9) ?? '?') + (card?.isTapped ? '*' : '')).join(' ')}`,
    ),
  )
}

/** What the first player can find out: their lists, their first game with all cards open, and the table now. */
export async function readAnswers(api: Api, { players: [player], code }: FixtureKeys) {
  const get = (path: string) => api.call('GET', path, player)
  const file = await readReplay((await get(`/api/rooms/${code}/games/1/replay?viewer=all`)).text, loadGame)
  if ('code' in file) throw new Error(file.message)
  const { seq, room, view } = (await api.join(player!, code)).state!
  return {
    me: (await get('/api/me')).body,
    rooms: (await get('/api/me/rooms')).body,
    games: (await get('/api/me/games')).body,
    decks: (await get('/api/me/decks')).body,
    endOfFirstGame: describeTable(new ReplayPlayer(file.game, file.replay).frameAt(Infinity).view),
    now: { seq, room, table: describeTable(view) },
  }
}
