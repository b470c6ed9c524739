import type { Decision } from '../../engine/game'
import { seededRandom } from '../../engine/random'
import { botMove } from '../bot/bot'
import { randomMove } from '../bot/random-move'
import { content } from '../content/content'
import type { ClassId } from '../content/schemas'
import { decide } from '../decide'
import type { RunEvent } from '../events'
import { evolve } from '../evolve'
import { isAwaited } from '../journey'
import { beginPlay } from '../play'
import { emptyRun, type ReadonlyRun, type RunOptions } from '../run'
import { glanceAt } from '../secrecy'
import { startRun } from '../setup'
import { brokenInvariant } from './invariants'

const MAX_COMMANDS = 40_000
const FINDS = [...content.unlocks.values()].filter(({ kind }) => kind !== 'number').map(({ id }) => id)

export interface RunPlan extends Omit<RunOptions, 'seed'> {
  seed: number
  party: { classId: ClassId; jobId?: string }[]
  policy: 'bot' | 'random'
  /** Whether the cards, relics and starts that souls buy can be found. */
  isUnlocked: boolean
  /** Whether to check the invariants after every command, which is slow. */
  isChecked: boolean
}

export interface PlayedRun {
  run: ReadonlyRun
  /** A stall, a refused move or a broken invariant. */
  fault: string | undefined
}

/** Plays a whole run through the `decide` and `evolve` of live play. `watch` sees each event first. */
export function playRun(plan: RunPlan, watch: (event: RunEvent, run: ReadonlyRun) => void): PlayedRun {
  const { seed, party, policy, isUnlocked, isChecked, mode, ascension } = plan
  const run = emptyRun(party.length)
  const random = seededRandom(seed)
  const emit = (event: RunEvent): void => {
    watch(event, run)
    evolve(run, event)
  }
  const decision: Decision<RunEvent> = { seat: 0, now: 0, random, resource: undefined, emit }
  party.forEach(({ classId }, seat) =>
    emit({
      type: 'class-chosen',
      seat,
      entrant: { classId, unlockIds: isUnlocked ? FINDS : [], maxAscension: ascension },
    }),
  )
  startRun(beginPlay(run, emit), { mode, ascension, seed: String(seed), runId: 'simulated', day: null })

  for (let count = 0; run.stage === 'map' || run.stage === 'fight'; count++) {
    const seat = (decision.seat = run.heroes.findIndex((hero) => isAwaited(run, hero)))
    const view = glanceAt(run)
    const command = policy === 'bot' ? botMove(view, seat, party[seat]?.jobId) : randomMove(view, seat, random)
    if (!command || count === MAX_COMMANDS) return { run, fault: `Stalled on floor ${run.floor}` }
    const refusal = decide(run, command, decision)
    const fault = refusal
      ? `${command.type} was refused: ${refusal.message}`
      : isChecked
        ? brokenInvariant(run)
        : undefined
    if (fault) return { run, fault }
  }
  return { run, fault: undefined }
}
