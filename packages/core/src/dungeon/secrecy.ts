import { clone } from '../engine/clone'
import type { Viewer } from '../engine/game'
import type { RunEvent } from './events'
import type { ReadonlyRun, Run } from './run'

// The party plays with open hands, and the draw pile has no order, so the seeds are all that there is to hide.

/** A view that shares its parts with the state, for a reader that only looks, and keeps nothing. */
export function glanceAt(run: ReadonlyRun): ReadonlyRun {
  const { runId, mode, ascension, day, stage, entrants, heroes, act, floor, map, path, trail, fight } = run
  const { isPatient, seenStoryIds, nextPromptId } = run
  return {
    runId,
    mode,
    ascension,
    day,
    seed: stage === 'won' || stage === 'lost' ? run.seed : null,
    seeds: [],
    stage,
    entrants,
    heroes,
    act,
    floor,
    map,
    path,
    trail,
    isPatient,
    fight,
    seenStoryIds,
    nextPromptId,
  }
}

export function viewRun(run: ReadonlyRun, viewer: Viewer): Run {
  return clone<Run>(viewer === 'all' ? run : glanceAt(run))
}

export function redact(event: RunEvent, viewer: Viewer): RunEvent {
  if (event.type !== 'run-started' || viewer === 'all') return event
  const { runId, mode, ascension, day } = event.setup
  const setup = { runId, mode, ascension, day, seed: null, seeds: [] }
  return { type: event.type, setup, heroes: clone(event.heroes) }
}
