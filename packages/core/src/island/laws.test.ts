import { describeLaws } from '../engine/testing/laws'
import { botMove } from './bots'
import { islandGame } from './game'
import { listCards, only, RESOURCES } from './resources'
import { awaitedSeats } from './rules/awaited'
import { checkInvariants } from './testing/invariants'

function someCommand(view, seat, random) {
  const pick = (items) => items[random.below(Math.max(items.length, 1))]
  const cards = (count = 1) => only(pick(RESOURCES), count)
  const offer = pick(view.offers)
  if (offer && random.below(4) > 0) {
    const { offerId } = offer
    const partner = pick(view.order.filter((other) => other !== seat))
    const own = [
      { type: 'offer-confirmed', offerId, partner },
      { type: pick(['offer-withdrawn', 'offer-confirmed']), offerId, partner },
    ]
    return offer.seat === seat ? pick(own) : { type: 'offer-answered', offerId, isAccepted: random.below(4) > 0 }
  }
  // Bots get the game far enough for every command to be reached.
  if (awaitedSeats(view).includes(seat) && random.below(8) > 0)
    return botMove(view, seat, pick(['easy', 'hard']), random)
  return pick([
    ...Array(3).fill({
      type: 'trade-offered',
      give: only(pick(listCards(view.players[seat].hand)) ?? 'ore'),
      get: cards(),
      ...pick([{}, {}, { anyCard: pick(['give', 'get']) }, { to: pick(view.order) }]),
    }),
    { type: 'offers-muted', from: pick(view.order), isMuted: random.below(3) === 0 },
    { type: 'bank-traded', give: cards(2 + random.below(3)), get: cards() },
    { type: pick(['settlement-built', 'city-built']), corner: random.below(80) },
    { type: 'road-built', side: random.below(109) },
    { type: 'robber-moved', tile: random.below(30), victim: pick([0, 1, 2, null]) },
    { type: pick(['cards-discarded', 'plenty-played']), cards: cards(2) },
    {
      type: pick(['dice-rolled', 'card-bought', 'knight-played', 'road-building-played', 'monopoly-played']),
      resource: 'ore',
    },
  ])
}

describeLaws(islandGame, {
  steps: 600,
  options: (seed) => ({
    pointsToWin: 13,
    hasDiceDeck: seed % 2 === 0,
    isRobberFriendly: seed % 3 === 0,
    turnSeconds: 60,
  }),
  opening: () => [],
  someCommand,

  // A development card is named by its place in the first deck. Once a seat has played one, all of its count as known.
  noteKnown({ deck, turn, winner, order }, viewer, known) {
    if (!known.has(`drawn ${deck.length}`)) known.add(`drawn ${deck.length}`).add(`${deck.length} by ${turn.seat}`)
    if (turn.hasPlayedCard || turn.seat === viewer) known.add(`cards of ${turn.seat}`)
    if (winner !== null) for (const seat of order) known.add(`cards of ${seat}`)
  },

  alterUnknown(island, _viewer, known) {
    const isKnown = (index) =>
      island.order.some((seat) => known.has(`${index} by ${seat}`) && known.has(`cards of ${seat}`))
    // A victory point cannot be played, so no move that was refused becomes legal.
    island.deck = island.deck.map((card, index) => (isKnown(index) ? card : 'victoryPoint'))
  },

  expectConserved: (island) => island.board && checkInvariants(island),
})
