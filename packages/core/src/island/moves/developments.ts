import { type Refusal, refuse } from '../../protocol/refusal'
import type { CommandOf } from '../commands'
import { type Development, handOf } from '../island'
import { amounts, covers, total } from '../resources'
import { awardHolder, SMALLEST_LARGEST_ARMY } from '../rules/awards'
import { bankTooLow, checkCardPlay, checkPurchase, plentySize } from '../rules/checks'
import { at } from '../topology'
import { pay } from './building'
import { changePhase, closeOffers, type IslandDecision } from './island-decision'

export function buyCard(decision: IslandDecision): Refusal | undefined {
  const { island, seat, emit } = decision
  const refusal = checkPurchase(island, seat, 'card')
  if (refusal) return refusal
  pay(decision, 'card')
  emit({ type: 'card-bought', seat, card: at(island.deck, island.deck.length - 1) })
}

function playCard(
  decision: IslandDecision,
  card: Exclude<Development, 'victoryPoint'>,
  otherRefusal?: Refusal,
): Refusal | undefined {
  const { island, seat, emit } = decision
  const refusal = checkCardPlay(island, seat, card) ?? otherRefusal
  if (refusal) return refusal
  closeOffers(decision)
  emit({ type: 'card-played', seat, card, index: at(island.players, seat).cards.indexOf(card) })
}

export function playKnight(decision: IslandDecision): Refusal | undefined {
  const { island, emit } = decision
  const refusal = playCard(decision, 'knight')
  if (refusal) return refusal
  const holder = awardHolder(
    island.players.map(({ knights }) => knights),
    island.largestArmy,
    SMALLEST_LARGEST_ARMY,
  )
  if (holder !== island.largestArmy) emit({ type: 'award-moved', award: 'largestArmy', seat: holder })
  changePhase(decision, 'robber')
}

export function playRoadBuilding(decision: IslandDecision): Refusal | undefined {
  return playCard(decision, 'roadBuilding') ?? changePhase(decision, 'free-roads', 2)
}

export function playPlenty(decision: IslandDecision, { cards }: CommandOf<'plenty-played'>): Refusal | undefined {
  const { island, seat, emit } = decision
  const size = plentySize(island)
  const wrongCount =
    total(cards) === size ? undefined : refuse('not-allowed', `Take exactly ${size} cards`, 'wrong-count')
  const refusal = playCard(decision, 'plenty', wrongCount ?? (covers(island.bank, cards) ? undefined : bankTooLow))
  return refusal ?? void emit({ type: 'plenty-taken', seat, cards: amounts(cards) })
}

export function playMonopoly(
  decision: IslandDecision,
  { resource }: CommandOf<'monopoly-played'>,
): Refusal | undefined {
  const { island, seat, emit } = decision
  const counts = island.players.map((_, other) => (other === seat ? 0 : handOf(island, other)[resource]))
  return playCard(decision, 'monopoly') ?? void emit({ type: 'monopoly-taken', seat, resource, counts })
}
