import { maxBy } from 'es-toolkit'
import type { Seat } from '../../protocol/room'
import type { IslandCommand } from '../commands'
import type { ReadonlyIsland, ReadonlyOffer } from '../island'
import { termsKey } from '../notes'
import { addTo, amounts, type Amounts, covers, only, type ReadonlyAmounts, RESOURCES, total } from '../resources'
import { publicPoints } from '../rules/awards'
import { type Exchange, partnersOf } from '../rules/checks'
import { heldByOthers } from './counting'
import type { Outlook } from './outlook'
import type { Strategy } from './strategy'

// What every bot keeps to when it trades, whatever it thinks a trade is worth.

export const MAX_OFFERS_A_TURN = 2
/** A bot adds a second card only once one for one has failed, or cannot succeed. */
const SWEETENER_PENALTY = 100

export function handAfter(hand: ReadonlyAmounts, { give, get }: Exchange): Amounts {
  return addTo(addTo(amounts(hand), get), give, -1)
}

/** Two points ahead of everyone, or close to winning. */
export function isLeading(island: ReadonlyIsland, seat: Seat): boolean {
  const points = publicPoints(island, seat)
  const isAhead = island.order.every((other) => other === seat || publicPoints(island, other) <= points - 2)
  return isAhead || points >= island.options.pointsToWin - 2
}

/** One card or two of a kind, for one card that somebody holds. */
function smallTrades(outlook: Outlook): Exchange[] {
  const wanted = RESOURCES.filter((resource) => heldByOthers(outlook, resource) > 0)
  return RESOURCES.flatMap((given) =>
    [1, 2]
      .filter((count) => count <= outlook.hand[given] && count < outlook.rates[given])
      .flatMap((count) =>
        wanted.filter((got) => got !== given).map((got) => ({ give: only(given, count), get: only(got) })),
      ),
  )
}

function propose(
  strategy: Strategy,
  outlook: Outlook,
  { to, isFitting }: { to?: Seat; isFitting(trade: Exchange): boolean },
): IslandCommand | undefined {
  const { island, seat, player } = outlook
  if (island.options.hasSilentBots || player.turnOfferCount >= MAX_OFFERS_A_TURN) return undefined
  const partners = partnersOf(island, seat, to).filter((partner) => !isLeading(island, partner))
  if (partners.length === 0) return undefined
  const untried = smallTrades(outlook).filter(
    (trade) => isFitting(trade) && !player.notes.failedOffers.includes(termsKey(trade)),
  )
  if (untried.length === 0) return undefined
  const worthOf = strategy.appraise(outlook)
  const worthwhile = untried.map((trade) => ({ trade, worth: worthOf(trade) })).filter(({ worth }) => worth >= 1)
  if (worthwhile.length === 0) return undefined
  // Whoever is countered has said what they want.
  const isPromising = (to === undefined && strategy.guessAnswers?.(outlook, partners)) || (() => true)
  const chosen = maxBy(
    worthwhile.filter(({ trade }) => isPromising(trade)),
    ({ trade, worth }) => worth - SWEETENER_PENALTY * total(trade.give),
  )
  return chosen && { type: 'trade-offered', ...chosen.trade, to }
}

export function makeOffer(strategy: Strategy, outlook: Outlook): IslandCommand | undefined {
  return propose(strategy, outlook, { isFitting: () => true })
}

/** A counter gives what was asked for, or if that was any card, takes what was offered. */
function counter(strategy: Strategy, outlook: Outlook, offer: ReadonlyOffer): IslandCommand | undefined {
  const isFitting = ({ give, get }: Exchange): boolean =>
    total(give) === 1 &&
    (offer.anyCard === 'get' && total(offer.get) === 0 ? covers(offer.give, get) : covers(offer.get, give))
  return propose(strategy, outlook, { to: offer.seat, isFitting })
}

/** An offer that asks for more cards than it gives gets a plain no, so it can neither milk a bot nor use its offers up. */
export function answerOffer(strategy: Strategy, outlook: Outlook, offer: ReadonlyOffer): IslandCommand {
  const { island, seat, hand } = outlook
  const { offerId, anyCard, give: get, get: give } = offer
  const isFair =
    total(give) + Number(anyCard === 'get') <= total(get) + Number(anyCard === 'give') && !isLeading(island, offer.seat)
  const isAccepted = isFair && !anyCard && covers(hand, give) && strategy.appraise(outlook)({ give, get }) > 0
  // Countering a counter would go on and on.
  const mayCounter = isFair && !isAccepted && (seat !== island.turn.seat || anyCard !== null)
  return (mayCounter && counter(strategy, outlook, offer)) || { type: 'offer-answered', offerId, isAccepted }
}

/** Trades with whoever is furthest behind of those who accepted. */
export function settleOffer({ island, hand }: Outlook, { offerId, accepted, give }: ReadonlyOffer): IslandCommand {
  const partners = covers(hand, give) ? accepted.filter((partner) => !isLeading(island, partner)) : []
  const partner = maxBy(partners, (other) => -publicPoints(island, other))
  return partner === undefined ? { type: 'offer-withdrawn', offerId } : { type: 'offer-confirmed', offerId, partner }
}
