import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import type { CommandOf } from '../commands'
import { handOf, type ReadonlyOffer } from '../island'
import { amounts, covers } from '../resources'
import { checkBankTrade, checkOffer, partnersOf, tooFewCards } from '../rules/checks'
import { closeOffers, type IslandDecision } from './island-decision'

const offerClosed = refuse('outdated', 'That offer is no longer open', 'offer-closed')
const notYourOffer = refuse('not-owner', 'That offer is not yours')

function findOffer({ island }: IslandDecision, { offerId }: { offerId: number }): ReadonlyOffer | undefined {
  return island.offers.find((offer) => offer.offerId === offerId)
}

export function tradeWithBank(
  { island, seat, emit }: IslandDecision,
  command: CommandOf<'bank-traded'>,
): Refusal | undefined {
  return (
    checkBankTrade(island, seat, command) ??
    void emit({ type: 'bank-traded', seat, give: amounts(command.give), get: amounts(command.get) })
  )
}

/** The seat whose turn it is has the last word on an offer to it, so its no closes that offer. */
function decline({ island, seat, emit }: IslandDecision, { offerId }: ReadonlyOffer): void {
  emit({ type: 'offer-answered', offerId, seat, isAccepted: false })
  if (seat === island.turn.seat) emit({ type: 'offer-closed', offerId })
}

function declineOffersOf(decision: IslandDecision, maker: Seat): void {
  const offer = decision.island.offers.find(({ seat, asked }) => seat === maker && asked.includes(decision.seat))
  if (offer && !offer.declined.includes(decision.seat)) decline(decision, offer)
}

/** It replaces the seat's last offer. One that is put to a single seat counts as declining theirs. */
export function makeOffer(decision: IslandDecision, command: CommandOf<'trade-offered'>): Refusal | undefined {
  const { island, seat, emit } = decision
  const refusal = checkOffer(island, seat, command)
  if (refusal) return refusal
  const last = island.offers.find((offer) => offer.seat === seat)
  if (last) emit({ type: 'offer-closed', offerId: last.offerId })
  declineOffersOf(decision, command.to ?? island.turn.seat)
  const terms = { give: amounts(command.give), get: amounts(command.get), anyCard: command.anyCard ?? null }
  const asked = partnersOf(island, seat, command.to)
  emit({
    type: 'trade-offered',
    offer: { offerId: island.offerCount + 1, seat, ...terms, asked, accepted: [], declined: [] },
  })
}

export function muteOffers(
  decision: IslandDecision,
  { from, isMuted }: CommandOf<'offers-muted'>,
): Refusal | undefined {
  const { island, seat, emit } = decision
  if (from === seat || !island.order.includes(from)) return refuse('invalid-command', 'from: No such opponent')
  emit({ type: 'offers-muted', seat, from, isMuted })
  if (isMuted) declineOffersOf(decision, from)
}

/** Only the seat whose turn it is can have spent cards since the offer, so only its own hand is ever at fault. */
function trade(decision: IslandDecision, { seat, give, get }: ReadonlyOffer, partner: Seat): Refusal | undefined {
  const { island, emit } = decision
  if (!covers(handOf(island, seat), give) || !covers(handOf(island, partner), get)) return tooFewCards
  emit({ type: 'players-traded', seat, partner, give: amounts(give), get: amounts(get) })
  closeOffers(decision)
}

export function answerOffer(decision: IslandDecision, command: CommandOf<'offer-answered'>): Refusal | undefined {
  const { island, seat, emit } = decision
  const { offerId, isAccepted } = command
  const offer = findOffer(decision, command)
  if (!offer) return offerClosed
  if (!offer.asked.includes(seat)) return refuse('not-allowed', 'That offer was not made to you')
  if (!isAccepted) return void decline(decision, offer)
  if (offer.anyCard) return refuse('not-allowed', 'Answer “any card” with an offer that names it', 'name-the-card')
  if (!covers(handOf(island, seat), offer.get)) return tooFewCards
  if (seat === island.turn.seat) return trade(decision, offer, seat)
  emit({ type: 'offer-answered', offerId, seat, isAccepted })
}

export function confirmOffer(decision: IslandDecision, command: CommandOf<'offer-confirmed'>): Refusal | undefined {
  const offer = findOffer(decision, command)
  if (!offer) return offerClosed
  if (offer.seat !== decision.seat) return notYourOffer
  if (!offer.accepted.includes(command.partner)) return refuse('outdated', 'That player has not accepted')
  return trade(decision, offer, command.partner)
}

export function withdrawOffer(decision: IslandDecision, command: CommandOf<'offer-withdrawn'>): Refusal | undefined {
  const offer = findOffer(decision, command)
  if (!offer) return offerClosed
  return offer.seat === decision.seat
    ? void decision.emit({ type: 'offer-closed', offerId: offer.offerId })
    : notYourOffer
}
