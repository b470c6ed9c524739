import { sum } from 'es-toolkit'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import { type Development, handOf, type Offer, type Phase, PIECE_SUPPLY, type ReadonlyIsland } from '../island'
import { covers, PRICES, type Purchase, type ReadonlyAmounts, RESOURCES, total } from '../resources'
import { at, type Corner, type Side, topologyOf } from '../topology'
import { tradeRates } from './production'
import { isCitySite, isOpenCorner, isRoadSite, isSettlementSite } from './sites'

// Each check needs only its seat's view, so `decide`, the screen and the bots share them.

const no = (reason: string, message: string): Refusal => refuse('not-allowed', message, reason)

export const tooFewCards = no('too-few-cards', 'You do not have those cards')
export const bankTooLow = no('bank-too-low', 'The bank does not have those cards')
const notYourTurn = no('not-your-turn', 'It is not your turn')
const noPieceLeft = no('no-piece-left', 'You have no such piece left')
const noSite = no('no-site', 'There is nowhere to build that')
const noPartner = no('no-partner', 'Nobody takes that offer from you now')
const deckEmpty = no('deck-empty', 'No development cards are left')
const cardAlreadyPlayed = no('card-already-played', 'Only one development card may be played a turn')
const noSuchCard = no('no-such-card', 'You have no such card from an earlier turn')

const WANTED_FIRST: Record<Phase, Refusal> = {
  'first-settlement': no('settlement-first', 'Place a settlement first'),
  'first-road': no('road-first', 'Place a road first'),
  roll: no('roll-first', 'Roll the dice first'),
  discard: no('discard-first', 'Cards must be discarded first'),
  robber: no('robber-first', 'Move the robber first'),
  'free-roads': no('road-first', 'Place a road first'),
  building: no('building-only', 'Between turns, you may only build and buy'),
  main: refuse('outdated', 'That part of the turn is over'),
}

export function checkPhase({ turn }: ReadonlyIsland, seat: Seat, phase: Phase): Refusal | undefined {
  if (turn.seat !== seat) return notYourTurn
  return turn.phase === phase ? undefined : WANTED_FIRST[turn.phase]
}

/** A seat builds, and then passes play on, in its main phase and in its building phase. */
export function checkBuildingTime(island: ReadonlyIsland, seat: Seat): Refusal | undefined {
  return checkPhase(island, seat, island.turn.phase === 'building' ? 'building' : 'main')
}

/** In set-up and under road building, the piece that is asked for costs nothing. */
export function isFree({ turn: { phase } }: ReadonlyIsland, purchase: Purchase): boolean {
  return purchase === 'settlement'
    ? phase === 'first-settlement'
    : purchase === 'road' && (phase === 'first-road' || phase === 'free-roads')
}

export function checkSupply(island: ReadonlyIsland, seat: Seat, purchase: Purchase): Refusal | undefined {
  if (purchase === 'card') return island.deck.length > 0 ? undefined : deckEmpty
  return at(island.players, seat).built[purchase] < PIECE_SUPPLY[purchase] ? undefined : noPieceLeft
}

/** Everything about a purchase but where it goes. */
export function checkPurchase(island: ReadonlyIsland, seat: Seat, purchase: Purchase): Refusal | undefined {
  if (isFree(island, purchase)) return checkPhase(island, seat, island.turn.phase)
  const refusal = checkBuildingTime(island, seat) ?? checkSupply(island, seat, purchase)
  return refusal ?? (covers(handOf(island, seat), PRICES[purchase]) ? undefined : tooFewCards)
}

export function canPlaceRoad(island: ReadonlyIsland, seat: Seat, side: Side): boolean {
  const { phase, lastSettlement } = island.turn
  return (
    isRoadSite(island, seat, side) &&
    (phase !== 'first-road' || side.ends.some(({ index }) => index === lastSettlement))
  )
}

export function canPlaceBuilding(
  island: ReadonlyIsland,
  seat: Seat,
  kind: 'settlement' | 'city',
  corner: Corner,
): boolean {
  if (kind === 'city') return isCitySite(island, seat, corner)
  return island.turn.phase === 'first-settlement'
    ? isOpenCorner(island, corner)
    : isSettlementSite(island, seat, corner)
}

/** The indexes of the sides or corners where a piece could go. */
export function sitesFor(island: ReadonlyIsland, seat: Seat, piece: Exclude<Purchase, 'card'>): number[] {
  const { corners, sides } = topologyOf(island)
  const sites =
    piece === 'road'
      ? sides.filter((side) => canPlaceRoad(island, seat, side))
      : corners.filter((corner) => canPlaceBuilding(island, seat, piece, corner))
  return sites.map(({ index }) => index)
}

/** Whether there is such a thing left to buy, and a place for it. */
export function isOnOffer(island: ReadonlyIsland, seat: Seat, purchase: Purchase): boolean {
  return !checkSupply(island, seat, purchase) && (purchase === 'card' || sitesFor(island, seat, purchase).length > 0)
}

export function checkRoadPossible(island: ReadonlyIsland, seat: Seat): Refusal | undefined {
  return (
    checkSupply(island, seat, 'road') ??
    (topologyOf(island).sides.some((side) => isRoadSite(island, seat, side)) ? undefined : noSite)
  )
}

/** How many cards plenty gives: two, unless the bank is that low. */
export function plentySize({ bank }: ReadonlyIsland): number {
  return Math.min(2, total(bank))
}

/** A card that could do nothing is refused, and so stays in hand. */
export function checkCardPlay(
  island: ReadonlyIsland,
  seat: Seat,
  card: Exclude<Development, 'victoryPoint'>,
): Refusal | undefined {
  const refusal = checkPhase(island, seat, island.turn.phase === 'roll' ? 'roll' : 'main')
  if (refusal) return refusal
  const { cards, newCardCount } = at(island.players, seat)
  const index = cards.indexOf(card)
  if (index === -1 || index >= cards.length - newCardCount) return noSuchCard
  if (island.turn.hasPlayedCard) return cardAlreadyPlayed
  if (card === 'roadBuilding') return checkRoadPossible(island, seat)
  return card === 'plenty' && plentySize(island) === 0 ? bankTooLow : undefined
}

export interface Exchange {
  give: ReadonlyAmounts
  get: ReadonlyAmounts
}

export interface Terms extends Exchange {
  anyCard?: Offer['anyCard']
  to?: Seat
}

function checkExchange(island: ReadonlyIsland, seat: Seat, { give, get, anyCard }: Terms): Refusal | undefined {
  const [given, got] = [total(give) + Number(anyCard === 'give'), total(get) + Number(anyCard === 'get')]
  if (given === 0 || got === 0) return no('no-gifts', 'Both sides of a trade must give something')
  if (RESOURCES.some((resource) => give[resource] > 0 && get[resource] > 0))
    return no('same-resource', 'A resource cannot be traded for itself')
  const hand = handOf(island, seat)
  return covers(hand, give) && total(hand) >= given ? undefined : tooFewCards
}

export function checkBankTrade(island: ReadonlyIsland, seat: Seat, exchange: Exchange): Refusal | undefined {
  const refusal = checkPhase(island, seat, 'main') ?? checkExchange(island, seat, exchange)
  if (refusal) return refusal
  const rates = tradeRates(island, seat)
  const lots = RESOURCES.map((resource) => exchange.give[resource] / rates[resource])
  if (!lots.every(Number.isInteger) || sum(lots) !== total(exchange.get)) {
    return no('wrong-rate', 'That is not your rate with the bank')
  }
  return covers(island.bank, exchange.get) ? undefined : bankTooLow
}

/** Whom an offer is put to. Only the seat whose turn it is trades with everyone. */
export function partnersOf({ order, turn, players }: ReadonlyIsland, seat: Seat, to?: Seat): Seat[] {
  return order.filter(
    (other) =>
      other !== seat &&
      (to ?? other) === other &&
      (seat === turn.seat || other === turn.seat) &&
      !at(players, other).muted.includes(seat),
  )
}

/** Anyone may make an offer, but only during the main phase of whoever's turn it is. */
export function checkOffer(island: ReadonlyIsland, seat: Seat, terms: Terms): Refusal | undefined {
  const refusal = checkPhase(island, island.turn.seat, 'main') ?? checkExchange(island, seat, terms)
  return refusal ?? (partnersOf(island, seat, terms.to).length > 0 ? undefined : noPartner)
}
