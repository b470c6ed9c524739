import { seededRandom } from '../engine/random'
import { mixSeed } from './chance'
import { classOf } from './content/content'
import { startAct } from './journey'
import type { Play } from './play'
import { beginGift, gainRandomRelic } from './rooms/gains'
import {
  ACT_COUNTS,
  emptyPiles,
  type Hero,
  noStatuses,
  partyOf,
  POTION_SLOTS,
  type ReadonlyRun,
  type RunOptions,
} from './run'
import { hardship, percentOf } from './scaling'

const STARTING_GOLD = 50
const PURSE_GOLD = 60
const VIGOR_HP = 15

type ReadonlyEntrant = NonNullable<ReadonlyRun['entrants'][number]>

export function dayOf(now: number): string {
  return new Date(now).toISOString().slice(0, 10)
}

export function ascensionOf({ mode, ascension }: RunOptions): number {
  return mode === 'full' || mode === 'short' ? ascension : 0
}

/** The party may go as high as any of its members has come. */
export function highestAscension({ entrants }: ReadonlyRun): number {
  return Math.max(0, ...entrants.map((entrant) => entrant?.maxAscension ?? 0))
}

function createHero({ classId, unlockIds }: ReadonlyEntrant, seat: number, ascension: number): Hero {
  const { hp, deck, relicId } = classOf(classId)
  const maxHp = percentOf(hp, 100 + hardship(ascension, 'heroHp')) + (unlockIds.includes('vigor') ? VIGOR_HP : 0)
  const cardIds = unlockIds.includes('lean-deck') ? deck.slice(1) : deck
  return {
    unit: seat,
    hp: maxHp,
    maxHp,
    block: 0,
    statuses: noStatuses(),
    freshStatuses: [],
    classId,
    job: null,
    gold: STARTING_GOLD + (unlockIds.includes('purse') ? PURSE_GOLD : 0),
    souls: 0,
    deck: cardIds.map((cardId, instanceId) => ({ instanceId, cardId, isUpgraded: false })),
    nextInstanceId: cardIds.length,
    relicIds: [relicId],
    potionIds: Array.from({ length: POTION_SLOTS }, () => null),
    prompts: [],
    vote: null,
    energy: 0,
    piles: emptyPiles(),
    hasEndedTurn: false,
    discardRequest: null,
    tally: { played: 0, discarded: 0, drawn: 0, rolls: 0 },
  }
}

export interface Departure extends RunOptions {
  runId: string
  seed: number
  day: string | null
}

export function startRun(play: Play, { runId, seed, day, ...options }: Departure): void {
  const { run, emit } = play
  const { mode } = options
  // Whoever had unlocked it may have left since the others got ready.
  const ascension = Math.min(ascensionOf(options), highestAscension(run))
  const seeds = Array.from({ length: ACT_COUNTS[mode] }, (_, act) => mixSeed(seed, act))
  // A daily run is the same for everyone, so unlocks stay at home.
  const entrants = run.entrants.map((entrant) =>
    entrant && mode === 'daily' ? { ...entrant, unlockIds: [] } : entrant,
  )
  const heroes = entrants.map((entrant, seat) => entrant && createHero(entrant, seat, ascension))
  emit({ type: 'run-started', setup: { runId, mode, ascension, day, seeds }, heroes })
  startAct(play, 1)
  for (const hero of partyOf(run)) {
    if (!entrants[hero.unit]?.unlockIds.includes('heirloom')) continue
    gainRandomRelic(beginGift(play, hero, seededRandom(mixSeed(seed, -1 - hero.unit))))
  }
}
