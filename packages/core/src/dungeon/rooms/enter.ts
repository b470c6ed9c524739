import { type Random, seededRandom, shuffled } from '../../engine/random'
import { chanceFor, mixSeed, pickOne } from '../chance'
import { startFight } from '../combat/rounds'
import { actOf, content, relicOf } from '../content/content'
import type { MapNode, StoryDefinition } from '../content/schemas'
import { partyOf } from '../party'
import { hasPassive, passiveSum } from '../passives'
import type { Play } from '../play'
import { MAX_ENEMIES, type Option, type ReadonlyHero, type ReadonlyRun } from '../run'
import { hardship, percentOf } from '../scaling'
import { beginHaul, FREE, grantBoons, openPrompt, presentHaul } from './gains'
import { isUnlocked, type Pool, rollCards, rollPotions, rollRelics } from './loot'

const REST_PERCENT = 30
const EASY_ROWS = 2
const OPENING_GIFTS = 3
const CARD_STOCK: Pool[] = ['job', 'job', 'class', 'class', 'classless']
const POTION_STOCK = 2
const CARD_PRICES = { basic: 0, special: 0, common: 40, uncommon: 60, rare: 95 }
const PRICES = { common: 120, rare: 150, potion: 30, removal: 55 }

/** Three by chance, and every start that the player has unlocked. */
export function offerGifts(play: Play, hero: ReadonlyHero): void {
  const gifts = [...content.gifts.values()].filter((gift) => isUnlocked(hero, gift))
  const usual = gifts.filter(({ unlockId }) => unlockId === null)
  const offered = [
    ...shuffled(usual, chanceFor(play.run, 'gift', hero.unit)).slice(0, OPENING_GIFTS),
    ...gifts.filter((gift) => !usual.includes(gift)),
  ]
  openPrompt(play, hero, { kind: 'gift', options: offered.map(({ id }) => ({ type: 'gift', giftId: id, ...FREE })) })
}

/** An act's encounters come in a shuffled order, so that a path meets the same one as late as can be. */
function encounterFor(run: ReadonlyRun, { type, row }: Pick<MapNode, 'type' | 'row'>): readonly string[] {
  const act = actOf(run.act)
  const list = type === 'boss' ? act.bosses : type === 'elite' ? act.elite : row <= EASY_ROWS ? act.easy : act.hard
  const order = shuffled(list, seededRandom(mixSeed(run.seeds[run.act - 1] ?? 0, list.length)))
  const earlier = run.path.filter((id) => run.map.nodes[id]?.type === type).length
  const escorts = Array<string>(type === 'elite' ? hardship(run.ascension, 'escorts') : 0).fill(act.escort)
  return [...(order[earlier % order.length] ?? []), ...escorts].slice(0, MAX_ENEMIES)
}

function shopStock(run: ReadonlyRun, hero: ReadonlyHero, random: Random): Option[] {
  const exactly = (price: number): typeof FREE => ({
    price: percentOf(price, 100 + passiveSum(run, hero, 'prices')),
    isTaken: false,
  })
  const near = (price: number): typeof FREE => exactly(percentOf(price, 90 + random.below(21)))
  const relicsOf = (tier: 'common' | 'rare'): Option[] =>
    rollRelics(hero, [tier], 1, random).map((relicId) => ({ type: 'relic', relicId, ...near(PRICES[tier]) }))
  return [
    ...rollCards(hero, CARD_STOCK, random).map(({ id, rarity }): Option => ({
      type: 'card',
      cardId: id,
      isUpgraded: false,
      ...near(CARD_PRICES[rarity]),
    })),
    ...relicsOf('common'),
    ...relicsOf('rare'),
    ...rollPotions(POTION_STOCK, random).map((potionId): Option => ({
      type: 'potion',
      potionId,
      ...near(PRICES.potion),
    })),
    { type: 'removal', ...exactly(PRICES.removal) },
  ]
}

function rest(play: Play, hero: ReadonlyHero): void {
  const { run } = play
  const haul = beginHaul(play, hero, chanceFor(run, 'room', hero.unit))
  for (const relicId of hero.relicIds) {
    const { onRest } = relicOf(relicId)
    if (onRest.length > 0) play.emit({ type: 'triggered', seat: hero.unit, kind: 'relic', id: relicId })
    grantBoons(haul, onRest)
  }
  const amount = percentOf(hero.maxHp, REST_PERCENT + passiveSum(run, hero, 'rest-healing'))
  const options: Option[] = []
  if (amount > 0) options.push({ type: 'heal', amount, ...FREE })
  if (!hasPassive(run, hero, 'no-upgrades')) options.push({ type: 'upgrade', ...FREE })
  if (hasPassive(run, hero, 'rest-removal')) options.push({ type: 'removal', ...FREE })
  presentHaul(haul, { kind: 'rest', options })
}

const memoriesAskedBy = ({ choices }: StoryDefinition): string[] => choices.flatMap(({ memory }) => memory ?? [])

/** A story that follows from an earlier choice comes before any other, and never without one. */
function nextStory(run: ReadonlyRun): StoryDefinition | undefined {
  const memories = partyOf(run).flatMap((hero) => hero.memories)
  const stories = [...content.stories.values()]
  const openers = stories.filter((story) => memoriesAskedBy(story).length === 0)
  const sequels = stories.filter((story) => memoriesAskedBy(story).some((memory) => memories.includes(memory)))
  const unseen = [sequels, openers].map((some) => some.filter(({ id }) => !run.seenStoryIds.includes(id)))
  return pickOne(unseen.find((some) => some.length > 0) ?? openers, chanceFor(run, 'story'))
}

/** The party meets the same event, and each hero makes a choice of their own. */
function tellStory(play: Play): void {
  const story = nextStory(play.run)
  if (!story) return
  const storyId = story.id
  for (const hero of partyOf(play.run)) {
    const options = story.choices.flatMap(({ price, memory }, choice): Option[] =>
      !memory || hero.memories.includes(memory) ? [{ type: 'story', storyId, choice, price, isTaken: false }] : [],
    )
    openPrompt(play, hero, { kind: 'event', options, story: { storyId } })
  }
}

export function enterNode(play: Play, nodeId: string): void {
  const { run, emit } = play
  const node = run.map.nodes[nodeId]
  if (!node) throw new Error(`The map has no node "${nodeId}"`)
  emit({ type: 'node-entered', nodeId })
  const { type, enemy } = node
  if (type === 'combat' || type === 'elite' || type === 'boss')
    return startFight(play, type, typeof enemy === 'string' ? [enemy] : (enemy ?? encounterFor(run, node)))
  if (type === 'event') return tellStory(play)
  for (const hero of partyOf(run)) {
    if (type === 'rest') rest(play, hero)
    else if (type === 'treasure') openPrompt(play, hero, { kind: 'chest', options: [{ type: 'open', ...FREE }] })
    else openPrompt(play, hero, { kind: 'shop', options: shopStock(run, hero, chanceFor(run, 'room', hero.unit)) })
  }
}
