import { type Refusal, refuse } from '../../protocol/refusal'
import type { CommandOf } from '../commands'
import { type Development, handOf } from '../island'
import { amounts, covers, total } from '../resources'
import { awardHolder, SMALLEST_LARGEST_ARMY } from '../rules/awards'
import { bankTooLow, checkCardPlay, checkPurchase, plentySize } from '../rules/checks'
import { at } from '../topology'
import { pay } from './building'
import { changePhase, closeOffers, type IslandTurn } from './island-turn'

export function buyCard(turn: IslandTurn): Refusal | undefined {
  const { island, seat, emit } = turn
  const refusal = checkPurchase(island, seat, 'card')
  if (refusal) return refusal
  pay(turn, 'card')
  emit({ type: 'card-bought', seat, card: at(island.deck, island.deck.length - 1) })
}

function playCard(
  turn: IslandTurn,
  card: Exclude<Development, 'victoryPoint'>,
  otherRefusal?: Refusal,
): Refusal | undefined {
  const { island, seat, emit } = turn
  const refusal = checkCardPlay(island, seat, card) ?? otherRefusal
  if (refusal) return refusal
  closeOffers(turn)
  emit({ type: 'card-played', seat, card, index: at(island.players, seat).cards.indexOf(card) })
}

export function playKnight(turn: IslandTurn): Refusal | undefined {
  const { island, emit } = turn
  const refusal = playCard(turn, 'knight')
  if (refusal) return refusal
  const holder = awardHolder(
    island.players.map(({ knights }) => knights),
    island.largestArmy,
    SMALLEST_LARGEST_ARMY,
  )
  if (holder !== island.largestArmy) emit({ type: 'award-moved', award: 'largestArmy', seat: holder })
  changePhase(turn, 'robber')
}

export function playRoadBuilding(turn: IslandTurn): Refusal | undefined {
  return playCard(turn, 'roadBuilding') ?? changePhase(turn, 'free-roads', 2)
}

export function playPlenty(turn: IslandTurn, { cards }: CommandOf<'plenty-played'>): Refusal | undefined {
  const { island, seat, emit } = turn
  const size = plentySize(island)
  const wrongCount =
    total(cards) === size ? undefined : refuse('not-allowed', `Take exactly ${size} cards`, 'wrong-count')
  const refusal = playCard(turn, 'plenty', wrongCount ?? (covers(island.bank, cards) ? undefined : bankTooLow))
  return refusal ?? void emit({ type: 'plenty-taken', seat, cards: amounts(cards) })
}

export function playMonopoly(turn: IslandTurn, { resource }: CommandOf<'monopoly-played'>): Refusal | undefined {
  const { island, seat, emit } = turn
  const counts = island.players.map((_, other) => (other === seat ? 0 : handOf(island, other)[resource]))
  return playCard(turn, 'monopoly') ?? void emit({ type: 'monopoly-taken', seat, resource, counts })
}
