import { type Random, shuffled } from '../../engine/random'
import { pickOne, pickWeighted } from '../chance'
import { content } from '../content/content'
import type { CardDefinition, RelicDefinition } from '../content/schemas'
import type { ReadonlyHero } from '../run'

const RARITY_ODDS = [
  { rarity: 'common', weight: 70 },
  { rarity: 'uncommon', weight: 25 },
  { rarity: 'rare', weight: 5 },
] as const

const findable = [...content.cards.values()].filter((card) => RARITY_ODDS.some(({ rarity }) => rarity === card.rarity))

/** The cards of the hero's class and job, without those that a run starts with. */
export function cardPool({ classId, job }: ReadonlyHero): CardDefinition[] {
  return findable.filter((card) => card.classId === classId && (card.jobId === null || card.jobId === job?.jobId))
}

/** All different. */
export function rollCards(hero: ReadonlyHero, count: number, random: Random): CardDefinition[] {
  const pool = cardPool(hero)
  const cards: CardDefinition[] = []
  while (cards.length < Math.min(count, pool.length)) {
    const { rarity } = pickWeighted(RARITY_ODDS, random)
    const card = pickOne(
      pool.filter((other) => other.rarity === rarity && !cards.includes(other)),
      random,
    )
    if (card) cards.push(card)
  }
  return cards
}

/** Never one that the hero has, so there may be fewer. */
export function rollRelics(hero: ReadonlyHero, tier: RelicDefinition['tier'], count: number, random: Random): string[] {
  const relics = shuffled(
    [...content.relics.values()].filter((relic) => relic.tier === tier),
    random,
  )
  return relics
    .map(({ id }) => id)
    .filter((id) => !hero.relicIds.includes(id))
    .slice(0, count)
}

export function rollPotions(count: number, random: Random): string[] {
  return shuffled([...content.potions.keys()], random).slice(0, count)
}
