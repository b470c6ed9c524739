import { setTimeout } from 'node:timers/promises'
import { RoomClient, socketLink } from '@playuniare/client'
import { cardsGame } from '@playuniare/core/cards'
import type { MatchView } from '@playuniare/core/tournament'
import { expect, onTestFinished } from 'vitest'
import type { Api } from '../api'
import { caughtUp, deal } from '../running-game'
import { openTournament } from '../test-tournament'
import type { Bot } from './bot'

const PLAYER_COUNT = 5
const ROUND_COUNT = 3
const MOVES_A_PLAYER = 10
const POINTS_A_WIN = 3

/** Asks again whenever the server is away or cannot store, as a person would. */
function patient(api: Api): Api {
  const call: Api['call'] = async (...request) => {
    for (;;) {
      const answer = await api.call(...request).catch(() => undefined)
      if (answer && answer.status !== 503) return answer
      await setTimeout(100)
    }
  }
  return {
    ...api,
    call,
    createPlayer: async (name) => (await call('POST', '/api/players', { body: { name } })).body,
    async join({ token }, code) {
      const client = new RoomClient(cardsGame, socketLink({ url: api.url, token, code, transports: ['websocket'] }))
      onTestFinished(() => client.close())
      await client.until()
      return client
    },
  }
}

/** Plays a Swiss tournament from its first entry to its standings, and checks those against what the players did. */
export async function playTournament(api: Api, addBot: (client: RoomClient) => Bot) {
  const tournament = await openTournament(patient(api), PLAYER_COUNT, { rounds: ROUND_COUNT })
  const points = Object.fromEntries(tournament.players.map(({ playerId }) => [playerId, 0]))

  async function playMatch(match: MatchView, loser: number) {
    const clients = await tournament.sit(match)
    await deal(clients)
    const bots = clients.map(addBot)
    for (let move = 0; move < MOVES_A_PLAYER; move++) await Promise.all(bots.map((bot) => bot.act()))
    expect(await bots[loser]!.send({ type: 'game-conceded' })).toMatchObject({ ok: true })
    await caughtUp(...clients)
    for (const client of clients) client.close()
    return match.playerIds[1 - loser]!
  }

  const played = []
  for (let round = 1; round <= ROUND_COUNT; round++) {
    expect((await tournament.pair(round)).status).toBe(201)
    const { matches } = (await tournament.read()).rounds[round - 1]!
    const results = matches.map(async (match, table) => {
      const { code, playerIds } = match
      const winnerId = code === null ? playerIds[0]! : await playMatch(match, (round + table) % 2)
      points[winnerId]! += POINTS_A_WIN
      return { code, playerIds, winnerId }
    })
    played.push(await Promise.all(results))
  }

  const { status, rounds, standings } = await tournament.read()
  expect({ status, matches: rounds.map(({ matches }) => matches) }).toMatchObject({
    status: 'finished',
    matches: played,
  })
  expect(Object.fromEntries(standings.map((standing) => [standing.playerId, standing.points]))).toEqual(points)
}
