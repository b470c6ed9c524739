import {
  content,
  dayOf,
  dungeonGame,
  type Profile,
  purchaseOf,
  readHistory,
  readProgress,
  RUN_KEY,
  unlockIdSchema,
} from '@playuniare/core/dungeon'
import { Router } from 'express'
import { z } from 'zod'
import { authenticate } from '../http/authenticate'
import { HttpError, parseInput } from '../http/http-error'
import { jsonBody } from '../http/json-body'
import type { Services } from '../services'
import type { Store } from '../storage/store'

const MAX_HISTORY = 50
const MAX_ROOMS_SEARCHED = 200

const purchaseSchema = z.object({ unlockId: unlockIdSchema })

/** What a player brings to a new run. */
export async function loadProgress(store: Store, playerId: string): Promise<ReturnType<typeof readProgress>> {
  return readProgress(await store.ledger.list(playerId, dungeonGame.id))
}

async function loadProfile(store: Store, playerId: string): Promise<Profile> {
  const rooms = await store.rooms.listUnfinished(playerId, MAX_ROOMS_SEARCHED)
  return {
    ...(await loadProgress(store, playerId)),
    history: readHistory(await store.ledger.details(playerId, dungeonGame.id, RUN_KEY, MAX_HISTORY)),
    today: dayOf(Date.now()),
    runningCode: rooms.find(({ game, status }) => game === dungeonGame.id && status === 'playing')?.code ?? null,
  }
}

export function profileRoutes({ store }: Services): Router {
  const router = Router()

  router.get('/api/dungeon/profile', async (request, response) => {
    const { playerId } = await authenticate(store, request)
    response.json(await loadProfile(store, playerId))
  })

  router.post('/api/dungeon/unlocks', jsonBody(), async (request, response) => {
    const { playerId } = await authenticate(store, request)
    const unlock = content.unlocks.get(parseInput(purchaseSchema, request.body).unlockId)
    if (!unlock) throw new HttpError(404, 'not-found', 'The soul shop does not sell that')
    if (!(await store.ledger.spend(playerId, dungeonGame.id, purchaseOf(unlock)))) {
      throw new HttpError(409, 'not-enough-souls', `That costs ${unlock.price} souls`)
    }
    response.json(await loadProfile(store, playerId))
  })

  return router
}
