import type { Credentials } from '@playuniare/core/protocol'
import { type MatchView, tournamentViewSchema } from '@playuniare/core/tournament'
import { expect } from 'vitest'
import type { Api } from './api'
import { deal, play } from './running-game'

/** A tournament that its players have entered, with the first sample deck, by an organiser who does not play. */
export async function openTournament(api: Api, playerCount: number, settings: object = {}) {
  const organiser = await api.createPlayer('Organiser')
  const body = { name: 'Friday', game: 'cards', format: 'swiss', ...settings }
  const { tournamentId } = (await api.call('POST', '/api/tournaments', { token: organiser.token, body })).body
  const path = `/api/tournaments/${tournamentId}`
  const players: Credentials[] = []
  const tournament = {
    tournamentId,
    path,
    organiser,
    players,
    playerOf: (playerId: string) => players.find((player) => player.playerId === playerId)!,
    enter: ({ token }: Credentials, deckId = 'sample-1') =>
      api.call('POST', `${path}/entrants`, { token, body: { deckId } }),
    pair: (number: number, through = api) =>
      through.call('POST', `${path}/rounds`, { token: organiser.token, body: { number } }),
    rule: (ruling: object) => api.call('POST', `${path}/rulings`, { token: organiser.token, body: ruling }),
    read: async ({ token } = organiser, through = api) =>
      tournamentViewSchema.parse((await through.call('GET', path, { token })).body),
    /** The matches of the latest round that have a room. */
    tables: async () => (await tournament.read()).rounds.at(-1)!.matches.filter(({ code }) => code !== null),
    /** Both players, connected, in the order of their seats. */
    sit: ({ code, playerIds }: MatchView, through = api) =>
      Promise.all(playerIds.map((playerId) => through.join(tournament.playerOf(playerId), code!))),
    /** Plays a match of one game, which seat 0 wins. */
    async playOut(match: MatchView) {
      const clients = await tournament.sit(match)
      await deal(clients)
      await play(clients[1]!, { type: 'game-conceded' })
      return clients
    },
  }
  for (let number = 1; number <= playerCount; number++) players.push(await api.createPlayer(`Player ${number}`))
  for (const { status } of await Promise.all(players.map((player) => tournament.enter(player))))
    expect(status).toBe(201)
  return tournament
}
