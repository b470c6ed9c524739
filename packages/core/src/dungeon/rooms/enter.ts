import { type Random, seededRandom, shuffled } from '../../engine/random'
import { chanceFor, mixSeed, pickOne } from '../chance'
import { startFight } from '../combat/rounds'
import { actOf, content, relicOf } from '../content/content'
import type { Play } from '../play'
import { type FightKind, type Option, partyOf, type ReadonlyHero, type ReadonlyRun } from '../run'
import { percentOf } from '../scaling'
import { beginGift, FREE, grantBoons, openPrompt, presentGift } from './gains'
import { rollCards, rollPotions, rollRelics } from './loot'

const REST_PERCENT = 30
const EASY_ROWS = 2
const STOCK = { cards: 5, potions: 2 }
const PRICES = { basic: 0, special: 0, common: 40, uncommon: 60, rare: 95, relic: 130, potion: 30, removal: 55 }

/** An act's encounters come in a shuffled order, so that a path meets the same one as late as can be. */
function encounterFor(run: ReadonlyRun, kind: FightKind, row: number): readonly string[] {
  const act = actOf(run.act)
  if (kind === 'boss') return [act.boss]
  const list = kind === 'elite' ? act.elite : row <= EASY_ROWS ? act.easy : act.hard
  const order = shuffled(list, seededRandom(mixSeed(run.seeds[run.act - 1] ?? 0, list.length)))
  const earlier = run.path.filter((id) => run.map.nodes[id]?.type === kind).length
  return order[earlier % order.length] ?? []
}

function shopStock(hero: ReadonlyHero, random: Random): Option[] {
  const near = (price: number): typeof FREE => ({ price: percentOf(price, 90 + random.below(21)), isTaken: false })
  return [
    ...rollCards(hero, STOCK.cards, random).map(({ id, rarity }): Option => ({
      type: 'card',
      cardId: id,
      isUpgraded: false,
      ...near(PRICES[rarity]),
    })),
    ...rollRelics(hero, 'common', 1, random).map((relicId): Option => ({
      type: 'relic',
      relicId,
      ...near(PRICES.relic),
    })),
    ...rollPotions(STOCK.potions, random).map((potionId): Option => ({
      type: 'potion',
      potionId,
      ...near(PRICES.potion),
    })),
    { type: 'removal', price: PRICES.removal, isTaken: false },
  ]
}

function rest(play: Play, hero: ReadonlyHero): void {
  const gift = beginGift(play, hero, chanceFor(play.run, 'room', hero.unit))
  for (const relicId of hero.relicIds) {
    const { onRest } = relicOf(relicId)
    if (onRest.length > 0) play.emit({ type: 'triggered', seat: hero.unit, kind: 'relic', id: relicId })
    grantBoons(gift, onRest)
  }
  const options: Option[] = [
    { type: 'heal', amount: percentOf(hero.maxHp, REST_PERCENT), ...FREE },
    { type: 'upgrade', ...FREE },
  ]
  presentGift(gift, { kind: 'rest', options })
}

/** The party meets the same event, and each hero makes a choice of their own. */
function tellStory(play: Play): void {
  const { run } = play
  const stories = [...content.stories.values()]
  const unseen = stories.filter(({ id }) => !run.seenStoryIds.includes(id))
  const story = pickOne(unseen.length > 0 ? unseen : stories, chanceFor(run, 'story'))
  if (!story) return
  const storyId = story.id
  for (const hero of partyOf(run)) {
    const options = story.choices.map(({ price }, choice): Option => ({
      type: 'story',
      storyId,
      choice,
      price,
      isTaken: false,
    }))
    openPrompt(play, hero, { kind: 'event', options, story: { storyId } })
  }
}

export function enterNode(play: Play, nodeId: string): void {
  const { run, emit } = play
  const node = run.map.nodes[nodeId]
  if (!node) throw new Error(`The map has no node "${nodeId}"`)
  emit({ type: 'node-entered', nodeId })
  const { type, enemy, row } = node
  if (type === 'combat' || type === 'elite' || type === 'boss') {
    return startFight(play, type, typeof enemy === 'string' ? [enemy] : (enemy ?? encounterFor(run, type, row)))
  }
  if (type === 'event') return tellStory(play)
  for (const hero of partyOf(run)) {
    if (type === 'rest') rest(play, hero)
    else if (type === 'treasure') openPrompt(play, hero, { kind: 'chest', options: [{ type: 'open', ...FREE }] })
    else openPrompt(play, hero, { kind: 'shop', options: shopStock(hero, chanceFor(run, 'room', hero.unit)) })
  }
}
