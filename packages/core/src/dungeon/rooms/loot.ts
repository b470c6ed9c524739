import { type Random, shuffled } from '../../engine/random'
import { pickOne, pickWeighted } from '../chance'
import { content } from '../content/content'
import type { CardDefinition, RelicDefinition, UnlockId } from '../content/schemas'
import type { ReadonlyHero } from '../run'

const RARITY_ODDS = [
  { rarity: 'common', weight: 60 },
  { rarity: 'uncommon', weight: 32 },
  { rarity: 'rare', weight: 8 },
] as const

const findable = [...content.cards.values()].filter((card) => RARITY_ODDS.some(({ rarity }) => rarity === card.rarity))

/** `class` is all that the hero's class and job can find, and `job` and `rare` are parts of it. */
export type Pool = 'class' | 'job' | 'rare' | 'classless'

export function isUnlocked({ unlockIds }: ReadonlyHero, { unlockId }: { unlockId: UnlockId | null }): boolean {
  return unlockId === null || unlockIds.includes(unlockId)
}

/** Never the cards that a run starts with. Without a job, the job's pool is the class's. */
export function cardPool(hero: ReadonlyHero, pool: Pool): CardDefinition[] {
  const { classId, job } = hero
  return findable.filter((card) => {
    if (card.classId !== (pool === 'classless' ? null : classId) || !isUnlocked(hero, card)) return false
    if (pool === 'rare' && card.rarity !== 'rare') return false
    if (card.jobId === null) return pool !== 'job' || !job
    return card.jobId === job?.jobId && (job.isAdvanced || !card.isAdvanced)
  })
}

/** One card from each of the pools, all different. */
export function rollCards(hero: ReadonlyHero, pools: readonly Pool[], random: Random): CardDefinition[] {
  const cards: CardDefinition[] = []
  for (const pool of pools) {
    const left = cardPool(hero, pool).filter((card) => !cards.includes(card))
    const odds = RARITY_ODDS.filter(({ rarity }) => left.some((card) => card.rarity === rarity))
    const { rarity } = pickWeighted(odds, random)
    const card = pickOne(
      left.filter((other) => other.rarity === rarity),
      random,
    )
    if (card) cards.push(card)
  }
  return cards
}

/** Never one that the hero has, so there may be fewer. */
export function rollRelics(
  hero: ReadonlyHero,
  tiers: readonly RelicDefinition['tier'][],
  count: number,
  random: Random,
): string[] {
  const relics = [...content.relics.values()].filter(
    (relic) =>
      tiers.includes(relic.tier) && (relic.classId ?? hero.classId) === hero.classId && isUnlocked(hero, relic),
  )
  return shuffled(relics, random)
    .map(({ id }) => id)
    .filter((id) => !hero.relicIds.includes(id))
    .slice(0, count)
}

export function rollPotions(count: number, random: Random): string[] {
  return shuffled([...content.potions.keys()], random).slice(0, count)
}
