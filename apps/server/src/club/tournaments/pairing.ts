import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { type Random, seededRandom } from '@playuniare/core/engine'
import { isBracketRound, type PairedMatch, pairNextRound, type Tournament } from '@playuniare/core/tournament'
import pLimit from 'p-limit'

/** A Swiss round of this many is paired in less time than a thread takes to start. */
export const MAX_PLAYERS_WITHOUT_THREAD = 32
const oneAtATime = pLimit(1)

/** The work of a Swiss round grows with the cube of its players, so a large one is done in a thread. */
export async function pairWithoutStalling(tournament: Tournament, random: Random): Promise<PairedMatch[]> {
  const { settings, entrants, rounds } = tournament
  const seed = random.below(2 ** 32)
  const isSwiss = settings.format === 'swiss' && !isBracketRound(tournament, rounds.length + 1)
  if (!isSwiss || entrants.length <= MAX_PLAYERS_WITHOUT_THREAD) return pairNextRound(tournament, seededRandom(seed))
  const workerData = { tournament: { ...tournament, log: [] }, seed }
  const [matches] = await oneAtATime(() =>
    once(new Worker(new URL('pairing-thread.js', import.meta.url), { workerData }), 'message'),
  )
  return matches
}
