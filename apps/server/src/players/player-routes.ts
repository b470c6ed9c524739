import { nameSchema, type Player } from '@playuniare/core/protocol'
import { type ErrorRequestHandler, Router } from 'express'
import { z } from 'zod'
import { authenticate, unauthorized } from '../http/authenticate'
import { parseInput } from '../http/http-error'
import { jsonBody } from '../http/json-body'
import { readBody } from '../http/read-body'
import type { Services } from '../http/services'
import { SignedOutError } from '../storage/session-store'
import { newcomerOf, welcome } from './cookies'
import { sessionRoutes } from './session-routes'
import { signInRoutes } from './sign-in-routes'

const namingSchema = z.object({ name: nameSchema })

const refuseSignedOut: ErrorRequestHandler = (error, _request, _response, next) => {
  next(error instanceof SignedOutError ? unauthorized(error.message) : error)
}

export function playerRoutes(services: Services): Router {
  const { store, limits } = services
  const router = Router()
  const playerLimit = limits.guard({ count: 300, of: 'new players', per: 'hour' })

  router.post('/api/players', playerLimit, jsonBody(), async (request, response) => {
    const { name } = parseInput(namingSchema, request.body)
    welcome(request, response, await store.players.create(name, newcomerOf(request)))
  })

  router.get('/api/me', async (request, response) => {
    response.json(await authenticate(store, request))
  })

  router.patch('/api/me', async (request, response) => {
    const player = await authenticate(store, request)
    const { name } = parseInput(namingSchema, await readBody(request, response))
    await store.players.rename(player.playerId, name)
    response.json({ ...player, name } satisfies Player)
  })

  return router.use(signInRoutes(services), sessionRoutes(services), refuseSignedOut)
}
