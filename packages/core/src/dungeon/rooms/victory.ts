import type { Random } from '../../engine/random'
import { chanceFor } from '../chance'
import { fireHook } from '../combat/effects'
import { restoreHp } from '../combat/units'
import { content } from '../content/content'
import type { Play } from '../play'
import { ACT_COUNTS, type FightKind, livingHeroes, type Option, partyOf, type ReadonlyHero } from '../run'
import { goldReward } from '../scaling'
import { beginGift, changeGold, FREE, gainPotion, gainRandomRelic, openPrompt, presentGift } from './gains'
import { rollCards, rollPotions, rollRelics } from './loot'

const GOLD: Record<FightKind, number> = { combat: 15, elite: 30, boss: 75 }
const POTION_PERCENT = 40
const UPGRADED_PERCENT_PER_ACT = 15
const REWARD_CARDS = 3
const BOSS_RELICS = 2

function bossOptions(hero: ReadonlyHero, random: Random): Option[] {
  const { job, classId } = hero
  const jobs = [...content.jobs.values()].filter((other) =>
    job ? other.id === job.jobId && !job.isAdvanced : other.classId === classId,
  )
  return [
    ...jobs.map(({ id }): Option => ({ type: 'job', jobId: id, isAdvanced: job !== null, ...FREE })),
    ...rollRelics(hero, 'boss', job ? BOSS_RELICS : 1, random).map((relicId): Option => ({
      type: 'relic',
      relicId,
      ...FREE,
    })),
  ]
}

function reward(play: Play, hero: ReadonlyHero, kind: FightKind): void {
  const { run } = play
  const random = chanceFor(run, 'reward', hero.unit)
  const options = rollCards(hero, REWARD_CARDS, random).map(({ id }): Option => {
    const isUpgraded = random.below(100) < UPGRADED_PERCENT_PER_ACT * (run.act - 1)
    return { type: 'card', cardId: id, isUpgraded, ...FREE }
  })
  const gift = beginGift(play, hero, random)
  changeGold(gift, goldReward(run, GOLD[kind]))
  if (random.below(100) < POTION_PERCENT) for (const potionId of rollPotions(1, random)) gainPotion(gift, potionId)
  if (kind === 'elite') gainRandomRelic(gift)
  presentGift(gift, { kind: 'reward', options })
  if (kind === 'boss') openPrompt(play, hero, { kind: 'boss-reward', options: bossOptions(hero, random) })
}

export function winFight(play: Play, kind: FightKind): void {
  const { run, emit } = play
  for (const hero of livingHeroes(run)) fireHook(play, hero, 'fight-won')
  emit({ type: 'fight-won' })
  for (const hero of partyOf(run)) {
    if (hero.hp === 0) restoreHp(play, hero, 1)
    if (kind === 'boss' && hero.job) emit({ type: 'soul-earned', seat: hero.unit, act: run.act })
  }
  if (kind === 'boss' && run.act === ACT_COUNTS[run.mode]) return emit({ type: 'run-ended', isWon: true })
  for (const hero of partyOf(run)) reward(play, hero, kind)
}
