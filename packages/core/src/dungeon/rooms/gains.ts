import { type Random, shuffled } from '../../engine/random'
import { pickOne } from '../chance'
import { restoreHp, takeHarm } from '../combat/units'
import { type CardName, cardOf, relicOf } from '../content/content'
import type { Boon, PickAction } from '../content/effects'
import type { Play } from '../play'
import type { Card, Gains, Prompt, ReadonlyHero } from '../run'
import { cardPool, rollCards, rollPotions, rollRelics } from './loot'

const GOLD_FOR_NO_RELIC = 30
const MIN_DECK_SIZE = 5

/** One hero being given things. `gains` lists them, for the prompt that follows. */
export interface Gift {
  play: Play
  hero: ReadonlyHero
  random: Random
  gains: Gains
  /** Potions that found no free slot. */
  leftOver: string[]
}

export function beginGift(play: Play, hero: ReadonlyHero, random: Random): Gift {
  return { play, hero, random, gains: { gold: 0, relicIds: [], potionIds: [], cards: [] }, leftOver: [] }
}

export const FREE = { price: 0, isTaken: false }

export function openPrompt({ run, emit }: Play, hero: ReadonlyHero, prompt: Omit<Prompt, 'promptId'>): void {
  emit({ type: 'prompt-opened', seat: hero.unit, prompt: { promptId: run.nextPromptId, ...prompt } })
}

/** Shows what was given, then asks about each potion that there was no room for. */
export function presentGift({ play, hero, gains, leftOver }: Gift, prompt: Omit<Prompt, 'promptId' | 'gains'>): void {
  openPrompt(play, hero, { ...prompt, gains })
  for (const potionId of leftOver)
    openPrompt(play, hero, { kind: 'potion', options: [{ type: 'potion', potionId, ...FREE }] })
}

export function changeGold({ play, hero, gains }: Gift, wanted: number): void {
  const change = Math.max(wanted, -hero.gold)
  if (change === 0) return
  gains.gold += Math.max(0, change)
  play.emit({ type: 'gold-changed', seat: hero.unit, change, gold: hero.gold + change })
}

export function gainCard({ play, hero, gains }: Gift, { cardId, isUpgraded }: CardName): void {
  const card = { instanceId: hero.nextInstanceId, cardId, isUpgraded }
  gains.cards.push({ ...card })
  play.emit({ type: 'card-gained', seat: hero.unit, card })
}

export function gainRelic(gift: Gift, relicId: string): void {
  gift.gains.relicIds.push(relicId)
  gift.play.emit({ type: 'relic-gained', seat: gift.hero.unit, relicId })
  grantBoons(gift, relicOf(relicId).onPickup)
}

export function gainRandomRelic(gift: Gift): void {
  const [relicId] = rollRelics(gift.hero, 'common', 1, gift.random)
  if (relicId) gainRelic(gift, relicId)
  else changeGold(gift, GOLD_FOR_NO_RELIC)
}

export function gainPotion({ play, hero, gains, leftOver }: Gift, potionId: string): void {
  const slot = hero.potionIds.indexOf(null)
  if (slot === -1) return void leftOver.push(potionId)
  gains.potionIds.push(potionId)
  play.emit({ type: 'potion-gained', seat: hero.unit, slot, potionId })
}

/** The cards of the deck that a picker may offer. */
export function pickableCards({ deck }: ReadonlyHero, action: PickAction): Card[] {
  if (action === 'upgrade') return deck.filter((card) => !card.isUpgraded && cardOf(card).cost !== null)
  return action === 'remove' && deck.length <= MIN_DECK_SIZE ? [] : [...deck]
}

export function workOnCard(gift: Gift, action: PickAction, card: Card): void {
  const { play, hero, random, gains } = gift
  if (action === 'copy') return gainCard(gift, card)
  if (action === 'upgrade') {
    gains.cards.push({ ...card, isUpgraded: true })
    return play.emit({ type: 'card-upgraded', seat: hero.unit, card: { ...card, isUpgraded: true } })
  }
  play.emit({ type: 'card-removed', seat: hero.unit, card: { ...card } })
  if (action === 'remove') return
  const other = rollCards(hero, 2, random).find(({ id }) => id !== card.cardId)
  if (other) gainCard(gift, { cardId: other.id, isUpgraded: card.isUpgraded })
}

function grantBoon(gift: Gift, boon: Boon, picked: Card | undefined): void {
  const { play, hero, random } = gift
  switch (boon.type) {
    case 'gold':
      return changeGold(gift, boon.amount)
    case 'max-hp': {
      const maxHp = Math.max(1, hero.maxHp + boon.amount)
      const hp = Math.min(maxHp, hero.hp + Math.max(0, boon.amount))
      return play.emit({ type: 'max-hp-changed', seat: hero.unit, change: maxHp - hero.maxHp, maxHp, hp })
    }
    case 'hp':
      if (boon.amount > 0) return restoreHp(play, hero, boon.amount)
      return void takeHarm(play, hero, Math.min(-boon.amount, hero.hp - 1), 'hp-loss', null, false)
    case 'card':
      return gainCard(gift, { cardId: boon.cardId, isUpgraded: false })
    case 'rare-card': {
      const card = pickOne(
        cardPool(hero).filter(({ rarity }) => rarity === 'rare'),
        random,
      )
      return card && gainCard(gift, { cardId: card.id, isUpgraded: false })
    }
    case 'relic':
      return gainRandomRelic(gift)
    case 'potion':
      return rollPotions(1, random).forEach((potionId) => gainPotion(gift, potionId))
    case 'upgrade-random':
      return shuffled(pickableCards(hero, 'upgrade'), random)
        .slice(0, boon.amount)
        .forEach((card) => workOnCard(gift, 'upgrade', card))
    case 'pick':
      return picked && workOnCard(gift, boon.action, picked)
  }
}

export function grantBoons(gift: Gift, boons: readonly Boon[], picked?: Card): void {
  for (const boon of boons) grantBoon(gift, boon, picked)
}
