import {
  areListsPublished,
  type Call,
  findEntrant,
  newTournament,
  pollIntervalOf,
  rulingSchema,
  settingsSchema,
  type TournamentSummary,
} from '@playuniare/core/tournament'
import type { Request } from 'express'
import { z } from 'zod'
import { HttpError, parseInput } from '../../http/errors'
import { readBody, type Routes } from '../../http/routes'
import type { Services } from '../../http/services'
import { giveWay } from '../../platform/give-way'
import type { RoomRegistry } from '../../rooms/room-registry'
import type { StoredTournament } from '../../storage/tournament-store'
import { findCall, summarize, viewTournament } from './answers'
import { TournamentDesk } from './desk'
import type { TournamentGame, TournamentGames } from './tournament-game'

const PAGE_SIZE = 30
/** A player is called by this many of their tournaments at most: those that changed last. */
const MAX_CALLING_TOURNAMENTS = 10

const roundSchema = z.object({ number: z.int().min(1) })
const pageSchema = z.object({ before: z.coerce.number().int().min(0).default(Number.MAX_SAFE_INTEGER) })

function addOwnRoutes(routes: Routes, { store }: Services): void {
  routes.get('/api/me/tournaments', async (request, response, { playerId }) => {
    const { before } = parseInput(pageSchema, request.query)
    const ids = await store.tournaments.listIds(playerId, { before, limit: PAGE_SIZE + 1 })
    const tournaments: TournamentSummary[] = []
    for (const id of ids.slice(0, PAGE_SIZE)) {
      const stored = await store.tournaments.find(id)
      if (stored) tournaments.push(summarize(stored, playerId))
    }
    response.json({ tournaments, hasMore: ids.length > PAGE_SIZE })
  })

  routes.get('/api/me/calls', async (_request, response, { playerId }) => {
    const calls: Call[] = []
    let askAgainInMs: number | null = null
    let enteredCount = 0
    for await (const stored of store.tournaments.unfinishedOf(playerId)) {
      if (!findEntrant(stored.tournament, playerId)) continue
      const call = await findCall(store, stored, playerId)
      if (call) calls.push(call)
      askAgainInMs ??= pollIntervalOf(stored.tournament.entrants.length)
      if (++enteredCount === MAX_CALLING_TOURNAMENTS) break
    }
    response.json({ calls, askAgainInMs })
  })
}

/** A tournament's id is the right to read it, and to enter it. */
export function addTournamentRoutes(
  routes: Routes,
  services: Services,
  { rooms, games }: { rooms: RoomRegistry; games: TournamentGames },
): void {
  const { store, limits } = services
  const desk = new TournamentDesk(services, rooms)
  const creationLimit = limits.byAddress({ count: 60, of: 'new tournaments', per: 'hour' })
  const roundLimit = limits.byAddress({ count: 300, of: 'rounds', per: 'hour' })
  const find = (request: Request): Promise<StoredTournament> => desk.find(String(request.params.id))

  function gameOf(gameId: string): TournamentGame {
    const game = games.get(gameId)?.tournaments
    if (game) return game
    const ids = [...games].flatMap(([id, { tournaments }]) => (tournaments ? id : []))
    throw new HttpError(400, 'unknown-game', `game: Tournaments are held for ${ids.join(', ')}`)
  }

  async function findOrganised(request: Request, playerId: string): Promise<string> {
    const { tournamentId, tournament } = await find(request)
    if (tournament.organiserId !== playerId)
      throw new HttpError(403, 'organiser-only', 'Only the organiser may do that')
    return tournamentId
  }

  routes.limitedBy(creationLimit).post('/api/tournaments', async (request, response, { playerId }) => {
    const settings = parseInput(settingsSchema, await readBody(request, response))
    gameOf(settings.game)
    response.status(201).json({ tournamentId: await store.tournaments.create(newTournament(settings, playerId)) })
  })

  routes.get('/api/tournaments/:id', async (request, response, { playerId }) => {
    const stored = await find(request)
    await desk.tellRooms(stored)
    await giveWay()
    response.json(await viewTournament(store, stored, playerId))
  })

  routes.post('/api/tournaments/:id/entrants', async (request, response, { playerId }) => {
    const { tournamentId, tournament } = await find(request)
    const list = await gameOf(tournament.settings.game).copyList(await readBody(request, response))
    await desk.enter(tournamentId, playerId, list)
    response.status(201).json({ playerId })
  })

  routes.delete('/api/tournaments/:id/entrants/me', async (request, response, { playerId }) => {
    await desk.leave((await find(request)).tournamentId, playerId)
    response.status(204).end()
  })

  routes.limitedBy(roundLimit).post('/api/tournaments/:id/rounds', async (request, response, { playerId }) => {
    const tournamentId = await findOrganised(request, playerId)
    const { number } = parseInput(roundSchema, await readBody(request, response))
    await desk.pairRound(tournamentId, number)
    response.status(201).json({ number })
  })

  routes.post('/api/tournaments/:id/rulings', async (request, response, { playerId }) => {
    const tournamentId = await findOrganised(request, playerId)
    await desk.rule(tournamentId, parseInput(rulingSchema, await readBody(request, response)))
    response.status(204).end()
  })

  routes.get('/api/tournaments/:id/lists/:playerId', async (request, response, { playerId }) => {
    const { tournamentId, tournament } = await find(request)
    const entrant = findEntrant(tournament, String(request.params.playerId))
    const isPublic = areListsPublished(tournament) && entrant?.droppedAfter !== 0
    if (entrant?.playerId !== playerId && !isPublic)
      throw new HttpError(403, 'list-secret', 'That list is not published')
    const list = entrant && (await store.tournaments.lists.find(tournamentId, entrant.playerId))
    if (!list) throw new HttpError(404, 'not-found', 'That player has no list in this tournament')
    response.json({ name: list.name, list: list.setUp.resource })
  })

  addOwnRoutes(routes, services)
}
