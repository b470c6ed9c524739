import { nameSchema, type Player } from '@playuniare/core/protocol'
import type { Request } from 'express'
import { z } from 'zod'
import { HttpError, parseInput } from '../http/errors'
import { readBody, type Routes } from '../http/routes'
import type { Services } from '../http/services'
import { newcomerOf, welcome } from './cookies'
import { addSessionRoutes } from './session-routes'
import { isSharedPassword } from './shared-password'
import { addSignInRoutes } from './sign-in-routes'

const namingSchema = z.object({ name: nameSchema })
const clubPasswordSchema = z.object({ clubPassword: z.string().min(1) })

export function addPlayerRoutes(routes: Routes, services: Services): void {
  const { config, store, limits } = services
  const playerLimit = limits.byAddress({ count: 300, of: 'new players', per: 'hour' })
  const wrongPasswordLimit = limits.byAddress({ count: 60, of: 'wrong club passwords', per: 'hour' })

  async function checkClubPassword(request: Request, body: unknown): Promise<void> {
    const wanted = config.clubPassword
    if (wanted === undefined) return
    const given = clubPasswordSchema.safeParse(body).data?.clubPassword
    if (!given) throw new HttpError(403, 'members-only', 'This server is for members; send clubPassword')
    if (!(await isSharedPassword(request, wrongPasswordLimit, { given, wanted })))
      throw new HttpError(403, 'members-only', 'That is not the club password')
  }

  routes.forStrangers.limitedBy(playerLimit).post('/api/players', async (request, response) => {
    const body = await readBody(request, response)
    await checkClubPassword(request, body)
    const { name } = parseInput(namingSchema, body)
    await welcome(services, request, response, await store.players.create(name, newcomerOf(request)))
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
