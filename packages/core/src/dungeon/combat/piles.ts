import { chanceFor } from '../chance'
import type { MoveCause } from '../events'
import type { Play } from '../play'
import { type Card, HAND_LIMIT, type Pile, type ReadonlyHero } from '../run'

export function moveCards(
  { emit }: Play,
  hero: ReadonlyHero,
  cards: readonly Card[],
  from: Pile,
  to: Pile,
  cause: MoveCause,
): void {
  if (cards.length === 0) return
  emit({ type: 'cards-moved', seat: hero.unit, instanceIds: cards.map((card) => card.instanceId), from, to, cause })
}

function drawFromPile(play: Play, hero: ReadonlyHero, count: number): number {
  const left = [...hero.piles.draw]
  const random = chanceFor(play.run, 'draw', hero.unit, hero.tally.drawn)
  const drawn: Card[] = []
  while (drawn.length < count && left.length > 0) drawn.push(...left.splice(random.below(left.length), 1))
  moveCards(play, hero, drawn, 'draw', 'hand', 'draw')
  return drawn.length
}

/** Draws no more than the hand has room for, and shuffles only if it must. */
export function drawCards(play: Play, hero: ReadonlyHero, wanted: number): void {
  const count = Math.min(wanted, HAND_LIMIT - hero.piles.hand.length)
  const missing = count - drawFromPile(play, hero, count)
  if (missing <= 0) return
  moveCards(play, hero, hero.piles.discard, 'discard', 'draw', 'shuffle')
  drawFromPile(play, hero, missing)
}

/** What a full hand cannot take goes to the discard pile. */
export function createCards({ emit }: Play, hero: ReadonlyHero, cardId: string, count: number, wanted: Pile): void {
  for (let made = 0; made < count; made++) {
    const pile = wanted === 'hand' && hero.piles.hand.length >= HAND_LIMIT ? 'discard' : wanted
    const card = { instanceId: hero.nextInstanceId, cardId, isUpgraded: false }
    emit({ type: 'card-created', seat: hero.unit, card, pile })
  }
}
