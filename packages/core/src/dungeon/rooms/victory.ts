import type { Random } from '../../engine/random'
import { chanceFor } from '../chance'
import { fireHook } from '../combat/triggers'
import { restoreHp } from '../combat/units'
import { content } from '../content/content'
import { livingHeroes, partyOf } from '../party'
import { hasPassive, passiveSum } from '../passives'
import type { Play } from '../play'
import { ACT_COUNTS, type FightKind, type Mode, type Option, type ReadonlyHero, type ReadonlyRun } from '../run'
import { goldReward } from '../scaling'
import { beginHaul, FREE, gainGold, gainPotion, gainRandomRelic, openPrompt, presentHaul } from './gains'
import { type Pool, rollCards, rollPotions, rollRelics } from './loot'

const GOLD: Record<FightKind, number> = { combat: 18, elite: 30, boss: 75 }
const POTION_PERCENT = 40
const UPGRADED_PERCENT_PER_ACT = 15
const CLASSLESS_PERCENT = 20
const REWARD_CARDS = 3
const BOSS_RELICS = 3
const TUTORIAL_JOB_FLOOR = 2
/** How many bosses come before the third job. */
const THIRD_JOB_BOSSES: Record<Mode, number> = { full: 3, daily: 3, short: 2, tutorial: 1 }

/** A job that is due is offered after every fight until it is taken, so it is never lost to a skip or to an absence. */
function jobOptions(run: ReadonlyRun, { job, classId }: ReadonlyHero, kind: FightKind): Option[] {
  const bossCount = kind === 'boss' ? run.act : run.act - 1
  const isDue = job
    ? !job.isAdvanced && bossCount >= THIRD_JOB_BOSSES[run.mode]
    : bossCount > 0 || (run.mode === 'tutorial' && run.floor >= TUTORIAL_JOB_FLOOR)
  return [...content.jobs.values()]
    .filter((other) => isDue && (job ? other.id === job.jobId : other.classId === classId))
    .map(({ id }) => ({ type: 'job', jobId: id, isAdvanced: job !== null, ...FREE }))
}

/** The first is of the hero's job, so that a deck comes together; a boss's are all rare. */
function cardOptions(run: ReadonlyRun, hero: ReadonlyHero, kind: FightKind, random: Random): Option[] {
  const pools = Array.from({ length: REWARD_CARDS + passiveSum(run, hero, 'reward-cards') }, (_, place): Pool => {
    if (kind === 'boss') return 'rare'
    if (place === 0) return 'job'
    return place === 2 && random.below(100) < CLASSLESS_PERCENT ? 'classless' : 'class'
  })
  return rollCards(hero, pools, random).map(({ id }) => {
    const isUpgraded = random.below(100) < UPGRADED_PERCENT_PER_ACT * (run.act - 1)
    return { type: 'card', cardId: id, isUpgraded, ...FREE }
  })
}

function reward(play: Play, hero: ReadonlyHero, kind: FightKind): void {
  const { run } = play
  const random = chanceFor(run, 'reward', hero.unit)
  const options = cardOptions(run, hero, kind, random)
  const haul = beginHaul(play, hero, random)
  if (!hasPassive(run, hero, 'no-gold')) gainGold(haul, goldReward(run, GOLD[kind]))
  if (random.below(100) < POTION_PERCENT) for (const potionId of rollPotions(1, random)) gainPotion(haul, potionId)
  if (kind === 'elite') gainRandomRelic(haul)
  presentHaul(haul, { kind: 'reward', options })
  const jobs = jobOptions(run, hero, kind)
  if (jobs.length > 0) openPrompt(play, hero, { kind: 'job', options: jobs })
  if (kind !== 'boss') return
  const relicIds = rollRelics(hero, ['boss'], BOSS_RELICS, random)
  openPrompt(play, hero, {
    kind: 'boss-reward',
    options: relicIds.map((relicId) => ({ type: 'relic', relicId, ...FREE })),
  })
}

export function winFight(play: Play, kind: FightKind): void {
  const { run, emit } = play
  for (const hero of livingHeroes(run)) fireHook(play, hero, 'fight-won')
  emit({ type: 'fight-won' })
  for (const hero of partyOf(run)) {
    if (hero.hp === 0) restoreHp(play, hero, 1)
    if (kind === 'boss') emit({ type: 'soul-earned', seat: hero.unit, act: run.act })
  }
  if (kind === 'boss' && run.act === ACT_COUNTS[run.mode])
    return emit({ type: 'run-ended', isWon: true, seed: run.seed })
  for (const hero of partyOf(run)) reward(play, hero, kind)
}
