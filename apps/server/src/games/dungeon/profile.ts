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
import { authenticate } from '../../http/authenticate'
import { HttpError, parseInput } from '../../http/http-error'
import { readBody } from '../../http/read-body'
import type { Services } from '../../http/services'
import type { Store } from '../../storage/store'

const MAX_HISTORY = 50
const MAX_ROOMS_SEARCHED = 200

const purchaseSchema = z.object({ unlockId: unlockIdSchema })

type Progress = ReturnType<typeof readProgress>

function addUp(left: Progress, right: Progress): Progress {
  const met = (shelf: keyof Progress['codex']): string[] => [...left.codex[shelf], ...right.codex[shelf]]
  return {
    souls: left.souls + right.souls,
    unlockIds: [...left.unlockIds, ...right.unlockIds],
    maxAscension: Math.max(left.maxAscension, right.maxAscension),
    codex: { cards: met('cards'), enemies: met('enemies'), relics: met('relics'), potions: met('potions') },
    runCount: left.runCount + right.runCount,
    winCount: left.winCount + right.winCount,
  }
}

/** What a player brings to a new run. */
export async function loadProgress(store: Store, playerId: string): Promise<Progress> {
  let progress = readProgress([])
  for await (const rows of store.ledger.pages(playerId, dungeonGame.id)) progress = addUp(progress, readProgress(rows))
  return progress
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

  router.post('/api/dungeon/unlocks', async (request, response) => {
    const { playerId } = await authenticate(store, request)
    const unlock = content.unlocks.get(parseInput(purchaseSchema, await readBody(request, response)).unlockId)
    if (!unlock) throw new HttpError(404, 'not-found', 'The soul shop does not sell that')
    if (!(await store.ledger.spend(playerId, dungeonGame.id, purchaseOf(unlock)))) {
      throw new HttpError(409, 'not-enough-souls', `That costs ${unlock.price} souls`)
    }
    response.json(await loadProfile(store, playerId))
  })

  return router
}
