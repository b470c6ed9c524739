import { nameSchema, type Player } from '@playuniare/core/protocol'
import { Router } from 'express'
import { z } from 'zod'
import type { Services } from '../services'
import { authenticate } from '../http/authenticate'
import { HttpError, parseInput } from '../http/http-error'
import { jsonBody } from '../http/json-body'
import { newRecoveryCode, normalizeRecoveryCode } from './recovery-code'

const namingSchema = z.object({ name: nameSchema })
const recoverySchema = z.object({ recoveryCode: z.string().overwrite(normalizeRecoveryCode) })

export function playerRoutes({ store, limits }: Services): Router {
  const router = Router()
  const playerLimit = limits.guard({ count: 300, of: 'new players', per: 'hour' })
  const recoveryLimit = limits.guard({ count: 60, of: 'recovery attempts', per: 'hour' })

  router.post('/api/players', playerLimit, jsonBody(), async (request, response) => {
    const { name } = parseInput(namingSchema, request.body)
    response.status(201).json(await store.players.create(name))
  })

  router.get('/api/me', async (request, response) => {
    response.json(await authenticate(store, request))
  })

  router.patch('/api/me', jsonBody(), async (request, response) => {
    const player = await authenticate(store, request)
    const { name } = parseInput(namingSchema, request.body)
    await store.players.rename(player.playerId, name)
    response.json({ ...player, name } satisfies Player)
  })

  router.post('/api/me/recovery-code', async (request, response) => {
    const { playerId } = await authenticate(store, request)
    const recoveryCode = newRecoveryCode()
    await store.players.setRecoveryCode(playerId, normalizeRecoveryCode(recoveryCode))
    response.status(201).json({ recoveryCode })
  })

  router.post('/api/recoveries', recoveryLimit, jsonBody(), async (request, response) => {
    const credentials = await store.players.recover(parseInput(recoverySchema, request.body).recoveryCode)
    if (!credentials) throw new HttpError(404, 'recovery-code-not-found', 'No player has that recovery code')
    response.status(201).json(credentials)
  })

  return router
}
