import type { Game } from '../engine/game'
import { randomText } from '../engine/random'
import { standInMove } from './bot/bot'
import { commandSchema, type Ping, type RunCommand, signalSchema } from './commands'
import { decide } from './decide'
import { eventSchema, type RunEvent } from './events'
import { evolve } from './evolve'
import { isAwaited } from './journey'
import { grantsFor, PROGRESS } from './ledger'
import { partyOf } from './party'
import { beginPlay } from './play'
import { refuseAs } from './refusals'
import { emptyRun, MAX_HEROES, optionsSchema, type Run, type RunOptions, runSchema } from './run'
import { redact, viewRun } from './secrecy'
import { ascensionOf, dayOf, highestAscension, seedFor, startRun } from './setup'
import { upgrades } from './upgrades'

const AWAY_LIMIT_MS = 30_000
const RUN_ID_LENGTH = 12

export const dungeonGame: Game<Run, RunCommand, RunEvent, RunOptions, Ping> = {
  id: 'dungeon',
  seats: { min: 1, max: MAX_HEROES },
  schemas: {
    options: optionsSchema,
    command: commandSchema,
    event: eventSchema,
    state: runSchema,
    signal: signalSchema,
  },
  format: { version: 2, upgrades },
  isCooperative: true,

  create: (_options, seatCount) => emptyRun(seatCount),
  checkReady(run, seat, options) {
    if (!run.entrants[seat]) return refuseAs('no-class')
    return ascensionOf(options) > highestAscension(run) ? refuseAs('ascension-locked') : undefined
  },
  vacate: (_run, { seat, emit }) => emit({ type: 'class-chosen', seat, entrant: null }),
  // Unlocks can be bought while the lobby waits.
  setUpOf({ entrants }, seat) {
    const entrant = entrants[seat]
    return entrant ? { type: 'class-chosen', classId: entrant.classId } : undefined
  },
  start(run, { emit, random, now }, { options }) {
    const day = options.mode === 'daily' ? dayOf(now) : null
    const seed = seedFor(options, random)
    startRun(beginPlay(run, emit), { ...options, runId: randomText(random, RUN_ID_LENGTH), seed, day })
  },
  // Classes are chosen afresh, which also fetches what the last run unlocked.
  rematch: (run) => emptyRun(run.heroes.length),

  needs: ({ type }) => (type === 'class-chosen' ? PROGRESS : undefined),
  decide,
  evolve,
  view: viewRun,
  redact,
  status(run) {
    const party = partyOf(run)
    const awaited = party.filter((hero) => isAwaited(run, hero)).map(({ unit }) => unit)
    return { awaited, winners: run.stage === 'won' ? party.map(({ unit }) => unit) : run.stage === 'lost' ? [] : null }
  },
  grants: grantsFor,
  autoplay: {
    forcedMove: standInMove,
    awayLimitMs: AWAY_LIMIT_MS,
    isHeldUp: (run, seat) => !run.isPatient && !isAwaited(run, run.heroes[seat] ?? null),
  },
  undoPolicy: () => 'never',
  relaySignal: ({ map }, ping) =>
    ping.nodeId === undefined || Object.hasOwn(map.nodes, ping.nodeId) ? ping : undefined,
}
