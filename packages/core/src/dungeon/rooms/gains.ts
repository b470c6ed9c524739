import { type Random, shuffled } from '../../engine/random'
import { changeGold, restoreHp, takeHarm } from '../combat/units'
import { type CardName, cardOf, relicOf } from '../content/content'
import type { Boon, PickAction } from '../content/effects'
import type { RelicDefinition } from '../content/schemas'
import type { Play } from '../play'
import type { Card, Gains, Option, Prompt, ReadonlyHero } from '../run'
import { type Pool, rollCards, rollPotions, rollRelics } from './loot'

const GOLD_FOR_NO_RELIC = 30
const MIN_DECK_SIZE = 5
const CHOICE_SIZE = 3

/** One hero being given things. `gains` lists them, for the prompt that follows. */
export interface Haul {
  play: Play
  hero: ReadonlyHero
  random: Random
  gains: Gains
  /** What is still to be asked: a choice of cards, or a potion that found no free slot. */
  questions: Omit<Prompt, 'promptId'>[]
}

export function beginHaul(play: Play, hero: ReadonlyHero, random: Random): Haul {
  return { play, hero, random, gains: { gold: 0, relicIds: [], potionIds: [], cards: [] }, questions: [] }
}

export const FREE = { price: 0, isTaken: false }

export function openPrompt({ run, emit }: Play, hero: ReadonlyHero, prompt: Omit<Prompt, 'promptId'>): void {
  emit({ type: 'prompt-opened', seat: hero.unit, prompt: { promptId: run.nextPromptId, ...prompt } })
}

/** Shows what was given in `prompt`, if there is one, then asks what is left to ask. */
export function presentHaul({ play, hero, gains, questions }: Haul, prompt?: Omit<Prompt, 'promptId' | 'gains'>): void {
  if (prompt) openPrompt(play, hero, { ...prompt, gains })
  for (const question of questions.splice(0)) openPrompt(play, hero, question)
}

export function gainGold({ play, hero, gains }: Haul, wanted: number): void {
  gains.gold += Math.max(0, changeGold(play, hero, wanted))
}

export function gainCard({ play, hero, gains }: Haul, { cardId, isUpgraded, bonus }: CardName): void {
  const card = { instanceId: hero.nextInstanceId, cardId, isUpgraded, ...(bonus && { bonus }) }
  gains.cards.push({ ...card })
  play.emit({ type: 'card-gained', seat: hero.unit, card })
}

export function gainRelic(haul: Haul, relicId: string): void {
  haul.gains.relicIds.push(relicId)
  haul.play.emit({ type: 'relic-gained', seat: haul.hero.unit, relicId })
  grantBoons(haul, relicOf(relicId).onPickup)
}

export function gainRandomRelic(haul: Haul, tiers: RelicDefinition['tier'][] = ['common', 'rare']): void {
  const [relicId] = rollRelics(haul.hero, tiers, 1, haul.random)
  if (relicId) gainRelic(haul, relicId)
  else gainGold(haul, GOLD_FOR_NO_RELIC)
}

export function gainPotion({ play, hero, gains, questions }: Haul, potionId: string): void {
  const slot = hero.potionIds.indexOf(null)
  if (slot === -1) return void questions.push({ kind: 'potion', options: [{ type: 'potion', potionId, ...FREE }] })
  gains.potionIds.push(potionId)
  play.emit({ type: 'potion-gained', seat: hero.unit, slot, potionId })
}

/** The cards of the deck that a picker may offer. */
export function pickableCards({ deck }: ReadonlyHero, action: PickAction): Card[] {
  if (action === 'upgrade') return deck.filter((card) => !card.isUpgraded && cardOf(card).cost !== null)
  return action === 'remove' && deck.length <= MIN_DECK_SIZE ? [] : [...deck]
}

export function workOnCard(haul: Haul, action: PickAction, card: Card): void {
  const { play, hero, random, gains } = haul
  if (action === 'copy') return gainCard(haul, card)
  if (action === 'upgrade') {
    gains.cards.push({ ...card, isUpgraded: true })
    return play.emit({ type: 'card-upgraded', seat: hero.unit, card: { ...card, isUpgraded: true } })
  }
  play.emit({ type: 'card-removed', seat: hero.unit, card: { ...card } })
  if (action === 'remove') return
  const other = rollCards(hero, ['class', 'class'], random).find(({ id }) => id !== card.cardId)
  if (other) gainCard(haul, { cardId: other.id, isUpgraded: card.isUpgraded })
}

function workOnSome(haul: Haul, action: PickAction, cards: readonly Card[], count: number): void {
  for (const card of shuffled(cards, haul.random).slice(0, count)) workOnCard(haul, action, card)
}

function offerCards({ hero, random, questions }: Haul, pool: Pool): void {
  const cards = rollCards(hero, Array<Pool>(CHOICE_SIZE).fill(pool), random)
  const options = cards.map(({ id }): Option => ({ type: 'card', cardId: id, isUpgraded: false, ...FREE }))
  questions.push({ kind: 'reward', options })
}

function grantBoon(haul: Haul, boon: Boon, picked: Card | undefined): void {
  const { play, hero, random } = haul
  switch (boon.type) {
    case 'gold':
      return gainGold(haul, boon.amount)
    case 'max-hp': {
      const maxHp = Math.max(1, hero.maxHp + boon.amount)
      const hp = Math.min(maxHp, hero.hp + Math.max(0, boon.amount))
      return play.emit({ type: 'max-hp-changed', seat: hero.unit, change: maxHp - hero.maxHp, maxHp, hp })
    }
    case 'hp':
      if (boon.amount > 0) return restoreHp(play, hero, boon.amount)
      return void takeHarm(play, hero, { kind: 'hp-loss', amount: Math.min(-boon.amount, hero.hp - 1) })
    case 'card':
      return gainCard(haul, { cardId: boon.cardId, isUpgraded: false })
    case 'rare-card':
      return rollCards(hero, ['rare'], random).forEach(({ id }) => gainCard(haul, { cardId: id, isUpgraded: false }))
    case 'card-choice':
      return offerCards(haul, boon.pool)
    case 'relic':
      return boon.relicId && !hero.relicIds.includes(boon.relicId)
        ? gainRelic(haul, boon.relicId)
        : gainRandomRelic(haul)
    case 'boss-relic':
      return gainRandomRelic(haul, ['boss'])
    case 'potion':
      return rollPotions(1, random).forEach((potionId) => gainPotion(haul, potionId))
    case 'upgrade-random':
      return workOnSome(haul, 'upgrade', pickableCards(hero, 'upgrade'), boon.amount)
    case 'transform-basics': {
      const basics = hero.deck.filter((card) => cardOf(card).rarity === 'basic')
      return workOnSome(haul, 'transform', basics, boon.amount)
    }
    case 'lift-curses': {
      const curses = hero.deck.filter((card) => cardOf(card).kind === 'curse')
      return workOnSome(haul, 'remove', curses, curses.length)
    }
    case 'pick':
      return picked && workOnCard(haul, boon.action, picked)
    case 'remember':
      return play.emit({ type: 'memory-made', seat: hero.unit, memory: boon.memory })
  }
}

export function grantBoons(haul: Haul, boons: readonly Boon[], picked?: Card): void {
  for (const boon of boons) grantBoon(haul, boon, picked)
}
