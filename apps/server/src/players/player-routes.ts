import { nameSchema, type Player } from '@playuniare/core/protocol'
import { z } from 'zod'
import { parseInput } from '../http/errors'
import { readBody, type Routes } from '../http/routes'
import type { Services } from '../http/services'
import { newcomerOf, welcome } from './cookies'
import { addSessionRoutes } from './session-routes'
import { addSignInRoutes } from './sign-in-routes'

const namingSchema = z.object({ name: nameSchema })

export function addPlayerRoutes(routes: Routes, services: Services): void {
  const { store, limits } = services
  const playerLimit = limits.byAddress({ count: 300, of: 'new players', per: 'hour' })

  routes.withoutToken.limitedBy(playerLimit).post('/api/players', async (request, response) => {
    const { name } = parseInput(namingSchema, await readBody(request, response))
    welcome(request, response, await store.players.create(name, newcomerOf(request)))
  })

  routes.get('/api/me', async (_request, response, { player }) => {
    response.json(player)
  })

  routes.patch('/api/me', async (request, response, { player }) => {
    const { name } = parseInput(namingSchema, await readBody(request, response))
    await store.players.rename(player.playerId, name)
    response.json({ ...player, name } satisfies Player)
  })

  addSignInRoutes(routes, services)
  addSessionRoutes(routes, services)
}
