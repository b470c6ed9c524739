import { clone } from '../engine/clone'
import type { Seat } from '../protocol/room'
import type { IslandEvent } from './events'
import type { Island } from './island'
import { kitOf } from './kit'
import { noteCards, takeNotes } from './notes'
import { addTo, byResource, only, type ReadonlyAmounts, total } from './resources'
import { at } from './topology'

function giveUnseen(island: Island, seat: Seat, cards: ReadonlyAmounts, times: number): void {
  const player = at(island.players, seat)
  if (player.hand) addTo(player.hand, cards, times)
  player.handSize += total(cards) * times
}

function give(island: Island, seat: Seat, cards: ReadonlyAmounts, times = 1): void {
  giveUnseen(island, seat, cards, times)
  noteCards(at(island.players, seat).notes, cards, times)
}

function payOut(island: Island, seat: Seat, cards: ReadonlyAmounts, times = 1): void {
  give(island, seat, cards, times)
  addTo(island.bank, cards, -times)
}

function pass(island: Island, from: Seat, to: Seat, cards: ReadonlyAmounts): void {
  give(island, from, cards, -1)
  give(island, to, cards)
}

export function evolve(island: Island, event: IslandEvent): void {
  const { players, turn } = island
  takeNotes(island, event)
  switch (event.type) {
    case 'island-laid': {
      const { options, board, robber, order, deck } = clone(event)
      const { topology, stock } = kitOf({ board })
      const pieces = { roads: topology.sides.map(() => null), buildings: topology.corners.map(() => null) }
      return void Object.assign(island, {
        options,
        board,
        robber,
        order,
        deck,
        ...pieces,
        bank: byResource(() => stock),
      })
    }
    case 'turn-passed': {
      const { number, seat, phase, deadline } = event
      at(players, turn.seat).newCardCount = 0
      for (const player of players) player.turnOfferCount = 0
      island.turn = {
        number,
        seat,
        phase,
        dice: null,
        hasPlayedCard: false,
        freeRoads: 0,
        lastSettlement: null,
        deadline,
      }
      return
    }
    case 'phase-changed':
      turn.phase = event.phase
      turn.freeRoads = event.freeRoads
      turn.deadline = event.deadline
      return
    case 'points-noted':
      return players.forEach((player, seat) => player.pointsByRound.push(at(event.points, seat)))
    case 'dice-deck-renewed':
      island.rollsLeft = Array.from({ length: 36 }, (_, roll) => roll)
      return
    case 'dice-rolled': {
      const [first, second] = event.dice
      turn.dice = [first, second]
      island.rollCounts[first + second] = at(island.rollCounts, first + second) + 1
      island.rollsLeft = island.rollsLeft.filter((roll) => roll !== 6 * (first - 1) + second - 1)
      return
    }
    case 'resources-produced':
      for (const { seat, resource, count } of event.yields) {
        payOut(island, seat, only(resource, count))
        at(players, seat).income[resource] += count
      }
      return
    case 'discard-demanded':
      at(players, event.seat).mustDiscard = event.count
      return
    case 'cards-discarded':
      at(players, event.seat).mustDiscard = 0
      return payOut(island, event.seat, event.cards, -1)
    case 'robber-moved':
      island.robber = event.tile
      return
    case 'card-stolen':
      if (event.resource) {
        giveUnseen(island, event.victim, only(event.resource), -1)
        return giveUnseen(island, event.seat, only(event.resource), 1)
      }
      at(players, event.victim).handSize--
      at(players, event.seat).handSize++
      return
    case 'price-paid':
      return payOut(island, event.seat, event.cards, -1)
    case 'road-built':
      island.roads[event.side] = event.seat
      at(players, event.seat).built.road++
      return
    case 'settlement-built':
      island.buildings[event.corner] = { seat: event.seat, isCity: false }
      at(players, event.seat).built.settlement++
      turn.lastSettlement = event.corner
      return
    case 'city-built':
      island.buildings[event.corner] = { seat: event.seat, isCity: true }
      at(players, event.seat).built.settlement--
      at(players, event.seat).built.city++
      return
    case 'road-measured':
      at(players, event.seat).roadLength = event.length
      return
    case 'award-moved':
      island[event.award] = event.seat
      return
    case 'card-bought':
      island.deck.pop()
      at(players, event.seat).cards.push(event.card)
      at(players, event.seat).newCardCount++
      return
    case 'card-played':
      at(players, event.seat).cards.splice(event.index, 1)
      if (event.card === 'knight') at(players, event.seat).knights++
      turn.hasPlayedCard = true
      return
    case 'plenty-taken':
      return payOut(island, event.seat, event.cards)
    case 'monopoly-taken':
      return event.counts.forEach((count, victim) => pass(island, victim, event.seat, only(event.resource, count)))
    case 'bank-traded':
      payOut(island, event.seat, event.give, -1)
      return payOut(island, event.seat, event.get)
    case 'trade-offered':
      island.offers.push(clone(event.offer))
      island.offerCount = event.offer.offerId
      at(players, event.offer.seat).turnOfferCount++
      return
    case 'offers-muted': {
      const player = at(players, event.seat)
      player.muted = [...player.muted.filter((seat) => seat !== event.from), ...(event.isMuted ? [event.from] : [])]
      return
    }
    case 'offer-answered':
      for (const offer of island.offers.filter(({ offerId }) => offerId === event.offerId)) {
        offer.accepted = offer.accepted.filter((seat) => seat !== event.seat)
        offer.declined = offer.declined.filter((seat) => seat !== event.seat)
        offer[event.isAccepted ? 'accepted' : 'declined'].push(event.seat)
      }
      return
    case 'offer-closed':
      island.offers = island.offers.filter(({ offerId }) => offerId !== event.offerId)
      return
    case 'players-traded':
      pass(island, event.seat, event.partner, event.give)
      return pass(island, event.partner, event.seat, event.get)
    case 'game-won':
      island.winner = event.seat
      players.forEach((player, seat) => (player.cards = [...at(event.cards, seat)]))
  }
}
