import {
  content,
  dailyKey,
  dailyResultSchema,
  dayOf,
  dungeonGame,
  type Leaderboard,
  type Profile,
  PROGRESS,
  purchaseOf,
  readHistory,
  readProgress,
  RUN_KEY,
  unlockIdSchema,
} from '@playuniare/core/dungeon'
import { z } from 'zod'
import { HttpError, parseInput } from '../../http/errors'
import { readBody, type Routes } from '../../http/routes'
import type { Services } from '../../http/services'
import type { Store } from '../../storage/store'
import type { ServedGame } from '../server-game'

const MAX_HISTORY = 50
const MAX_ROOMS_SEARCHED = 200
const LEADERBOARD_SIZE = 50

const purchaseSchema = z.object({ unlockId: unlockIdSchema })
const daySchema = z.object({ day: z.iso.date().optional() })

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
async function loadProgress(store: Store, playerId: string): Promise<Progress> {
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

async function loadLeaderboard(store: Store, day: string, askerId: string): Promise<Leaderboard> {
  const results = (await store.ledger.holders(dungeonGame.id, dailyKey(day)))
    .map(({ playerId, name, detail }) => ({ ...dailyResultSchema.parse(detail), name, isOwn: playerId === askerId }))
    .sort((left, right) => right.score - left.score)
  const shown = results.filter(({ isOwn }, place) => isOwn || place < LEADERBOARD_SIZE)
  return {
    day,
    playerCount: results.length,
    results: shown.map((result) => ({ ...result, rank: 1 + results.findIndex(({ score }) => score === result.score) })),
  }
}

/** A player's profile, the daily leaderboard and the soul shop, and the progress that a run starts from. */
export function serveProfiles(routes: Routes, { store }: Services): ServedGame {
  routes.get('/api/dungeon/profile', async (_request, response, { playerId }) => {
    response.json(await loadProfile(store, playerId))
  })

  routes.get('/api/dungeon/leaderboard', async (request, response, { playerId }) => {
    const { day = dayOf(Date.now()) } = parseInput(daySchema, request.query)
    response.json(await loadLeaderboard(store, day, playerId))
  })

  routes.post('/api/dungeon/unlocks', async (request, response, { playerId }) => {
    const unlock = content.unlocks.get(parseInput(purchaseSchema, await readBody(request, response)).unlockId)
    if (!unlock) throw new HttpError(404, 'not-found', 'The soul shop does not sell that')
    if (!(await store.ledger.spend(playerId, dungeonGame.id, purchaseOf(unlock)))) {
      throw new HttpError(409, 'not-enough-souls', `That costs ${unlock.price} souls`)
    }
    response.json(await loadProfile(store, playerId))
  })

  return { resources: { [PROGRESS.kind]: ({ playerId }) => loadProgress(store, playerId) } }
}
