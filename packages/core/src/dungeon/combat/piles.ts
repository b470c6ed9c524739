import { sumBy } from 'es-toolkit'
import { chanceFor } from '../chance'
import { cardOf } from '../content/content'
import type { MoveCause } from '../events'
import { pileOf } from '../party'
import type { Play } from '../play'
import { type Card, HAND_LIMIT, type Pile, PILES, type ReadonlyHero } from '../run'

/** More than any card costs. */
export const FREE_OF_COST = 9
/** With so many cards in a fight, a hero makes no more. */
const MAX_CARDS = 300

export function moveCards(
  { emit, notices }: Play,
  hero: ReadonlyHero,
  cards: readonly Card[],
  from: Pile,
  to: Pile,
  cause: MoveCause,
): void {
  if (cards.length === 0) return
  const instanceIds = cards.map((card) => card.instanceId)
  emit({ type: 'cards-moved', seat: hero.unit, instanceIds, from, to, cause })
  if (to === 'exhaust') instanceIds.forEach(() => notices.push({ unit: hero, hook: 'card-exhausted' }))
  if (cause === 'discard') instanceIds.forEach(() => notices.push({ unit: hero, hook: 'card-discarded' }))
  if (cause === 'shuffle') notices.push({ unit: hero, hook: 'shuffled' })
}

/** Moves up to so many cards out of the draw pile, by chance. */
function takeByChance(play: Play, hero: ReadonlyHero, count: number, to: 'hand' | 'top'): number {
  if (count <= 0) return 0
  const left = [...hero.piles.draw]
  const random = chanceFor(play.run, 'draw', hero.unit, hero.tally.drawn)
  const taken: Card[] = []
  while (taken.length < count && left.length > 0) taken.push(...left.splice(random.below(left.length), 1))
  moveCards(play, hero, taken, 'draw', to, to === 'hand' ? 'draw' : 'foresee')
  return taken.length
}

/** Draws no more than the hand has room for, and shuffles only if it must. */
export function drawCards(play: Play, hero: ReadonlyHero, wanted: number): void {
  const count = Math.max(0, Math.min(wanted, HAND_LIMIT - hero.piles.hand.length))
  const known = hero.piles.top.slice(0, count)
  moveCards(play, hero, known, 'top', 'hand', 'draw')
  const missing = count - known.length - takeByChance(play, hero, count - known.length, 'hand')
  if (missing <= 0) return
  moveCards(play, hero, hero.piles.discard, 'discard', 'draw', 'shuffle')
  takeByChance(play, hero, missing, 'hand')
}

/** Settles what the next so many draws will be, as far as the draw pile reaches. */
export function revealTop(play: Play, hero: ReadonlyHero, count: number): void {
  takeByChance(play, hero, count - hero.piles.top.length, 'top')
}

/** The one way in which an effect discards. */
export function discardCards(play: Play, hero: ReadonlyHero, cards: readonly Card[]): void {
  for (const card of cards)
    moveCards(play, hero, [card], pileOf(hero, card), cardOf(card).isPlayedOnDiscard ? 'queued' : 'discard', 'discard')
}

/** What a full hand cannot take goes to the discard pile. */
export function pileWithRoom({ piles }: ReadonlyHero, wanted: Pile): Pile {
  return wanted === 'hand' && piles.hand.length >= HAND_LIMIT ? 'discard' : wanted
}

export function createCard({ emit }: Play, hero: ReadonlyHero, made: Omit<Card, 'instanceId'>, pile: Pile): void {
  if (sumBy(PILES, (name) => hero.piles[name].length) >= MAX_CARDS) return
  const card = { ...made, instanceId: hero.nextInstanceId }
  emit({ type: 'card-created', seat: hero.unit, card, pile: pileWithRoom(hero, pile) })
}

/** `card` may be an older copy: the change is made to the card as it is now. */
export function changeCard(
  { emit }: Play,
  hero: ReadonlyHero,
  card: Card,
  change: (current: Card) => Partial<Card>,
  isLasting = false,
): void {
  const current = hero.piles[pileOf(hero, card)].find(({ instanceId }) => instanceId === card.instanceId) ?? card
  emit({ type: 'card-changed', seat: hero.unit, card: { ...current, ...change(current) }, isLasting })
}
