import type { Viewer } from '../engine/game'
import type { Seat } from '../protocol/room'
import type { IslandEvent } from './events'
import type { Island, Offer, Player, ReadonlyIsland, ReadonlyOffer, ReadonlyPlayer } from './island'
import { amounts } from './resources'

const hidden = (): null => null

function isOwner(seat: Seat, viewer: Viewer): boolean {
  return viewer === seat || viewer === 'all'
}

function viewPlayer(player: ReadonlyPlayer, isOwn: boolean, isOver: boolean): Player {
  const { notes } = player
  const { road, settlement, city } = player.built
  return {
    hand: isOwn && player.hand ? amounts(player.hand) : null,
    handSize: player.handSize,
    cards: isOwn || isOver ? player.cards.slice() : player.cards.map(hidden),
    newCardCount: player.newCardCount,
    knights: player.knights,
    roadLength: player.roadLength,
    built: { road, settlement, city },
    mustDiscard: player.mustDiscard,
    income: amounts(player.income),
    pointsByRound: player.pointsByRound.slice(),
    muted: player.muted.slice(),
    turnOfferCount: player.turnOfferCount,
    notes: { ...notes, surelyHeld: amounts(notes.surelyHeld), failedOffers: notes.failedOffers.slice() },
  }
}

function copyOffer({ offerId, seat, give, get, anyCard, asked, accepted, declined }: ReadonlyOffer): Offer {
  return {
    offerId,
    seat,
    give: amounts(give),
    get: amounts(get),
    anyCard,
    asked: [...asked],
    accepted: [...accepted],
    declined: [...declined],
  }
}

/** The options, the board and each building are only ever replaced, never changed, so a view shares them. */
export function viewIsland(island: ReadonlyIsland, viewer: Viewer): Island {
  const { number, seat, phase, dice, hasPlayedCard, freeRoads, lastSettlement, deadline } = island.turn
  return {
    options: island.options,
    board: island.board,
    robber: island.robber,
    roads: island.roads.slice(),
    buildings: island.buildings.slice(),
    bank: amounts(island.bank),
    deck: viewer === 'all' ? island.deck.slice() : island.deck.map(hidden),
    rollsLeft: island.rollsLeft.slice(),
    rollCounts: island.rollCounts.slice(),
    players: island.players.map((player, owner) => viewPlayer(player, isOwner(owner, viewer), island.winner !== null)),
    order: island.order.slice(),
    turn: { number, seat, phase, dice: dice && [dice[0], dice[1]], hasPlayedCard, freeRoads, lastSettlement, deadline },
    offers: island.offers.map(copyOffer),
    offerCount: island.offerCount,
    longestRoad: island.longestRoad,
    largestArmy: island.largestArmy,
    winner: island.winner,
  }
}

/** Every type is listed, so a new event does not compile until someone has decided who may see it. */
export function redact(event: IslandEvent, viewer: Viewer): IslandEvent {
  if (viewer === 'all') return event
  switch (event.type) {
    case 'island-laid': {
      const { type, options, board, robber, order, deck } = event
      return { type, options, board, robber, order, deck: deck.map(hidden) }
    }
    case 'card-stolen': {
      const { type, seat, victim } = event
      return { type, seat, victim, resource: viewer === seat || viewer === victim ? event.resource : null }
    }
    case 'card-bought':
      return { type: event.type, seat: event.seat, card: viewer === event.seat ? event.card : null }
    case 'card-played':
      return { type: event.type, seat: event.seat, card: event.card, index: viewer === event.seat ? event.index : 0 }
    case 'turn-passed':
    case 'turn-ended':
    case 'phase-changed':
    case 'points-noted':
    case 'dice-deck-renewed':
    case 'dice-rolled':
    case 'resources-produced':
    case 'bank-ran-short':
    case 'discard-demanded':
    case 'cards-discarded':
    case 'robber-moved':
    case 'price-paid':
    case 'road-built':
    case 'settlement-built':
    case 'city-built':
    case 'road-measured':
    case 'award-moved':
    case 'plenty-taken':
    case 'monopoly-taken':
    case 'bank-traded':
    case 'trade-offered':
    case 'offer-answered':
    case 'offer-closed':
    case 'offers-muted':
    case 'players-traded':
    case 'game-won':
      return event
  }
}
