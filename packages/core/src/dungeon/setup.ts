import { type Random, randomText, seededRandom } from '../engine/random'
import { mixSeed, seedOfText } from './chance'
import { classOf } from './content/content'
import { startAct } from './journey'
import { atRest, partyOf } from './party'
import type { Play } from './play'
import { offerGifts } from './rooms/enter'
import { beginHaul, gainCard, gainPotion, gainRandomRelic, grantBoons, presentHaul } from './rooms/gains'
import { ACT_COUNTS, type Hero, POTION_SLOTS, type ReadonlyRun, type RunOptions } from './run'
import { hardship, levelsUpTo } from './scaling'

const STARTING_GOLD = 50
const PURSE_GOLD = 60
const VIGOR_HP = 15
const TUTORIAL_POTION = 'bottled-thunder'
/** Each hero of a party starts with it, so that friends can guard one another from the first fight. */
const PARTY_CARD = 'helping-hand'
const SEED_LENGTH = 8
/** Without those that are mistaken for one another. */
const SEED_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789'

type ReadonlyEntrant = NonNullable<ReadonlyRun['entrants'][number]>

export function dayOf(now: number): string {
  return new Date(now).toISOString().slice(0, 10)
}

const isOwnDesign = ({ mode }: RunOptions): boolean => mode === 'full' || mode === 'short'

export function ascensionOf(options: RunOptions): number {
  return isOwnDesign(options) ? options.ascension : 0
}

/** The typed seed, whatever its case or its keyboard, or else a new one. */
export function seedFor(options: RunOptions, random: Random): string {
  const typed = isOwnDesign(options) ? options.seed?.normalize('NFKC').toUpperCase() : undefined
  return typed || randomText(random, SEED_LENGTH, SEED_LETTERS)
}

/** The party may go as high as any of its members has come. */
export function highestAscension({ entrants }: ReadonlyRun): number {
  return Math.max(0, ...entrants.map((entrant) => entrant?.maxAscension ?? 0))
}

function createHero({ classId, unlockIds }: ReadonlyEntrant, seat: number, ascension: number): Hero {
  const { hp, deck, relicId } = classOf(classId)
  const maxHp = hp + (unlockIds.includes('vigor') ? VIGOR_HP : 0)
  const cardIds = unlockIds.includes('lean-deck') ? deck.slice(1) : deck
  return {
    ...atRest(),
    unit: seat,
    hp: maxHp,
    maxHp,
    classId,
    job: null,
    gold: STARTING_GOLD + (unlockIds.includes('purse') ? PURSE_GOLD : 0),
    souls: 0,
    unlockIds: [...unlockIds],
    memories: [],
    killer: null,
    deck: cardIds.map((cardId, instanceId) => ({ instanceId, cardId, isUpgraded: false })),
    nextInstanceId: cardIds.length,
    relicIds: [relicId],
    potionIds: Array.from({ length: POTION_SLOTS + hardship(ascension, 'potionSlots') }, () => null),
    prompts: [],
    vote: null,
  }
}

export interface Departure extends RunOptions {
  runId: string
  /** A daily run ignores it. */
  seed: string
  day: string | null
}

export function startRun(play: Play, { runId, seed, day, ...options }: Departure): void {
  const { run, emit } = play
  const { mode } = options
  // Whoever had unlocked it may have left since the others got ready.
  const ascension = Math.min(ascensionOf(options), highestAscension(run))
  // The prefix keeps a typed date from being a practice of that day's run.
  const root = seedOfText(day ?? `seed ${seed}`)
  const seeds = Array.from({ length: ACT_COUNTS[mode] }, (_, act) => mixSeed(root, act))
  // A daily run is the same for everyone, so unlocks stay at home.
  const heroes = run.entrants.map(
    (entrant, seat) =>
      entrant && createHero(mode === 'daily' ? { ...entrant, unlockIds: [] } : entrant, seat, ascension),
  )
  const setup = { runId, mode, ascension, day, seed: isOwnDesign(options) ? seed : null, seeds }
  emit({ type: 'run-started', setup, heroes })
  startAct(play, 1)
  for (const hero of partyOf(run)) {
    const haul = beginHaul(play, hero, seededRandom(mixSeed(root, -1 - hero.unit)))
    if (partyOf(run).length > 1) gainCard(haul, { cardId: PARTY_CARD, isUpgraded: false })
    for (const { onStart } of levelsUpTo(ascension)) grantBoons(haul, onStart)
    if (hero.unlockIds.includes('heirloom')) gainRandomRelic(haul)
    presentHaul(haul)
    if (mode === 'tutorial') gainPotion(haul, TUTORIAL_POTION)
    else offerGifts(play, hero)
  }
}
